"""Which dates of a series have a puzzle.

The config's `days` decide what is to come. The ledger decides what is past, whatever `days` have become: a
line that follows days off names the puzzle before it, so any other gap is a line that was lost.
"""

from bisect import bisect_left
from collections.abc import Collection
from datetime import date, timedelta
from functools import cache

from generator.content.config import Series
from generator.content.dates import date_range
from generator.content.weekdays import is_among
from generator.ledger.entry import Entry, Place
from generator.ledger.series import Ledger

_ONE_DAY = timedelta(1)


class Timetable:
    """Later changes to the ledger don't affect a timetable. It doesn't check the series' start and end."""

    def __init__(
        self, series: Series, ledger: Ledger, pinned: Collection[date], today: date, published: date
    ) -> None:
        """Readers may have seen the days up to `published`."""
        self._series = series
        self._ledger = ledger.copy()
        self._dates = sorted(ledger.entries)
        self._pinned = pinned
        self._today = today
        self._published = published
        self._has_new_days = bool(self._dates) and ledger.entries[self._dates[-1]].days != series.days
        self._missing_before = cache(self._find_missing_before)

    def between(self, first: date, last: date) -> list[date]:
        return [day for day in date_range(first, last) if self.has_puzzle(day)]

    def added_after(self, day: date) -> list[date]:
        """The coming dates that new `days` put between `day` and the last line.

        They must be recorded at once. Otherwise a missed build would make them look like lost lines.
        """
        if not self._has_new_days:
            return []
        first = max(day, self._published) + _ONE_DAY
        dates = self.between(first, self._dates[-1])
        return [each for each in dates if each not in self._ledger.entries and self._series.covers(each)]

    def latest_date(self, day: date) -> date | None:
        """The date of the puzzle that is up on this day, or None if the series has had none by then."""
        while day >= self._series.start:
            if self.has_puzzle(day):
                return day
            day -= _ONE_DAY
        return None

    def next_date(self, day: date) -> date:
        day += _ONE_DAY
        while not self.has_puzzle(day):
            day += _ONE_DAY
        return day

    def has_puzzle(self, day: date) -> bool:
        is_coming = day > self._published
        entry = self._ledger.entries.get(day)
        if entry:
            return not (is_coming and self._is_withdrawn(entry))
        index = bisect_left(self._dates, day)
        if index == len(self._dates):
            return self._has_puzzle_after_last_line(day)
        if is_coming and day in self._pinned:
            return True
        if is_coming and self._has_new_days:
            return self._series.falls_on(day)
        if is_coming and not self._series.falls_on(day):
            return False
        if index == 0:
            return self._has_puzzle_before_first_line(day)
        return day in self._missing_before(index)

    def is_lost(self, day: date) -> bool:
        """Whether the other lines show that this day, which has a puzzle but no line, once had one."""
        if not self._dates or day > self._dates[-1]:
            return False
        first = self._ledger.entries[self._dates[0]]
        return day > first.date or first.previous is not None

    def place_lines(self, ledger: Ledger) -> None:
        """Give each line that is new or still to come its place, once all that is due has been recorded."""
        dates = sorted(ledger.entries)
        starts_earlier = bool(dates and self._dates) and dates[0] < self._dates[0]
        number = 0
        last = None
        for day in dates:
            entry = ledger.entries[day]
            is_new = day not in self._ledger.entries
            is_coming = day > self._published
            if is_new or is_coming or starts_earlier:
                place = self._place_after(last, number, day) if last else self._first_place(entry)
                is_planned_now = is_new or (is_coming and self._has_new_days)
                ledger.place(day, place, self._series.days if is_planned_now else entry.days)
            counted_on = number + (day - last).days if last else 1
            number = ledger.entries[day].number or counted_on
            last = day

    def _is_withdrawn(self, entry: Entry) -> bool:
        """A day that was built ahead goes when `days` leave it out, and a special issue when its pin goes."""
        if self._series.falls_on(entry.date) or entry.date in self._pinned:
            return False
        return self._has_new_days or entry.days == self._series.days

    def _has_puzzle_after_last_line(self, day: date) -> bool:
        """A late build makes up a missed day only if the old `days` had it too."""
        if day >= self._today:
            return self._series.falls_on(day) or day in self._pinned
        if self._dates and not is_among(day, self._ledger.entries[self._dates[-1]].days):
            return False
        return self._series.falls_on(day)

    def _has_puzzle_before_first_line(self, day: date) -> bool:
        """Either the start has moved, or the first lines were lost."""
        first = self._ledger.entries[self._dates[0]]
        if first.since and day >= first.since:
            return False
        if first.previous and day >= first.previous:
            return day == first.previous
        return is_among(day, first.days)

    def _find_missing_before(self, index: int) -> set[date]:
        """The dates of the lines that should stand just before the one at this index."""
        before = self._ledger.entries[self._dates[index - 1]]
        after = self._ledger.entries[self._dates[index]]
        latest = after.previous or after.date - _ONE_DAY
        if latest <= before.date:
            return set()
        earlier = date_range(before.date + _ONE_DAY, latest - _ONE_DAY)
        missing = [*(day for day in earlier if is_among(day, before.days)), latest]
        if after.number:  # which tells how many there are
            count = after.number - self._ledger.number(before.date) - 1
            missing = missing[-max(1, count) :]
        return set(missing)

    def _first_place(self, entry: Entry) -> Place:
        start = self._series.start
        if entry.previous or entry.since:
            return entry.place
        if start < entry.date and not self.between(start, entry.date - _ONE_DAY):
            return Place(number=1, since=start)
        return Place()

    def _place_after(self, last: date, last_number: int, day: date) -> Place:
        """The place of `day`, after the line of `last`. A puzzle between them counts, even with no line."""
        skipped = self.between(last + _ONE_DAY, day - _ONE_DAY)
        has_no_day_off = len(skipped) == (day - last).days - 1
        if has_no_day_off:
            return Place()
        return Place(number=last_number + len(skipped) + 1, previous=max([last, *skipped]))
