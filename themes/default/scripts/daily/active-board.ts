// Of the boards on a page, the one being played: the one last touched, or else the one most in view.
// Only it gets the keys, and only its timer runs.
import { isForGame } from "../board/keyboard";

interface Watched {
  share: number;
  onChange(isActive: boolean): void;
  onKey(event: KeyboardEvent): boolean;
}

const boards = new Map<Element, Watched>();
let touched: Watched | undefined;
let active: Watched | undefined;

function update() {
  const inView = [...boards.values()].filter((board) => board.share > 0);
  const next = touched && inView.includes(touched) ? touched : inView.sort((a, b) => b.share - a.share).at(0);
  if (next === active) return;
  active?.onChange(false);
  active = next;
  active?.onChange(true);
}

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio } of entries) Object.assign(boards.get(target) ?? {}, { share: intersectionRatio });
    update();
  },
  { threshold: [0, 0.1, 0.3, 0.5, 0.7, 0.9, 1] },
);

export function watchBoard(element: HTMLElement, handlers: Omit<Watched, "share">, signal: AbortSignal): void {
  const board = { share: boards.size ? 0 : 1, ...handlers };
  boards.set(element, board);
  observer.observe(element);
  for (const type of ["pointerdown", "focusin"]) {
    element.parentElement?.addEventListener(type, () => {
      touched = board;
      board.share ||= 0.01;
      update();
    });
  }
  update();
  signal.addEventListener("abort", () => {
    boards.delete(element);
    observer.unobserve(element);
    update();
  });
}

document.addEventListener("keydown", (event) => {
  const board = boards.size === 1 ? [...boards.values()][0] : active;
  if (isForGame(event) && board?.onKey(event)) touched = board;
});
