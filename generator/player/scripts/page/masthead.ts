// The masthead's controls: the tabs, the way to the rules and the menu of settings.
import { all } from "./dom";
import { enableMenu } from "./menu";
import { showTab } from "./tabs";
import { keepWayBack } from "./way-back";

export function enableMasthead(): void {
  enableMenu();
  keepWayBack();
  all(".tabs [aria-current]").forEach(showTab);
}
