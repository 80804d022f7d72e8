// The row of series, which scrolls sideways on a phone.

/** Scrolls no further than it must, and never up or down. */
export function showTab(tab: HTMLElement): void {
  const row = tab.parentElement as HTMLElement;
  const [own, its] = [tab, row].map((each) => each.getBoundingClientRect());
  row.scrollLeft += Math.max(0, own.right - its.right) + Math.min(0, own.left - its.left);
}
