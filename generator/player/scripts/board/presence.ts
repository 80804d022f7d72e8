// One game may be open in two windows. A reader who is at one of them has not left the other.

/** A window tells the others of its reader no more often than this. */
const QUIET = 10_000; // ms

/** Returns what to call at each sign of the reader here. `onSignElsewhere` hears of those in other windows. */
export function sharePresence(game: string, onSignElsewhere: () => void, signal: AbortSignal): () => void {
  const channel = new BroadcastChannel(`setpress:${game}`);
  let toldAt = -Infinity;
  channel.addEventListener("message", onSignElsewhere);
  signal.addEventListener("abort", () => channel.close());

  return () => {
    if (signal.aborted || performance.now() - toldAt < QUIET) return;
    toldAt = performance.now();
    channel.postMessage(null);
  };
}
