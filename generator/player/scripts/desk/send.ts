// Sending an order to the preview's server, and showing how it went. generator/desk/orders.py lists the orders.
import { all, datum, one } from "../page/dom";

interface Answer {
  error?: string;
  /** The version of the note that the order has left. */
  seen?: string;
}

interface LastChange {
  /** Of the change that can be undone, if there is one. */
  number: number | null;
  words: string;
}

const bar = one(".last-change");
const undo = one<HTMLButtonElement>(".undo", bar);
let lastChange: LastChange = { number: null, words: "" };
let isBusy = false;

function showLastChange() {
  const words = isBusy ? datum(bar, "working") : lastChange.words;
  const status = one("[role=status]", bar);
  if (status.textContent !== words) status.textContent = words;
  undo.hidden = isBusy || lastChange.number === null;
}

/** Gives nothing if the order is refused, and shows why. `from` is within the day that the order is about. */
export async function ask<Result>(from: HTMLElement, order: object): Promise<(Result & Answer) | undefined> {
  const preview = one("script[data-orders]");
  const about = (name: string) => from.closest<HTMLElement>(`[data-${name}]`)?.dataset[name];
  const request = {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Setpress-Token": datum(preview, "token") },
    body: JSON.stringify({ series: about("for"), date: about("day"), seen: about("seen"), ...order }),
  };
  const answer = await fetch(datum(preview, "orders"), request)
    .then((response) => response.json() as Promise<Result & Answer>)
    .catch(() => undefined);
  const error = answer ? answer.error : datum(bar, "unreachable");
  one(".problem", bar).textContent = error ?? "";
  return error ? undefined : answer;
}

/** Like `ask`, for an order that takes time. While it runs, a second press does nothing. */
export async function send<Result>(from: HTMLElement, order: object): Promise<(Result & Answer) | undefined> {
  if (isBusy) return undefined;
  isBusy = true;
  showLastChange();
  const answer = await ask<Result>(from, order);
  isBusy = false;
  showLastChange();
  return answer;
}

/** Sends a change to the day's note, which this page has then seen. Returns whether it was made. */
export async function sendToNote(from: HTMLElement, order: object): Promise<boolean> {
  const answer = await send(from, order);
  if (answer) for (const page of all("[data-seen]")) page.dataset.seen = answer.seen;
  return answer !== undefined;
}

/** The preview doesn't reload a page that has such a part, and leaving the page asks first. */
export function markUnsaved(part: HTMLElement, isUnsaved: boolean): void {
  part.toggleAttribute("data-unsaved", isUnsaved);
}

export function offerUndo(): void {
  document.addEventListener("setpress:change", (event) => {
    lastChange = (event as CustomEvent<LastChange>).detail;
    showLastChange();
  });
  undo.addEventListener("click", (click) => {
    const isSecondClick = click.detail > 1;
    if (!isSecondClick) void send(bar, { do: "undo", change: lastChange.number });
  });
  window.addEventListener("beforeunload", (event) => {
    if (document.querySelector("[data-unsaved]")) event.preventDefault();
  });
}

export function onSubmit(form: HTMLFormElement, act: (value: (name: string) => string) => unknown): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    act((name) => one<HTMLInputElement>(`[name=${name}]`, form).value);
  });
}
