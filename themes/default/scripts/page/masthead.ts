// The masthead's controls: the tabs, the way to the rules and the menu of settings.
import { all } from "./dom";
import { enableMenu } from "./menu";
import { showTab } from "./tabs";
import { markWayBack } from "./way-back";

export function enableMasthead(): void {
  enableMenu();
  markWayBack();
  all(".tabs [aria-current]").forEach(showTab);
}
