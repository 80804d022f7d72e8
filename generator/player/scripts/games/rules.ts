// The rules, each under the name that its twin in Python has.
import { dots } from "./proset";
import { quads } from "./quads";
import { shapes } from "./set";
import { superset } from "./superset";
import type { Rule } from "./rule";

export const RULES: Record<string, Rule> = { dots, quads, shapes, superset };
