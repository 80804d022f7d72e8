// For other people's pages: puts a puzzle where this script's tag stands, in a frame as tall as its content.
import { EVENTS } from "./daily/events";
import { setHeight, styleFrame } from "./embed/frame-style";

type FrameMessage = MessageEvent<Partial<Record<string, unknown>> | null>;

const tag = document.currentScript as HTMLScriptElement;
const { series = "", date = "", scheme, title } = tag.dataset;
const frame = document.createElement("iframe");
/** The frame repeats this in each message, which tells it from other frames on the page. */
const secret = Math.random().toString(36).slice(2, 12);

function frameAddress(): string {
  const steps = [series, date, "embed.html"].filter(Boolean);
  const address = new URL(steps.map(encodeURIComponent).join("/"), tag.src);
  if (scheme) address.searchParams.set("scheme", scheme);
  address.hash = `?secret=${secret}`;
  return address.href;
}

function onMessage({ source, data }: FrameMessage) {
  if (source !== frame.contentWindow || data?.secret !== secret) return;
  const { message, value } = data;
  if (message === "height") setHeight(frame, Number(value));
  if (message === "link" && /^https?:/.test(String(value))) window.open(String(value), "_blank", "noopener");
  const event = EVENTS.find((type) => type === message);
  if (event) frame.dispatchEvent(new CustomEvent(event, { bubbles: true, detail: value }));
}

frame.src = frameAddress();
frame.title = title ?? series;
styleFrame(frame);
window.addEventListener("message", onMessage);
frame.addEventListener("load", () => frame.contentWindow?.postMessage({ message: "ready", secret }, "*"));
tag.before(frame);
