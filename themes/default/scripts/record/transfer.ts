// The buttons that save the reader's records to a file, and merge one back.
import { make, one } from "../page/dom";
import { say } from "../language";
import * as storage from "../reader/storage";
import { today } from "../reader/today";
import { data } from "../page/site";
import { fileOf, newsIn } from "./merge";

const LARGEST = 20_000_000; // bytes: more than any browser's storage holds

const everything = () => Object.fromEntries(storage.keys().map((key) => [key, storage.read(key)]));

export function enableTransfer(panel: HTMLElement, onMerged: () => void): void {
  const input = one<HTMLInputElement>("input", panel);
  one(".save", panel).addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([fileOf(data.site.id, everything())], { type: "application/json" }));
    make("a", { href, download: `${data.site.title} ${today()}.json` }).click();
  });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (!file) return;
    const news = file.size <= LARGEST && newsIn(await file.text().catch(() => ""), data.site.id, everything());
    for (const [key, value] of Object.entries(news || {})) storage.write(key, value);
    const outcome = storage.isKeeping() ? say("record.merged", { n: Object.keys(news || {}).length }) : say("record.no_room");
    one("[role=status]", panel).textContent = news ? outcome : say("record.wrong_file");
    input.value = ""; // so that the same file can be chosen again
    onMerged();
  });
}
