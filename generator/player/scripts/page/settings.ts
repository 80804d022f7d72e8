// Applying the reader's settings, which has to happen before the first paint.
import * as preferences from "../reader/preferences";
import * as storage from "../reader/storage";

// An embedding page can force settings through the frame's address.
const forced = new URLSearchParams(location.search);

function loadSettings() {
  for (const name of Object.keys(preferences.CHOICES) as preferences.Name[]) {
    preferences.apply(name, forced.get(name) ?? storage.read(name));
  }
  preferences.announce();
}

export function applySettings(): void {
  loadSettings();
  storage.follow(loadSettings);
  document.documentElement.classList.add("scripted");
}
