// For other people's pages: puts a puzzle where this script's tag stands, in a frame as tall as its content.

const tag = document.currentScript as HTMLScriptElement;
const { series = "", date = "", scheme, title } = tag.dataset;
const secret = Math.random().toString(36).slice(2, 12);
const address = new URL([series, date, "embed.html"].filter(Boolean).map(encodeURIComponent).join("/"), tag.src);
if (scheme) address.searchParams.set("scheme", scheme);
address.hash = `?secret=${secret}`;

const frame = Object.assign(document.createElement("iframe"), { src: address.href, title: title ?? series });
const insist = (name: string, value: string) => frame.style.setProperty(name, value, "important");
const style = { all: "initial", display: "block", width: "100%", "max-width": "47.5rem", height: "40rem", margin: "1em auto" };
for (const [name, value] of Object.entries(style)) insist(name, value);

window.addEventListener("message", ({ source, data }: MessageEvent<Partial<Record<string, unknown>> | null>) => {
  if (source !== frame.contentWindow || data?.secret !== secret) return;
  const { message, value } = data;
  if (message === "height" && Number(value) > 0) insist("height", `${Math.min(Number(value), 10000)}px`);
  if (message === "link" && /^https?:/.test(String(value))) window.open(String(value), "_blank", "noopener");
});
frame.addEventListener("load", () => frame.contentWindow?.postMessage({ message: "ready", secret }, "*"));
tag.before(frame);

export {};
