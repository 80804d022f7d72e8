// Loading data that the build wrote as a script: the one thing that both file:// and a sandboxed frame allow.
import { make } from "./dom";

/** Gives nothing if the file can't be had. */
export function load<Data>(src: string): Promise<Data | undefined> {
  return new Promise((resolve) => {
    const script = make("script", { src });
    script.addEventListener("data", (event) => resolve((event as CustomEvent<Data>).detail));
    script.onload = script.onerror = () => {
      script.remove();
      resolve(undefined);
    };
    document.head.append(script);
  });
}
