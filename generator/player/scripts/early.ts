// Runs before the first paint, on every page.
import { enableMasthead } from "./page/masthead";
import { keepAppForOffline } from "./page/offline";
import { applySettings } from "./page/settings";

applySettings();
document.addEventListener("DOMContentLoaded", enableMasthead);
window.addEventListener("load", keepAppForOffline);
