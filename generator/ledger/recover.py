"""Making the ledgers agree with a built site."""

from datetime import date

from generator.content.config import Config, Series, Today
from generator.content.dates import spans
from generator.dealing.solver import publishable
from generator.errors import Report, SetpressError
from generator.games import game_named
from generator.ledger.built import BuiltSite, Shown, ShownDays
from generator.ledger.exports import stale_exports
from generator.ledger.series import Ledger, board_digest, load_ledger, locked
from generator.puzzles import DEFAULT_KIND, Puzzle, kind_named


def recover(config: Config, built: BuiltSite, today: Today, report: Report) -> dict[str, list[date]]:
    """Record each published puzzle that a ledger lacks or contradicts. Returns their dates, by series."""
    last = built.published_until(today)
    with locked(config):
        shown = {series.name: built.puzzles(series.name, last) for series in config.series}
        if not any(shown.values()):
            raise SetpressError(
                f"{built} has no puzzle of this site's series up to {last}. Name the top folder of a built "
                "site, which holds SERIES/DATE/puzzle.json."
            )
        ledgers = {series.name: load_ledger(config, series) for series in config.series}
        # All are mended before any is saved, so that a damaged file changes nothing.
        recovered = {
            each.name: _mend(ledgers[each.name], shown[each.name], built, each) for each in config.series
        }
        for name, ledger in ledgers.items():
            _overrule(BuiltSite(config.output).puzzles(name, last), shown[name], ledger)
            ledger.save(backup=True)
            for notice in stale_exports(ledger, recovered[name]):
                report(notice)
            left = [day for day in built.puzzles(name, date.max) if day not in ledger.entries]
            if left:
                report(
                    f"The coming days of '{name}' aren't recovered: {spans(left)}. The next build deals them "
                    "again, so repeat any redeal of them."
                )
    for name in built.series_besides(config):
        report(
            f"{built} also holds the series '{name}'. To recover it, add [series.{name}] to {config.path}."
        )
    return {name: days for name, days in recovered.items() if days}


def _mend(ledger: Ledger, shown: ShownDays, built: BuiltSite, series: Series) -> list[date]:
    """Returns the days that it recorded."""
    days = []
    for day, puzzle in shown.items():
        entry = ledger.entries.get(day)
        if entry and (puzzle is None or puzzle.matches(entry)):
            continue
        try:
            ledger.record(day, _proven(puzzle), dealt_by=None)
        except SetpressError as error:
            file = built.folder / series.name / str(day) / "puzzle.json"
            raise SetpressError(f"{file}: {error} Fetch the file again from the deployed site.") from None
        if puzzle and entry is None:
            ledger.place(day, puzzle.place, puzzle.days)
        days.append(day)
    return days


def _overrule(local: ShownDays, deployed: ShownDays, ledger: Ledger) -> None:
    """Let the next build replace our own output's puzzles, where a copy of the deployed site has others."""
    for day, puzzle in local.items():
        if puzzle and deployed.get(day) and not puzzle.matches(ledger.entries[day]):
            ledger.allow_replacing(day, {board_digest(puzzle.cards)})


def _proven(shown: Shown | None) -> Puzzle:
    if shown is None or not shown.sets:
        raise SetpressError("This is not a day's puzzle.")
    kind = kind_named(shown.kind or DEFAULT_KIND.name)
    game = game_named(shown.game, shown.dots)
    puzzle = publishable(kind, game, shown.cards, len(shown.sets), shown.difficulty)
    if puzzle.sets != shown.sets:
        raise SetpressError("The sets that this file lists are not the ones on its board.")
    return puzzle
