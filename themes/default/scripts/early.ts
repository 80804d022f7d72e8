// Runs before the first paint, so that the reader's settings never flash.
import { all, one } from "./dom";
import * as preferences from "./reader/preferences";
import * as storage from "./reader/storage";

// An embedding page can force these through the frame's address.
const forced = new URLSearchParams(location.search);
for (const name of Object.keys(preferences.CHOICES) as preferences.Name[]) preferences.apply(name, forced.get(name) ?? storage.read(name));
document.documentElement.classList.add("scripted");

document.addEventListener("DOMContentLoaded", () => {
  for (const menu of all<HTMLDetailsElement>(".settings")) {
    for (const select of all<HTMLSelectElement>("select", menu)) {
      const name = select.name as preferences.Name;
      select.value = preferences.get(name);
      select.addEventListener("change", () => preferences.set(name, select.value));
    }
    document.addEventListener("click", (event) => (menu.open &&= menu.contains(event.target as Node)));
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.open = false;
      one("summary", menu).focus();
    });
  }
});
