// What makes one set harder to find than another, as far as a reader's times can show.
import { type Card, columns } from "./rule";

/** In how many ways its cards differ; or where a set may have any number of cards, how many it has. */
export function traitOf(set: Card[], isAnySize: boolean): number {
  if (isAnySize) return set.length;
  return columns(set).filter((values) => new Set(values).size > 1).length;
}
