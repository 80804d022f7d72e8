// Loading data that the build wrote as a script: the one thing that both file:// and a sandboxed frame allow.
import { make } from "./dom";

/** The addresses that have been asked for, and haven't answered. */
const pending = new Set<string>();

/** The script hands its data over in an event on its own tag. Gives nothing if the file can't be had. */
export function load<Data>(src: string): Promise<Data | undefined> {
  return new Promise((resolve) => {
    // A browser would join a second request for one address to the first, which may have hung.
    const address = pending.has(src) ? `${src}?${Date.now()}` : src;
    const script = make("script", { src: address });
    pending.add(address);

    function finish() {
      pending.delete(address);
      script.remove();
      resolve(undefined);
    }

    script.addEventListener("data", (event) => resolve((event as CustomEvent<Data>).detail));
    script.addEventListener("load", finish);
    script.addEventListener("error", finish);
    document.head.append(script);
  });
}
