// The buttons that save the reader's records to a file, and merge one back.
import { say } from "../language";
import { make, one } from "../page/dom";
import { SITE_ID } from "../page/address";
import { data } from "../page/site";
import * as storage from "../reader/storage";
import { today } from "../reader/today";
import { fileOf, newsIn, travelling } from "./merge";

const LARGEST = 20_000_000; // bytes: more than any browser's storage holds

const everything = () => Object.fromEntries(storage.keys().map((key) => [key, storage.read(key)]));

/** Returns a message for the reader, which is empty if all is well. */
function saveFile(): string {
  const warning = storage.hasRoom() ? "" : say("record.no_room");
  const records = travelling(everything());
  if (Object.keys(records).length === 0) return `${say("record.nothing_to_save")} ${warning}`.trim();
  const file = new Blob([fileOf(SITE_ID, records)], { type: "application/json" });
  make("a", { href: URL.createObjectURL(file), download: `${data.site.title} ${today()}.json` }).click();
  return warning;
}

/** Returns what came of it, in words. */
async function mergeFile(file: File): Promise<string> {
  if (file.size > LARGEST) return say("record.wrong_file");
  const text = await file.text().catch(() => "");
  const news = newsIn(text, SITE_ID, everything());
  if (!news) return say("record.wrong_file");
  for (const [key, value] of Object.entries(news)) storage.write(key, value);
  if (!storage.isKeeping()) return say("record.no_room");
  return say("record.merged", { n: Object.keys(news).length });
}

export function enableTransfer(panel: HTMLElement, onMerged: () => void): void {
  const input = one<HTMLInputElement>("input", panel);
  const status = one("[role=status]", panel);
  one(".save", panel).addEventListener("click", () => {
    status.textContent = saveFile();
  });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    status.textContent = await mergeFile(file);
    input.value = ""; // so that the same file can be chosen again
    onMerged();
  });
}
