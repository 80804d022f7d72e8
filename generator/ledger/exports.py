"""The boards that were exported for print. What is printed is published, whatever the ledger says later.

`SERIES.exported` lies beside the ledger and has lines of the same form, one for each day's latest export.
"""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from generator.content.dates import spans
from generator.errors import Report, SetpressError
from generator.ledger.series import Ledger, Remedies, board_digest, read_ledger
from generator.puzzles import Puzzle

_ONE_DAY = timedelta(1)
_REMEDIES = Remedies(
    damaged="Restore the line from version control or a backup; or delete it, and export its day again.",
    which_board="the one that was printed",
)


class Numbered(NamedTuple):
    day: date
    number: int
    puzzle: Puzzle


class Exports:
    """One series' record, changed in memory only. Saving it is up to the caller."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self.record = read_ledger(ledger.path.with_suffix(".exported"), _REMEDIES)

    def add(self, days: list[date], report: Report) -> None:
        """Record that these days, which follow one another, go to print as the ledger has them."""
        following = days[-1] + _ONE_DAY
        if self._solves_another(following):
            report(
                f"The column that was exported for {following} has the solution of an earlier board of "
                f"{days[-1]}. Export again: {self._command(following, following)}."
            )
        for day, number in self._ledger.numbered(days).items():
            eve = day - _ONE_DAY
            solved = self.record.entries.get(eve) or self._ledger.entries.get(eve)
            self.record.record(day, self._ledger.puzzle(day), None)
            self.record.note_printing(day, number, board_digest(solved.cards) if solved else None)

    def printed_on(self, day: date) -> Numbered:
        """A day's puzzle as it was last exported."""
        number = self.record.entries[day].number or self._ledger.number(day)
        return Numbered(day, number, self.record.puzzle(day))

    def before(self, day: date, start: date, report: Report) -> Numbered | None:
        """The puzzle whose solution belongs in the column of `day`, in a series that has this `start`."""
        eve = day - _ONE_DAY
        if self._is_stale(eve):
            report(
                f"The column of {day} has the solution of the board that was exported for {eve}, which the "
                f"site no longer has. If that board wasn't printed, run {self._command(eve, day)}."
            )
        if eve in self.record.entries:
            return self.printed_on(eve)
        if eve in self._ledger.entries:
            return Numbered(eve, self._ledger.number(eve), self._ledger.puzzle(eve))
        if eve >= start:
            report(
                f"{self._ledger.path} has no puzzle for {eve}, so the column of {day} has no solution. "
                "Restore that line or run 'setpress recover', and export again."
            )
        return None

    def stale_notice(self, days: Iterable[date]) -> str | None:
        """About the exported columns that have another board or solution for `days` than the ledger has."""
        stale = set()
        for day in days if self.record.entries else ():
            if self._is_stale(day):
                stale.add(day)
            if self._solves_another(day + _ONE_DAY):
                stale.add(day + _ONE_DAY)
        if not stale:
            return None
        return (
            f"The site and the columns of '{self._series}' that were exported for {spans(sorted(stale))} "
            f"now disagree. Export again: {self._command(min(stale), max(stale))}. Until then, each new "
            "column has the solution of the board that was exported for the day before."
        )

    @property
    def _series(self) -> str:
        return self._ledger.path.stem

    def _is_stale(self, day: date) -> bool:
        exported = self.record.entries.get(day)
        recorded = self._ledger.entries.get(day)
        return bool(exported and recorded and not exported.is_same_puzzle(recorded))

    def _solves_another(self, day: date) -> bool:
        """Whether the column that was exported for `day` solves a board that the ledger has given up."""
        exported = self.record.entries.get(day)
        eve = self._ledger.entries.get(day - _ONE_DAY)
        return bool(exported and eve and exported.solves not in (None, board_digest(eve.cards)))

    def _command(self, first: date, last: date) -> str:
        return f"'setpress export {self._series} --from {first} --to {last} -o DIR'"


def stale_exports(ledger: Ledger, days: Iterable[date]) -> list[str]:
    """Notices, for a command that changes these days. A fault in the record mustn't stop the site."""
    try:
        notice = Exports(ledger).stale_notice(days)
    except SetpressError as error:
        notice = str(error)
    return [notice] if notice else []
