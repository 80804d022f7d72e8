// The menu of settings.
import * as preferences from "../reader/preferences";
import { all, one } from "./dom";

const selects = () => all<HTMLSelectElement>(".settings select");

function showSettings() {
  for (const select of selects()) select.value = preferences.get(select.name as preferences.Name);
  // A screen reader hears each card as the palette shows it.
  for (const card of all("[data-mono]")) {
    card.dataset.colour ??= card.getAttribute("aria-label") ?? "";
    card.setAttribute("aria-label", card.dataset[preferences.get("palette")] ?? "");
  }
}

/** A menu closes on Escape, and when the reader turns to something else. */
export function enableClosing(menu: HTMLDetailsElement) {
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

export function enableMenu(): void {
  document.addEventListener(preferences.CHANGED, showSettings);
  showSettings();
  for (const select of selects()) {
    select.addEventListener("change", () => preferences.set(select.name as preferences.Name, select.value));
  }
  all<HTMLDetailsElement>(".settings").forEach(enableClosing);
}
