"""Replacing recorded puzzles on purpose."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from generator.content.config import Config, Series, Today
from generator.content.notes import load_notes, without_drafts
from generator.dealing.levels import Levels
from generator.errors import Report, SetpressError
from generator.ledger.built import BuiltSite
from generator.ledger.exports import stale_exports
from generator.ledger.schedule import Schedule
from generator.ledger.series import board_digest, load_ledger, locked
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
    notes = without_drafts(load_notes(config, report)[0][series.name])
    with locked(config):
        ledger = load_ledger(config, series)
        before, shown = dict(ledger.entries), built.puzzles(series.name, published)
        days = [day for day in sorted(before) if first <= day <= (last or day)]
        replaced = Schedule(config, series, ledger, notes, report).redeal(days, levels)
        for day in (day for day in replaced if day <= published):
            boards = (puzzle.cards for puzzle in (before[day], shown.get(day)) if puzzle)
            ledger.allow_replacing(day, {*before[day].replaces, *map(board_digest, boards)})
        ledger.save(backup=True)
        for notice in stale_exports(ledger, replaced):
            report(notice)
    return Redealt(replaced, ledger.puzzle(replaced[0]) if replaced else None, ledger.path, ledger.backup)
