"""What a build would do to the published days of one series. `guard` has the rules."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from generator.content.config import Today
from generator.ledger.built import BuiltSite
from generator.ledger.entry import board_digest
from generator.ledger.schedule import Schedule
from generator.ledger.series import Ledger, read_ledger


class SeriesGuard:
    def __init__(self, schedule: Schedule, built: BuiltSite, today: Today, deployed: Path | None) -> None:
        self.schedule = schedule
        self.name = schedule.series.name
        self._ledger = schedule.ledger
        self._built = built
        self._folder = built.key_for(schedule.config)
        self._today = today.date
        self._published = built.published_until(today)
        self._deployed = read_ledger(deployed / self._ledger.path.name) if deployed else None
        self.shown = {day: each for day, each in built.puzzles(self.name, self._published).items() if each}

        dealt = [
            day for day in schedule.days if day <= self._published and day not in self._ledger.dates_read
        ]
        self.unrecorded = [day for day in dealt if not self._is_surely_new(day)]
        # Each reason why some days would get another board, with those days.
        self.changes = {reason: sorted(days) for reason, days in self._changes(dealt) if days}
        self.renumbered = self._first_day_after(dealt)

    def go_ahead(self) -> list[date]:
        """Note in the ledger that the build is made, with its changes. Returns the days of those."""
        changed = sorted(
            {day for days in self.changes.values() for day in days}.union(self.schedule.late_pins)
        )
        for day in self._ledger.entries.keys() & changed:
            self._ledger.allow_replacing(day, self.shown[day].cards if day in self.shown else None)
        self._ledger.note_building(self._published, self._folder)
        return changed

    def _is_surely_new(self, day: date) -> bool:
        if day in self.shown:
            return False
        if self._deployed:
            return day not in self._deployed.entries
        is_first_ever = day == self.schedule.days[0] and all(day < other for other in self._ledger.dates_read)
        return (is_first_ever and day == self._today == self._published) or self._built.was_built_before(day)

    def _changes(self, dealt: list[date]) -> Iterator[tuple[str, list[date]]]:
        ledger = self._ledger
        unbuilt = [day for day in ledger.entries if self._was_redealt_late(day)]
        yield "redealt, but not built before the day came", unbuilt

        explained = {*unbuilt, *self.schedule.late_pins}
        disputed = [day for day in self.shown if day not in explained and not self._may_follow_site(day)]
        for day in ledger.dates_read.intersection(disputed):
            ledger.puzzle(day)  # raises a more exact error if the line is damaged
        yield f"{self._built} and the ledger disagree", disputed

        gaps = [day for day in dealt if day not in self.shown and self.schedule.timetable.is_lost(day)]
        yield f"{ledger.path} has a gap there", gaps

        if self._deployed:
            deployed = self._deployed
            days = deployed.entries.keys() - self.schedule.late_pins.keys()
            changed = [day for day in days if not self._may_follow_deployment(deployed, day)]
            yield "the ledger has lost or changed the lines of the last deployment", changed

    def _was_redealt_late(self, day: date) -> bool:
        entry = self._ledger.entries[day]
        if not entry.unbuilt or day > self._published:
            return False
        return not (day in self.shown and self.shown[day].matches(entry))

    def _may_follow_site(self, day: date) -> bool:
        """A site is only out of date if the same folder, on another machine, got the new board in time."""
        entry = self._ledger.entries.get(day)
        shown = self.shown[day]
        if entry is None:
            return False
        digest = board_digest(shown.cards)
        is_out_of_date = digest in entry.was and entry.built_in == self._folder
        return shown.matches(entry) or digest in entry.replaces or is_out_of_date

    def _may_follow_deployment(self, deployed: Ledger, day: date) -> bool:
        """A deployment is never out of date, so only a forced change may follow it."""
        entry = self._ledger.entries.get(day)
        if entry is None:  # which is right for a coming day that has become a day off
            return day > self._published
        if day not in self._ledger.dates_read:
            return False
        before = deployed.entries[day]
        return (
            day > self._published
            or before.is_same_puzzle(entry)
            or board_digest(before.cards) in entry.replaces
        )

    def _first_day_after(self, dealt: list[date]) -> date | None:
        """The day that was No. 1, if the build would put others before it."""
        first = min([*self._ledger.dates_read, *self.shown], default=date.max)
        if dealt and dealt[0] < first <= self._published and first in self._ledger.entries:
            return first
        return None
