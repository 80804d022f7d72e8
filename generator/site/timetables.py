"""What scripts are told of each series' dates. scripts/reader/timetable.ts reads it.

A change to a script changes its name, and so every page. The data therefore changes only when a series'
`days` do, or for a special issue. Dates are given as days after the series' start, so that no file spells
out a coming one.
"""

from datetime import date, timedelta

from generator.content.dates import date_range
from generator.content.weekdays import EVERY_DAY, Weekdays, is_among
from generator.ledger.schedule import Schedule

_ON = "x"
_OFF = "-"


def series_data(schedule: Schedule, today: date) -> dict[str, object]:
    series = schedule.series
    data: dict[str, object] = {
        "name": series.name,
        "title": series.title,
        "start": str(series.start),
        "end": str(series.end or date.max),
    }
    last = max([min(today, series.end or today), *schedule.days[-1:]])
    changes = _changes_of_days(schedule, last)
    if set(changes.values()) == {EVERY_DAY}:
        return data
    weeks = [((first - series.start).days, _week(series.start, days)) for first, days in changes.items()]
    exceptions = [(day - series.start).days for day in _exceptions(schedule, changes, last)]
    return data | {"weeks": weeks, "exceptions": exceptions}


def _changes_of_days(schedule: Schedule, last: date) -> dict[date, Weekdays]:
    """The series' weekdays, by the date from which they held. The ledger tells of those up to the `last`."""
    series = schedule.series
    entries = schedule.ledger.entries
    present = entries[schedule.days[0]].days if schedule.days else series.days
    changes = {series.start: present}
    for day in schedule.days:
        if entries[day].days != present:
            present = entries[day].days
            changes[day] = present
    if present != series.days:
        changes[last + timedelta(1)] = series.days
    return changes


def _exceptions(schedule: Schedule, changes: dict[date, Weekdays], last: date) -> list[date]:
    """Special issues, and the days around a change on which the old weekdays no longer held."""
    exceptions = []
    days = EVERY_DAY
    for day in date_range(schedule.series.start, last):
        days = changes.get(day, days)
        if is_among(day, days) != schedule.timetable.has_puzzle(day):
            exceptions.append(day)
    return exceptions


def _week(start: date, days: Weekdays) -> str:
    """A character for each day of a week that begins on the weekday of the `start`."""
    week = date_range(start, start + timedelta(len(EVERY_DAY) - 1))
    return "".join(_ON if is_among(day, days) else _OFF for day in week)
