"""A series' recorded puzzles, for print."""

from datetime import date
from functools import cached_property

from generator.content.config import Config, Series
from generator.content.dates import date_range
from generator.content.notes import Notes, published_notes, shapes_on
from generator.errors import Report, SetpressError
from generator.language.wording import Wording
from generator.ledger.pins import new_pins
from generator.ledger.series import load_ledger
from generator.paper.book.model import Item, check_count


class Archive:
    def __init__(self, config: Config, series: Series, today: date) -> None:
        self.config = config
        self.series = series
        self.ledger = load_ledger(config, series)
        self._today = today

    def days(self, first: date | None, last: date | None) -> list[date]:
        """By default, from the series' start to its newest published puzzle."""
        series = self.series
        published = [day for day in self.ledger.entries if day <= self._today and series.covers(day)]
        first = first or series.start
        last = last or max(published, default=first)
        if last < first:
            raise SetpressError(f"The last day, {last}, is before the first, {first}. Check 'from' and 'to'.")
        series.check_covers(first)
        series.check_covers(last)
        check_count((last - first).days + 1)
        return date_range(first, last)

    def items(self, days: list[date], wording: Wording, shapes: str | None) -> list[Item]:
        """With no `shapes`, each day has those that it was published in."""
        self.ledger.check_recorded(days)
        notes = self._notes
        base_url = self.config.base_url
        return [
            Item(
                self.ledger.puzzle(day),
                date=wording.date(day, "short"),
                title=notes[day].text("title") if day in notes else "",
                url=f"{base_url}{self.series.name}/{day}/" if base_url else None,
                shapes=shapes or self.shapes_on(day),
            )
            for day in days
        ]

    def shapes_on(self, day: date) -> str:
        return shapes_on(self.series, self._notes.get(day))

    def warn_of_spoilers(self, days: list[date], report: Report) -> None:
        if days[-1] > self._today:
            report(f"The puzzles after {self._today} aren't published yet, and this gives them away.")

    def warn_of_new_pins(self, days: list[date], report: Report) -> None:
        notes = {day: self._notes[day] for day in days if day in self._notes}
        for day in new_pins(self.series, notes, self.ledger):
            report(
                f"{notes[day].path} pins another board for {day} than the ledger has yet. To print that one, "
                "run 'setpress build' and then export again."
            )

    @cached_property
    def _notes(self) -> Notes:
        return published_notes(self.config, self.series)
