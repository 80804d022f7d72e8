"""A series' dates, laid out as calendar months."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from generator.art.theme import Theme

RECENT_MONTHS = 3  # on a series' own page; the rest are on a page for each year


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    out: list[int]  # the days of the month that have a published puzzle
    coming: list[int]  # and those built ahead


def months_of(days: list[date], today: date) -> list[Month]:
    months = []
    for (year, month), group in groupby(days, lambda day: (day.year, day.month)):
        dates = list(group)
        out = [day.day for day in dates if day <= today]
        months.append(Month(date(year, month, 1), out, [day.day for day in dates[len(out) :]]))
    return months


def recent(months: list[Month]) -> list[Month]:
    """Newest first."""
    published = sum(1 for month in months if month.out)
    return months[max(0, published - RECENT_MONTHS) :][::-1]


def calendar_view(months: list[Month], theme: Theme) -> dict[str, object]:
    first_weekday, wording = theme.first_weekday, theme.wording

    def cell(month: Month, number: int) -> dict[str, object]:
        """A day outside the month has the number 0, and one that isn't published has no date."""
        day = month.first.replace(day=number) if number in month.out else None
        return {"number": number or "", "date": day, "label": day and wording.date(day)}

    def table(month: Month) -> dict[str, object]:
        weeks = Calendar(first_weekday).monthdayscalendar(month.first.year, month.first.month)
        return {
            "name": wording.date(month.first, "month"),
            "key": month.first.isoformat()[:7],
            "coming": month.coming,
            "is_out": bool(month.out),
            "weeks": [[cell(month, number) for number in week] for week in weeks],
        }

    names = list(zip(theme.data["dates"]["weekdays"], theme.data["dates"]["short_weekdays"], strict=True))
    return {"weekdays": names[first_weekday:] + names[:first_weekday], "months": list(map(table, months))}
