// Loading data that the build wrote as a script: the one thing that both file:// and a sandboxed frame allow.
import { make } from "./dom";

/** The script hands its data over in an event on its own tag. Gives nothing if the file can't be had. */
export function load<Data>(src: string): Promise<Data | undefined> {
  return new Promise((resolve) => {
    const script = make("script", { src });

    function finish() {
      script.remove();
      resolve(undefined);
    }

    script.addEventListener("data", (event) => resolve((event as CustomEvent<Data>).detail));
    script.addEventListener("load", finish);
    script.addEventListener("error", finish);
    document.head.append(script);
  });
}
