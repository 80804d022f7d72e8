// Playing time, as sums on the moments that are given to it. Nothing here knows the page.

/** A reader who has given no sign for this long may have left. */
export const PATIENCE = 5 * 60 * 1000; // ms

export interface Clock {
  /** The time up to `since`. */
  banked: number;
  /** While it runs: when it was started, or when the reader last gave a sign. */
  since: number | null;
}

const runSoFar = ({ since }: Clock, now: number) => (since === null ? 0 : Math.min(now - since, PATIENCE));

export const timeOn = (clock: Clock, now: number) => Math.round(clock.banked + runSoFar(clock, now));

export const isIdle = (clock: Clock, now: number) => runSoFar(clock, now) >= PATIENCE;

/** Starts or stops it. */
export function running(clock: Clock, shouldRun: boolean, now: number): Clock {
  return { banked: clock.banked + runSoFar(clock, now), since: shouldRun ? now : null };
}

export const afterSign = (clock: Clock, now: number) => running(clock, clock.since !== null, now);

/** Stopped, at the time that it had when the reader last gave a sign. */
export const afterIdling = ({ banked }: Clock): Clock => ({ banked, since: null });

export const setTo = (clock: Clock, ms: number, now: number): Clock => ({ ...afterSign(clock, now), banked: ms });
