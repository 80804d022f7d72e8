// Inside an embed: telling the host our height and our links, in WordPress's messages, and our events.
// A host that speaks them puts a secret in the frame's address. Without one, links open in a new tab.
import { EVENTS } from "../daily/events";
import { closest } from "../page/dom";

type HostMessage = MessageEvent<{ message?: string; secret?: string } | null>;

const secret = () => /secret=(\w+)/.exec(location.hash)?.[1];

function send(message: string, value: unknown) {
  if (secret()) window.parent.postMessage({ message, value, secret: secret() }, "*");
}

function sendHeight() {
  const { height } = document.documentElement.getBoundingClientRect();
  send("height", Math.ceil(height));
}

const observer = new ResizeObserver(sendHeight);

/** A height that lasts less than a frame is never observed, so the observer is made to report again. */
function sendHeightNowAndNextFrame() {
  sendHeight();
  observer.disconnect();
  observer.observe(document.documentElement);
}

function onMessage({ source, data }: HostMessage) {
  if (source === window.parent && data?.message === "ready" && data.secret === secret()) sendHeightNowAndNextFrame();
}

function passLinkOn(event: MouseEvent) {
  const link = closest(event, "a[href]") as HTMLAnchorElement | null;
  if (!link || !secret() || event.defaultPrevented) return;
  event.preventDefault();
  send("link", link.href);
}

/** The frame's links open outside it, but a footnote's leads to a place inside. */
function followFootnote(event: MouseEvent) {
  const link = closest(event, 'a[href^="#"]') as HTMLAnchorElement | null;
  if (!link) return;
  event.preventDefault(); // since the address holds the secret, it must not change
  const target = document.getElementById(decodeURIComponent(link.hash.slice(1)));
  if (!target) return;
  target.tabIndex = -1;
  target.focus();
}

export function talkToHost(): void {
  observer.observe(document.documentElement);
  window.addEventListener("load", sendHeightNowAndNextFrame); // a hidden frame isn't told of resizes
  window.addEventListener("hashchange", sendHeightNowAndNextFrame);
  window.addEventListener("message", onMessage);
  document.addEventListener("click", followFootnote);
  document.addEventListener("click", passLinkOn);
  for (const type of EVENTS) document.addEventListener(type, (event) => send(type, (event as CustomEvent).detail));
}
