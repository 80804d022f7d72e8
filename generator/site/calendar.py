"""A series' dates, laid out as calendar months."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date
from itertools import groupby

from generator.theme.theme import Theme

RECENT_MONTHS = 3  # on a series' own page; the rest are on a page for each year

View = dict[str, object]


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
        coming = [day.day for day in dates if day > today]
        months.append(Month(date(year, month, 1), out, coming))
    return months


def recent(months: list[Month]) -> list[Month]:
    """The last few that are out, and any that are to come. Newest first."""
    published = [month for month in months if month.out]
    oldest = max(0, len(published) - RECENT_MONTHS)
    return list(reversed(months[oldest:]))


def calendar_view(months: list[Month], theme: Theme) -> View:
    dates = theme.data["dates"]
    weekdays = Calendar(theme.first_weekday).iterweekdays()
    return {
        "weekdays": [(dates["weekdays"][day], dates["short_weekdays"][day]) for day in weekdays],
        "months": [_month_view(month, theme) for month in months],
    }


def _month_view(month: Month, theme: Theme) -> View:
    weeks = Calendar(theme.first_weekday).monthdayscalendar(month.first.year, month.first.month)
    return {
        "name": theme.wording.date(month.first, "month"),
        "key": month.first.isoformat().removesuffix("-01"),
        "coming": month.coming,
        "is_out": bool(month.out),
        "weeks": [[_cell_view(month, number, theme) for number in week] for week in weeks],
    }


def _cell_view(month: Month, number: int, theme: Theme) -> View:
    """The `number` is 0 for a cell outside the month. Only a day that is out has a date to link to."""
    if number not in month.out:
        return {"number": number or "", "date": None, "label": None}
    day = month.first.replace(day=number)
    return {"number": number, "date": day, "label": theme.wording.date(day)}
