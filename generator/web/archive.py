"""A series' dates, laid out as calendar months."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date
from itertools import groupby

RECENT_MONTHS = 3  # on a series' own page; the rest are on a page for each year


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    out: list[int]  # the days of the month that have a published puzzle
    coming: list[int]  # and those built ahead

    def weeks(self, first_weekday: int) -> list[list[int]]:
        """Rows of seven day numbers, with 0 outside the month."""
        return Calendar(first_weekday).monthdayscalendar(self.first.year, self.first.month)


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
