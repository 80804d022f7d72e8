// The buttons under each of the coming days.
import { all } from "../page/dom";
import { onSubmit, send } from "./send";

export function runWeek(): void {
  for (const form of all<HTMLFormElement>(".redeal")) {
    onSubmit(form, (value) => send(form, { do: "redeal", level: Number(value("level")) }));
  }
  for (const form of all<HTMLFormElement>(".swap")) {
    onSubmit(form, (value) => send(form, { do: "swap", other: value("other") }));
  }
  for (const form of all<HTMLFormElement>(".go-to")) {
    const series = form.closest<HTMLElement>("[data-for]")?.dataset.for ?? "";
    onSubmit(form, (value) => location.assign(`${series}/${value("date")}/index.html`));
  }
}
