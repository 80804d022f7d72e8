"""Replacing recorded puzzles on purpose."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from generator.content.config import Config, Series, Today
from generator.content.dates import spans
from generator.content.notes import load_notes
from generator.content.seed import Seed
from generator.dealing.levels import Levels
from generator.errors import Report, SetpressError
from generator.ledger.built import BuiltSite
from generator.ledger.exports import Exports
from generator.ledger.schedule import Schedule
from generator.ledger.series import Ledger, load_ledger, locked
from generator.puzzles import Puzzle


@dataclass(frozen=True)
class Redealt:
    days: list[date]
    first: Puzzle | None
    ledger: Path
    backup: Path | None


def redeal_days(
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
        days = [day for day in sorted(ledger.entries) if first <= day <= (last or date.max)]
        if last and not days:
            ledger.check_recorded([_first_puzzle_day(series, first, last)])
        seed = Seed(config)
        schedule = Schedule(config, series, ledger, notes, report, seed=seed.text)
        if not force:
            _check_not_exported([day for day in days if not schedule.is_pinned(day)], ledger)
        replaced = schedule.redeal(days, levels)
        shown = built.puzzles(series.name, published)
        for day in replaced:
            if day <= published:
                on_site = shown.get(day)
                ledger.allow_replacing(day, on_site.cards if on_site else None)
        seed.save()
        backup = ledger.save(backup=True)
        for notice in schedule.exports.notices(replaced):
            report(notice)
    first_puzzle = ledger.puzzle(replaced[0]) if replaced else None
    return Redealt(replaced, first_puzzle, ledger.path, backup)


def _first_puzzle_day(series: Series, first: date, last: date) -> date:
    day = first if series.falls_on(first) else series.next_date(first)
    if day > last:
        raise SetpressError(f"{first} is a day off for '{series.name}'. Its next puzzle is on {day}.")
    return day


def _check_not_exported(days: list[date], ledger: Ledger) -> None:
    exported = sorted(Exports(ledger).in_print().intersection(days))
    if exported:
        raise SetpressError(
            f"The puzzles of {spans(exported)} were exported for print, so they count as published. "
            f"Add '--from {exported[-1] + timedelta(1)}' to redeal only the later days, or add --force."
        )
