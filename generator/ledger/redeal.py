"""Replacing recorded puzzles on purpose."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from generator.content.config import Config, Series, Today
from generator.content.notes import load_notes
from generator.dealing.levels import Levels
from generator.errors import Report, SetpressError
from generator.ledger.built import BuiltSite, Shown
from generator.ledger.exports import stale_exports
from generator.ledger.schedule import Schedule
from generator.ledger.series import Entry, board_digest, load_ledger, locked
from generator.puzzles import Puzzle


@dataclass(frozen=True)
class Redealt:
    days: list[date]
    first: Puzzle | None
    ledger: Path
    backup: Path


def redeal(
    config: Config,
    series: Series,
    span: tuple[date, date | None],
    levels: Levels | None,
    today: Today,
    report: Report,
    *,
    force: bool,
) -> Redealt:
    """Replace the recorded puzzles of a span, which may be open-ended. `levels` overrule the series' own."""
    first, last = span
    built = BuiltSite(config.output)
    published = built.published_until(today)
    if last and last < first:
        raise SetpressError(
            f"--to {last} is before the first day to redeal, {first}. Give an earlier --from."
        )
    if first <= published and not force:
        raise SetpressError(
            f"Puzzles up to {published} are published, and readers may have solved them. "
            f"Start from {published + timedelta(1)}, or add --force."
        )
    all_notes, _attachments = load_notes(config, report)
    notes = all_notes[series.name]
    with locked(config):
        ledger = load_ledger(config, series)
        before = dict(ledger.entries)
        days = [day for day in sorted(before) if first <= day <= (last or date.max)]
        if last and not days:
            ledger.check_recorded([_first_puzzle_day(series, first, last)])
        replaced = Schedule(config, series, ledger, notes, report).redeal(days, levels)
        shown = built.puzzles(series.name, published)
        for day in replaced:
            if day <= published:
                ledger.allow_replacing(day, _given_up(before[day], shown.get(day)))
        ledger.save(backup=True)
        for notice in stale_exports(ledger, replaced):
            report(notice)
    first_puzzle = ledger.puzzle(replaced[0]) if replaced else None
    return Redealt(replaced, first_puzzle, ledger.path, ledger.backup)


def _first_puzzle_day(series: Series, first: date, last: date) -> date:
    day = first if series.falls_on(first) else series.next_date(first)
    if day > last:
        raise SetpressError(f"{first} is a day off for '{series.name}'. Its next puzzle is on {day}.")
    return day


def _given_up(entry: Entry, shown: Shown | None) -> set[str]:
    """The digests of each board that readers may have seen on a day. The next build may replace those."""
    digests = {*entry.replaces, board_digest(entry.cards)}
    if shown:
        digests.add(board_digest(shown.cards))
    return digests
