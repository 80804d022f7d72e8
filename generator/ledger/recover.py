"""Filling the ledgers from a built site."""

from datetime import date
from pathlib import Path
from typing import NamedTuple

from generator.content.config import Config, Today
from generator.content.dates import spans
from generator.dealing.solver import publishable
from generator.errors import Report, SetpressError
from generator.games import game_named
from generator.ledger.built import BuiltSite, Shown, ShownDays
from generator.ledger.exports import Exports
from generator.ledger.series import Ledger, load_ledger, locked, record_id
from generator.puzzles import DEFAULT_KIND, Puzzle, kind_named


class Recovered(NamedTuple):
    """Of one series."""

    days: list[date]
    disputed: list[date]  # left as they are, though the site has other boards
    backup: Path | None


def recover_days(
    config: Config, built: BuiltSite, today: Today, report: Report, *, force: bool
) -> dict[str, Recovered]:
    """Record each published puzzle that a ledger lacks, and with `force` each that it contradicts."""
    last = built.published_until(today)
    with locked(config):
        shown = {series.name: built.puzzles(series.name, last) for series in config.series}
        if not any(shown.values()):
            raise SetpressError(
                f"{built} has no puzzle of this site's series up to {last}. Name the top folder of a built "
                "site, which holds SERIES/DATE/puzzle.json."
            )
        ledgers = {series.name: load_ledger(config, series) for series in config.series}
        _check_id(config, built)
        if not force:
            _check_boards_in_common(shown, ledgers, built)
        disputed = {name: [] if force else _disputed(shown[name], ledgers[name]) for name in ledgers}
        # All are mended before any is saved, so that a damaged file changes nothing.
        mended = {name: _mend(ledgers[name], shown[name], built.folder / name, force) for name in ledgers}
        recovered = {}
        for name, ledger in ledgers.items():
            _overrule(BuiltSite(config.output).puzzles(name, last), shown[name], ledger)
            recovered[name] = Recovered(mended[name], disputed[name], ledger.save(backup=True))
            for notice in Exports(ledger, report).notices(mended[name]):
                report(notice)
            left = [day for day in built.puzzles(name, date.max) if day not in ledger.entries]
            if left:
                report(
                    f"The coming days of '{name}' aren't recovered: {spans(left)}. The next build deals them "
                    "again, so repeat any redeal of them."
                )
        record_id(config, built.id or config.id)
    for name in built.series_besides(config):
        report(
            f"{built} also holds the series '{name}'. To recover it, add [series.{name}] to {config.path}."
        )
    return recovered


def _check_id(config: Config, built: BuiltSite) -> None:
    """Where the recorded id was lost with the ledgers, the site's own output folder still has it."""
    ours = {config.id}
    if not config.given_id and not config.id_file.exists():
        ours.add(BuiltSite(config.output).id or config.id)
    if built.id and built.id not in ours:
        raise SetpressError(
            f"{built} is another site, so nothing was taken from it. Its id is '{built.id}', and this "
            f"site's is '{config.id}'. If it is yours after all, set id = \"{built.id}\" in {config.path}."
        )


def _check_boards_in_common(
    shown: dict[str, ShownDays], ledgers: dict[str, Ledger], built: BuiltSite
) -> None:
    """An id can't tell every site apart: an older release's has none, and a config can be copied."""
    agreements = [
        ledger.entries[day].has_had(puzzle.cards)
        for name, ledger in ledgers.items()
        for day, puzzle in shown[name].items()
        if puzzle and day in ledger.entries
    ]
    if agreements and not any(agreements):
        raise SetpressError(
            f"{built} and the ledger have no board in common, so it seems to be another site, and nothing "
            "was taken from it. If it is what your readers saw, add --force to replace the ledger's boards."
        )


def _disputed(shown: ShownDays, ledger: Ledger) -> list[date]:
    entries = ledger.entries
    return [
        day for day, puzzle in shown.items() if puzzle and day in entries and not puzzle.matches(entries[day])
    ]


def _mend(ledger: Ledger, shown: ShownDays, folder: Path, force: bool) -> list[date]:
    """Returns the days that it recorded. The `folder` is the series' own, in the built site."""
    missing = [day for day in shown if day not in ledger.entries]
    days = sorted([*missing, *_disputed(shown, ledger)]) if force else missing
    for day in days:
        puzzle = shown[day]
        is_missing = day not in ledger.entries
        try:
            ledger.supersede(day, _proven(puzzle), dealt_by=None)
        except SetpressError as error:
            file = folder / str(day) / "puzzle.json"
            raise SetpressError(f"{file}: {error} Fetch the file again from the deployed site.") from None
        if puzzle and is_missing:
            ledger.place(day, puzzle.place, puzzle.days)
    return days


def _overrule(local: ShownDays, deployed: ShownDays, ledger: Ledger) -> None:
    """Let the next build replace our own output's puzzles, where a copy of the deployed site has others."""
    for day, puzzle in local.items():
        live = deployed.get(day)
        if (
            puzzle
            and live
            and live.matches(ledger.entries[day])
            and not ledger.entries[day].has_had(puzzle.cards)
        ):
            ledger.allow_replacing(day, puzzle.cards)


def _proven(shown: Shown | None) -> Puzzle:
    if shown is None or not shown.sets:
        raise SetpressError("This is not a day's puzzle.")
    kind = kind_named(shown.kind or DEFAULT_KIND.name)
    game = game_named(shown.game, shown.dots)
    puzzle = publishable(kind, game, shown.cards, len(shown.sets), shown.difficulty)
    if puzzle.sets != shown.sets:
        raise SetpressError("The sets that this file lists are not the ones on its board.")
    return puzzle
