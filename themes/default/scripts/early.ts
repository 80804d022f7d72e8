// Runs before the first paint, so that the reader's settings never flash.
import { all, one } from "./page/dom";
import { keepAppForOffline } from "./page/offline";
import { showTab } from "./page/tabs";
import { markWayBack } from "./page/way-back";
import * as preferences from "./reader/preferences";
import * as storage from "./reader/storage";

// An embedding page can force settings through the frame's address.
const forced = new URLSearchParams(location.search);
const selects = () => all<HTMLSelectElement>(".settings select");

function loadSettings() {
  for (const name of Object.keys(preferences.CHOICES) as preferences.Name[]) {
    preferences.apply(name, forced.get(name) ?? storage.read(name));
  }
  preferences.announce();
}

function showSettings() {
  for (const select of selects()) select.value = preferences.get(select.name as preferences.Name);
  // A screen reader hears each card as the palette shows it.
  for (const card of all("[data-mono]")) {
    card.dataset.colour ??= card.getAttribute("aria-label") ?? "";
    card.setAttribute("aria-label", card.dataset[preferences.get("palette")] ?? "");
  }
}

/** The menu of settings closes on Escape, and when the reader turns to something else. */
function enableClosing(menu: HTMLDetailsElement) {
  function closeIfOutside(event: Event) {
    if (!menu.contains(event.target as Node)) menu.open = false;
  }

  function closeOnEscape(event: KeyboardEvent) {
    if (event.key !== "Escape" || !menu.open) return;
    event.preventDefault(); // so that the game leaves this key alone
    menu.open = false;
    one("summary", menu).focus();
  }

  document.addEventListener("click", closeIfOutside);
  document.addEventListener("focusin", closeIfOutside);
  document.addEventListener("keydown", closeOnEscape, { capture: true });
}

loadSettings();
storage.follow(loadSettings);
document.documentElement.classList.add("scripted");
document.addEventListener(preferences.CHANGED, showSettings);

document.addEventListener("DOMContentLoaded", () => {
  showSettings();
  markWayBack();
  all(".tabs [aria-current]").forEach(showTab);
  for (const select of selects()) {
    select.addEventListener("change", () => preferences.set(select.name as preferences.Name, select.value));
  }
  all<HTMLDetailsElement>(".settings").forEach(enableClosing);
});
window.addEventListener("load", keepAppForOffline);
