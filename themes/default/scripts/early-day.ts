// Runs before the first paint of a day's own page. To keep that page light, day.ts does the rest of early.ts's work.
import { applySettings } from "./page/settings";

applySettings();
