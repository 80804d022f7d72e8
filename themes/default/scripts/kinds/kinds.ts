// The kinds, each under the name that its twin in Python has.
export { complete } from "./complete";
export { find } from "./find";
export { sort } from "./sort";
