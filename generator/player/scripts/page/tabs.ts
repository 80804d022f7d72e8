// The row of series, which scrolls sideways on a phone.

/** Scrolls no further than it must, and never up or down. */
export function showTab(tab: HTMLElement): void {
  const row = tab.parentElement as HTMLElement;
  const tabBox = tab.getBoundingClientRect();
  const rowBox = row.getBoundingClientRect();
  const pastRight = Math.max(0, tabBox.right - rowBox.right);
  const pastLeft = Math.max(0, rowBox.left - tabBox.left);
  row.scrollLeft += pastRight - pastLeft;
}
