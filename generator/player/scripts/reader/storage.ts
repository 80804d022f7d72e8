// What the browser remembers for this site. Storage may be blocked, full or full of nonsense; what is
// written then still lasts as long as the page, and every reader checks what it gets.
import { SITE_ID } from "../page/address";

const prefix = `setpress:${JSON.stringify(SITE_ID)}:`;
/** More characters than a day's record takes. */
const RECORD_SIZE = 500;
const unsaved = new Map<string, string>();

export function read(key: string): unknown {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

export function write(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(prefix + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

export function erase(key: string): void {
  unsaved.delete(key);
  try {
    localStorage.removeItem(prefix + key);
  } catch {
    // It was never stored.
  }
}

export function keys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return [...new Set([...unsaved.keys(), ...ours.map((key) => key.slice(prefix.length))])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** Whether everything that was written has really been stored. */
export const isKeeping = () => !unsaved.size;

/** Whether one more record would be stored. An earlier page may have lost some without this one knowing. */
export function hasRoom(): boolean {
  write("trial", " ".repeat(RECORD_SIZE));
  const wasStored = isKeeping();
  erase("trial");
  return wasStored;
}

/** Calls `listener` when another tab may have written, or this page comes back from the history. */
export function follow(listener: () => void, signal?: AbortSignal): void {
  function onStorage({ key }: StorageEvent) {
    // An event with no key is about all of them.
    if (key === null || key.startsWith(prefix)) listener();
  }

  function onPageShow({ persisted }: PageTransitionEvent) {
    if (persisted) listener();
  }

  window.addEventListener("storage", onStorage, { signal });
  window.addEventListener("pageshow", onPageShow, { signal });
}
