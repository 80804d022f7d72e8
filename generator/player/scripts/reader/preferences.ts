// The reader's settings. They live as attributes of <html>, where style sheets and every bundle see them.
import * as storage from "./storage";

export const CHOICES = {
  scheme: ["auto", "light", "dark"],
  palette: ["colour", "mono"],
  keys: ["letters", "board", "off"],
  timer: ["shown", "hidden"],
} as const;
export const CHANGED = "setpress:preferences";

export type Name = keyof typeof CHOICES;

const page = document.documentElement;

export const get = <Which extends Name>(name: Which) => page.dataset[name] as (typeof CHOICES)[Which][number];

/** Has every script on the page show the settings anew. */
export function announce(): void {
  document.dispatchEvent(new Event(CHANGED));
}

/** A value that is none of the choices gives the first of them. */
export function apply(name: Name, value: unknown): void {
  page.dataset[name] = CHOICES[name].find((choice) => choice === value) ?? CHOICES[name][0];
}

export function set(name: Name, value: string): void {
  apply(name, value);
  storage.write(name, value);
  announce();
}
