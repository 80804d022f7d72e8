// Find all the sets.
import { setsOn } from "../games/rule";
import type { Kind } from "./kind";

export const find: Kind = (rule, cards) => ({ answers: [...setsOn(rule, cards)] });
