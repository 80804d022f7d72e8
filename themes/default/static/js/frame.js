// Inside an embed: telling the host our height and our links, in WordPress's messages.
// A host that speaks them puts a secret in the frame's address. Without one, links open in a new tab.
(() => {
  "use strict";
  if (window === window.parent || !document.querySelector(".framed")) return;
  const secret = () => location.hash.match(/secret=(\w+)/)?.[1];
  const send = (message, value) => secret() && window.parent.postMessage({ message, value, secret: secret() }, "*");
  const sendHeight = () => send("height", Math.ceil(document.documentElement.getBoundingClientRect().height));

  new ResizeObserver(sendHeight).observe(document.documentElement);
  window.addEventListener("load", sendHeight); // a hidden frame isn't told of resizes
  window.addEventListener("hashchange", sendHeight);
  window.addEventListener("message", ({ source, data }) => {
    if (source === window.parent && data?.message === "ready" && data.secret === secret()) sendHeight();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !secret() || event.defaultPrevented) return;
    event.preventDefault();
    send("link", link.href);
  });
})();
