// Only in `setpress serve`: reloads the page after a rebuild, and shows why one failed.
import { datum, make } from "./page/dom";

const tag = document.currentScript as HTMLScriptElement;
const alert = make("pre", { role: "alert" });
alert.style.cssText = "position:fixed;inset:auto 0 0;z-index:99;max-height:50vh;margin:0;padding:1rem;overflow:auto;background:#8f1d0c;color:#fff;font:15px/1.4 ui-monospace,monospace;white-space:pre-wrap";

async function follow() {
  const response = await fetch(datum(tag, "news"), { cache: "no-store" }).catch(() => null);
  if (response?.ok) {
    const { build, error } = (await response.json()) as { build: string; error: string };
    if (build !== datum(tag, "build")) return location.reload();
    if (alert.textContent !== error) alert.textContent = error;
    if (!error) alert.remove();
    else if (!alert.isConnected) document.body.append(alert);
  }
  setTimeout(follow, response ? 500 : 3000);
}

void follow();
