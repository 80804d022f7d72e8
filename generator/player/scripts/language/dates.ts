// A date in words, as generator/language/wording.py writes it.
import type { Wording } from "./wording";

export interface Dates {
  long: string;
  short: string;
  first_day: string;
  months: string[];
  months_alone: string[];
  weekdays: string[];
}

export function spellDate(wording: Wording, dates: Dates, iso: string, style: "long" | "short" = "long"): string {
  const [year, mm, dd] = iso.split("-");
  const daysSinceMonday = (new Date(iso).getUTCDay() + 6) % 7;
  const monthIndex = Number(mm) - 1;
  return wording.fill(dates[style], {
    weekday: dates.weekdays[daysSinceMonday],
    day: dd === "01" ? dates.first_day : Number(dd),
    month: dates.months[monthIndex],
    month_alone: dates.months_alone[monthIndex],
    dd,
    m: Number(mm),
    mm,
    year,
  });
}
