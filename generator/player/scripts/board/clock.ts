// Playing time, as sums on the moments that are given to it. Nothing here knows the page.

/** The clock stops when it has run this long since the reader's last input. */
export const PATIENCE = 5 * 60 * 1000; // ms

export interface Clock {
  /** The time up to the last start. */
  banked: number;
  /** When it was started, while it runs. */
  since: number | null;
  /** How long it may run from the last start, unless an input comes. */
  patience: number;
}

function runSoFar({ since, patience }: Clock, now: number): number {
  return since === null ? 0 : Math.min(now - since, patience);
}

export const timeOn = (clock: Clock, now: number) => Math.round(clock.banked + runSoFar(clock, now));

/** Whether it has stopped for lack of input. */
export const isIdle = (clock: Clock, now: number) => runSoFar(clock, now) >= clock.patience;

/** Starts or stops it. Time in which it is stopped uses up no patience. */
export function running(clock: Clock, shouldRun: boolean, now: number): Clock {
  const run = runSoFar(clock, now);
  return { banked: clock.banked + run, since: shouldRun ? now : null, patience: clock.patience - run };
}

export function afterInput(clock: Clock, now: number): Clock {
  return { ...running(clock, clock.since !== null, now), patience: PATIENCE };
}

export function setTo(clock: Clock, ms: number, now: number): Clock {
  return { ...running(clock, clock.since !== null, now), banked: ms };
}
