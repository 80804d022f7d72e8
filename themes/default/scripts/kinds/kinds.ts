// The kinds, each under the name that its twin in Python has.
export { find } from "./find";
