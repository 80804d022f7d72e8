// The one script of a site's pages. A page names its part, and no other part runs.
import { showProgressOnTiles } from "./record/tiles";

const PARTS: Partial<Record<string, () => Promise<unknown>>> = {
  board: () => import("./pages/board"),
  daily: () => import("./pages/daily"),
  lesson: () => import("./pages/lesson"),
  practice: () => import("./pages/practice"),
  solve: () => import("./pages/solve"),
  "whole-deck": () => import("./pages/whole-deck"),
};

showProgressOnTiles();
void PARTS[document.documentElement.dataset.script ?? ""]?.();
