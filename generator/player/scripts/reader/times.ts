// What a reader's solves say of their usual time and their best.
import { wholeSeconds } from "./attempt";

export interface Solve {
  date: string;
  ms: number;
  level?: number;
  /** Whether it can be a best time. */
  isRanked: boolean;
}

const FEWEST_FOR_USUAL = 2;

export function median(numbers: number[]): number {
  const sorted = [...numbers].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

export const atLevel = (solves: Solve[], level?: number) => solves.filter((solve) => level && solve.level === level);

export function usualTime(solves: Solve[]): number | undefined {
  return solves.length >= FEWEST_FOR_USUAL ? median(solves.map(({ ms }) => ms)) : undefined;
}

/** By whole seconds, as times are shown. A first solve beats nothing. */
export const beatsAll = (ms: number, others: Solve[]) =>
  others.length > 0 && others.every((other) => !other.isRanked || wholeSeconds(ms) < wholeSeconds(other.ms));
