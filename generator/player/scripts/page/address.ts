// Where a page stands, which its markup alone tells. So the script that runs first needs none of the site's data.

/** Names the site in the reader's storage. */
export const SITE_ID = document.querySelector<HTMLMetaElement>("meta[name=setpress-id]")?.content ?? "";

/** An address within the site, wherever the site is. */
export function address(path: string): string {
  const wayUp = document.documentElement.dataset.root ?? "";
  const root = new URL(`${wayUp}.`, location.href);
  return new URL(path, root).href;
}
