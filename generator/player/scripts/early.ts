// Runs before the first paint, on every page.
import { askForFonts } from "./page/fonts";
import { enableMasthead } from "./page/masthead";
import { keepAppForOffline } from "./page/offline";
import { applySettings } from "./page/settings";

askForFonts(document.currentScript?.dataset.fonts ?? "");
applySettings();
document.addEventListener("DOMContentLoaded", enableMasthead);
window.addEventListener("load", keepAppForOffline);
