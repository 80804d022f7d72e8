// Only in `setpress serve`: reloads the page after a rebuild, and shows its errors and notices.
import { datum, make } from "./page/dom";

const POLL = 500; // ms
const POLL_WHILE_DOWN = 3000;
const ALERT_STYLE = {
  position: "fixed",
  inset: "auto 0 0",
  zIndex: "99",
  maxHeight: "50vh",
  margin: "0",
  padding: "1rem",
  overflow: "auto",
  background: "#8f1d0c",
  color: "#fff",
  font: "15px/1.4 ui-monospace, monospace",
  whiteSpace: "pre-wrap",
};

const NOTICES_STYLE = {
  ...ALERT_STYLE,
  position: "static",
  maxHeight: "none",
  background: "#fff1c2",
  color: "#3d2e00",
};

interface News {
  build: string;
  error: string;
  prefix: string;
  notices: string[];
  /** The desk's last one. */
  change: unknown;
}

const tag = document.currentScript as HTMLScriptElement;
const alert = make("pre", { role: "alert" });
Object.assign(alert.style, ALERT_STYLE);

const notices = make("aside", { ariaLabel: "Notices" });
Object.assign(notices.style, NOTICES_STYLE);

/** Above the page, where they cover nothing. An embedded puzzle has no room for them. */
function showNotices(text: string) {
  if (notices.textContent !== text) notices.textContent = text;
  if (!text || window.top !== window) notices.remove();
  else if (!notices.isConnected) document.body.prepend(notices);
}

/** Leaves an error that is already shown alone, so that it is announced once and can be selected. */
function showError(error: string) {
  if (alert.textContent !== error) alert.textContent = error;
  if (!error) alert.remove();
  else if (!alert.isConnected) document.body.append(alert);
}

/** An edit of `base_url` moves the whole site to another sub-path. */
function reloadUnder(prefix: string) {
  const before = datum(tag, "prefix");
  if (prefix === before || !location.pathname.startsWith(before)) location.reload();
  else location.replace(prefix + location.pathname.slice(before.length));
}

async function follow() {
  const response = await fetch(datum(tag, "news"), { cache: "no-store" }).catch(() => null);
  if (response?.ok) {
    const news = (await response.json()) as News;
    if (news.build !== datum(tag, "build") && !document.querySelector("[data-unsaved]")) {
      reloadUnder(news.prefix);
      return;
    }
    showError(news.error);
    showNotices(news.notices.join("\n"));
    document.dispatchEvent(new CustomEvent("setpress:change", { detail: news.change }));
  }
  setTimeout(follow, response ? POLL : POLL_WHILE_DOWN);
}

void follow();
