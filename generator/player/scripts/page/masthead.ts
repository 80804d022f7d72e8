// The masthead's controls: the menu of series, the way to the rules and the menu of settings.
import { all, closest } from "./dom";
import { enableClosing, enableMenu } from "./menu";
import { keepWayBack } from "./way-back";

/** A link may lead to a place on this very page, and Back may bring the page back as it was left. */
function closeAfterUse(menu: HTMLDetailsElement) {
  menu.addEventListener("click", (click) => {
    if (closest(click, "a")) menu.open = false;
  });
}

export function enableMasthead(): void {
  enableMenu();
  keepWayBack();
  for (const menu of all<HTMLDetailsElement>(".masthead .menu")) {
    enableClosing(menu);
    closeAfterUse(menu);
  }
}
