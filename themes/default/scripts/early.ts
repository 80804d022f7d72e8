// Runs before the first paint, so that the reader's settings never flash.
import { all, one } from "./page/dom";
import { showTab } from "./page/tabs";
import { address } from "./page/site";
import * as preferences from "./reader/preferences";
import * as storage from "./reader/storage";

// An embedding page can force these through the frame's address.
const forced = new URLSearchParams(location.search);
const selects = () => all<HTMLSelectElement>(".settings select");

function load() {
  for (const name of Object.keys(preferences.CHOICES) as preferences.Name[]) preferences.apply(name, forced.get(name) ?? storage.read(name));
  document.dispatchEvent(new Event(preferences.CHANGED));
}

/** A screen reader hears each card as the palette shows it. */
function show() {
  for (const select of selects()) select.value = preferences.get(select.name as preferences.Name);
  for (const card of all("[data-mono]")) {
    card.dataset.colour ??= card.getAttribute("aria-label") ?? "";
    card.setAttribute("aria-label", card.dataset[preferences.get("palette")] ?? "");
  }
}

load();
storage.follow(load);
document.documentElement.classList.add("scripted");
document.addEventListener(preferences.CHANGED, show);

document.addEventListener("DOMContentLoaded", () => {
  show();
  // So that the rules can lead back here.
  for (const link of all<HTMLAnchorElement>("a.to-rules")) link.hash = location.hash.startsWith("#from=") ? location.hash : `from=${location.href.slice(address("").length).replace(/[?#].*/, "")}`;
  all(".tabs [aria-current]").forEach(showTab);
  for (const select of selects()) select.addEventListener("change", () => preferences.set(select.name as preferences.Name, select.value));
  for (const menu of all<HTMLDetailsElement>(".settings")) {
    for (const type of ["click", "focusin"]) document.addEventListener(type, (event) => (menu.open &&= menu.contains(event.target as Node)));
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      menu.open = false;
      one("summary", menu).focus();
    });
  }
});
