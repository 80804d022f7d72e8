// The kinds, each under the name that its twin in Python has.
import { complete } from "./complete";
import { find } from "./find";
import { sort } from "./sort";
import type { Kind } from "./kind";

export const KINDS: Record<string, Kind> = { complete, find, sort };
