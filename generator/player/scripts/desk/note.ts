// Writing a day's note.
import { markUnsaved, onSubmit, sendToNote } from "./send";

export function writeNote(form: HTMLFormElement): void {
  let edits = 0;

  form.addEventListener("input", () => {
    edits++;
    markUnsaved(form, true);
  });
  onSubmit(form, async (value) => {
    const editsSent = edits;
    const order = { do: "note", title: value("title"), shapes: value("shapes"), body: value("body") };
    const isSaved = await sendToNote(form, order);
    if (isSaved && edits === editsSent) markUnsaved(form, false);
  });
}
