// Inside an embed: telling the host our height and our links, in WordPress's messages.
// A host that speaks them puts a secret in the frame's address. Without one, links open in a new tab.
import { closest } from "../page/dom";

const secret = () => /secret=(\w+)/.exec(location.hash)?.[1];
const send = (message: string, value: unknown) => secret() && window.parent.postMessage({ message, value, secret: secret() }, "*");
const sendHeight = () => send("height", Math.ceil(document.documentElement.getBoundingClientRect().height));

export function talkToHost(): void {
  new ResizeObserver(sendHeight).observe(document.documentElement);
  window.addEventListener("load", sendHeight); // a hidden frame isn't told of resizes
  window.addEventListener("hashchange", sendHeight);
  window.addEventListener("message", ({ source, data }: MessageEvent<{ message?: string; secret?: string } | null>) => {
    if (source === window.parent && data?.message === "ready" && data.secret === secret()) sendHeight();
  });
  document.addEventListener("click", (event) => {
    const link = closest(event, "a[href]") as HTMLAnchorElement | null;
    if (!link || !secret() || event.defaultPrevented) return;
    event.preventDefault();
    send("link", link.href);
  });
}
