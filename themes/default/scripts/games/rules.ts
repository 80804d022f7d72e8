// The rules, each under the name that its twin in Python has.
export { dots } from "./proset";
export { quads } from "./quads";
export { shapes } from "./set";
export { superset } from "./superset";
