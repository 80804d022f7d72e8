// Brings to life the page on how to solve a game.
import { keepHarmless, showWayBack } from "../lessons/visit";
import { workThrough } from "../lessons/walk";
import { all } from "../page/dom";

const walk = keepHarmless(all(".walk"));
if (walk) workThrough(walk);
showWayBack();
