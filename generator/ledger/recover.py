"""Making the ledgers agree with a built site."""

from datetime import date

from generator.content.config import Config, Today
from generator.dealing.solver import publishable
from generator.errors import Report, SetpressError
from generator.games import game_named
from generator.ledger.built import BuiltSite, Shown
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
        recovered = {name: _mend(ledgers[name], shown[name], built, name) for name in ledgers}
        for name, ledger in ledgers.items():
            # Where DIR is a copy of the deployed site, our own output is what has to give way.
            for day, ours in BuiltSite(config.output).puzzles(name, last).items():
                if ours and shown[name].get(day) and not ours.matches(ledger.entries[day]):
                    ledger.allow_replacing(day, {board_digest(ours.cards)})
            ledger.save(backup=True)
            for notice in stale_exports(ledger, recovered[name]):
                report(notice)
    for name in built.series_besides(config):
        report(f"{built} also holds '{name}'. To recover it, add [series.{name}] to {config.path}.")
    return {name: days for name, days in recovered.items() if days}


def _mend(ledger: Ledger, shown: dict[date, Shown | None], built: BuiltSite, series: str) -> list[date]:
    days = []
    for day, puzzle in shown.items():
        entry = ledger.entries.get(day)
        if entry and (puzzle is None or puzzle.matches(entry)):
            continue
        try:
            ledger.record(day, _proven(puzzle), None)
        except SetpressError as error:
            file = built.folder / series / str(day) / "puzzle.json"
            raise SetpressError(f"{file}: {error} Fetch it again from the deployed site.") from None
        days.append(day)
    return days


def _proven(shown: Shown | None) -> Puzzle:
    if shown is None or not shown.sets:
        raise SetpressError("This is not a day's puzzle.")
    puzzle = publishable(
        kind_named(shown.kind or DEFAULT_KIND.name),
        game_named(shown.game, shown.dots),
        shown.cards,
        len(shown.sets),
        shown.difficulty,
    )
    if puzzle.sets != shown.sets:
        raise SetpressError("Its sets are not the ones on its board.")
    return puzzle
