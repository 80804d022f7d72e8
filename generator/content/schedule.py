"""Bringing a series' ledger up to date: the ledger wins, then pins, and the dealer fills the rest."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from hashlib import sha256

from generator.chance import Chance
from generator.content.config import Config, Series
from generator.content.dates import date_range
from generator.content.document import Report
from generator.content.ledger import Ledger
from generator.content.notes import Notes
from generator.content.pins import PINNED, new_pins, pin_place
from generator.dealing.dealer import check_levels, deal_within, levels_of
from generator.dealing.levels import ALL, ANY, Levels, levels_key
from generator.dealing.supply import boards_left
from generator.errors import SetpressError
from generator.games.board import fingerprint
from generator.puzzles import Puzzle
from generator.workers import Workers

_WARNING_TIME = timedelta(366)


class Schedule:
    """One series' ledger, changed in memory only. Saving it is up to the caller."""

    def __init__(self, config: Config, series: Series, ledger: Ledger, notes: Notes, report: Report) -> None:
        self.config, self.series, self.ledger, self.notes = config, series, ledger, notes
        self.days: list[date] = []  # to publish, once filled: from the start to a few days after today
        self._report = report
        self._dealt_by = _settings_digest(config.seed, series)

    def fill(self, today: date, workers: Workers, *, force: bool) -> None:
        """Record whatever is missing. If forced, any pin applies."""
        series, entries = self.series, self.ledger.entries
        last = self.config.last_due(series, today)
        due = date_range(series.start, last)
        if series.covers(max(today, series.start)) or any(day not in entries for day in due):
            series = self._dealable()
        if entries and min(entries) <= today < series.start:
            self._report(
                f"Series '{series.name}' starts on {series.start}, so its earlier puzzles are unpublished."
            )
        taken = self._apply_pins(today, last, force=force)
        self._announce_new_settings(today)
        missing = [day for day in due if day not in entries]
        # Workers deal as if nothing were taken. A clash is dealt again here, which gives the very
        # board that dealing one day after another would have given.
        offers = workers.map(partial(_deal, self.config.seed, series), missing, f"Dealing {series.name}")
        for day, offer in zip(missing, offers, strict=True):
            if offer and fingerprint(offer.cards) in taken:
                offer = _deal(self.config.seed, series, day, taken)
            if offer is None:
                self._report(
                    f"Series '{series.name}' has used every board, so it has none for {day} and ends."
                )
                break
            self.ledger.record(day, offer, self._dealt_by)
            taken.add(fingerprint(offer.cards))
        else:
            self._announce_last_board(series, last, taken)
        self.days = [day for day in due if day in entries]

    def redeal(self, days: list[date], levels: Levels | None) -> list[date]:
        """Replace the recorded puzzles of `days`, but for pinned ones. Returns the dates replaced."""
        series = self._dealable() if levels is None else replace(self.series, levels=levels)
        check_levels(series.request, series.levels)
        entries = self.ledger.entries
        taken = {fingerprint(entry.cards) for entry in entries.values()}
        replaced = []
        for day in days:
            if self._is_pinned(day):
                self._report(f"{day} keeps the board that {self.notes[day].path} pins.")
                continue
            # With the old board in the key, a second redeal doesn't bring back the first board.
            puzzle = _deal(self.config.seed, series, day, taken, *entries[day].cards)
            if puzzle is None:
                raise SetpressError(
                    f"Series '{self.series.name}' has no unused board for {day}. Redeal fewer days."
                )
            self.ledger.record(day, puzzle, self._dealt_by)
            taken.add(fingerprint(puzzle.cards))
            replaced.append(day)
        return replaced

    def _is_pinned(self, day: date) -> bool:
        return day in self.notes and "cards" in self.notes[day].fields

    def _redeal_advice(self, day: date) -> str:
        return f"'setpress redeal {self.series.name} --from {day} --to {day}' gives that day another"

    def _dealable(self) -> Series:
        """A level with no boards is refused; but a series that has been running at it takes the nearest."""
        series = self.series
        try:
            check_levels(series.request, series.levels)
        except SetpressError as error:
            message = f"{self.config.path}, series.{series.name}: {error}"
            if all(entry.dealt_by != self._dealt_by for entry in self.ledger.entries.values()):
                raise SetpressError(message) from None
            nearest = min(levels_of(series.request), key=lambda level: abs(level - series.levels[0]))
            self._report(f"{message} Until then it gets {nearest}.")
            return replace(series, levels=range(nearest, nearest + 1))
        return series

    def _apply_pins(self, today: date, last: date, *, force: bool) -> set[str]:
        """Record the pins that are due. Returns every board that is recorded or pinned."""
        pins = new_pins(self.series, self.notes, self.ledger, date.min if force else today)
        boards = {day: entry.cards for day, entry in sorted(self.ledger.entries.items()) if day not in pins}
        first_use: dict[str, date] = {}
        for day, board in (boards | {day: puzzle.cards for day, puzzle in pins.items()}).items():
            if (first := first_use.setdefault(fingerprint(board), day)) != day:
                raise self._repeat_error(first, day, today, is_pin=day in pins)
        for day in boards:
            if day > today and self.ledger.entries[day].dealt_by == PINNED and not self._is_pinned(day):
                self._report(
                    f"{day} keeps its pinned board, though the pin is gone. {self._redeal_advice(day)}."
                )
        for day, puzzle in pins.items():
            if day <= last or day in self.ledger.entries:
                self.ledger.record(day, puzzle, PINNED)
        return set(first_use)

    def _repeat_error(self, first: date, day: date, today: date, *, is_pin: bool) -> SetpressError:
        if is_pin:
            where, fix = (
                pin_place(self.notes[day]),
                self._redeal_advice(first) if first > today else "Change a card",
            )
        else:
            where, fix = self.ledger.where(day), self._redeal_advice(day)
        return SetpressError(f"{where}: this is the board of {first}, and a series never repeats one. {fix}.")

    def _announce_new_settings(self, today: date) -> None:
        dealt = {
            day: e.dealt_by for day, e in self.ledger.entries.items() if e.dealt_by not in (None, PINNED)
        }
        older = [day for day, dealt_by in dealt.items() if dealt_by != self._dealt_by]
        if older and (max(older) > today or max(older) == max(dealt)):
            first = max(older)
            while first in self.ledger.entries:
                first += timedelta(1)
            if self.series.covers(first):
                self._report(
                    f"Series '{self.series.name}' has a new seed or settings. Recorded puzzles stay as they "
                    f"are, so the change shows from {first}. To apply it sooner, run "
                    f"'setpress redeal {self.series.name}'."
                )

    def _announce_last_board(self, series: Series, last: date, taken: set[str]) -> None:
        level = series.levels[0] if len(series.levels) == 1 else None
        coming = date_range(max(series.start, last + timedelta(1)), last + _WARNING_TIME)
        open_days = [day for day in coming if series.covers(day) and day not in self.ledger.entries]
        if (left := boards_left(series.request, level, taken, len(open_days))) < len(open_days):
            self._report(
                f"Series '{series.name}' will run out of boards: its last puzzle is on "
                f"{open_days[left] - timedelta(1)}. Give it more cards or other settings to keep it going."
            )


def _settings_digest(seed: str, series: Series) -> str:
    """A line's `dealt_by`. The text is spelled as in 1.0, so that an upgrade isn't taken for new settings."""
    level = levels_key(series.levels) if series.levels not in (ANY, ALL) else None
    is_ramp = series.levels == ALL
    settings = f"{seed}\n{series.request.key}\n{level}\n{is_ramp}"
    return sha256(settings.encode()).hexdigest()[:8]


def _deal(seed: str, series: Series, day: date, taken: Collection[str] = (), *salt: str) -> Puzzle | None:
    level = series.level_on(day)
    chance = Chance(seed, series.name, day, series.request.key, level, *salt)
    return deal_within(series.request, series.levels, level, chance, taken)
