"""A whole build: gather the edition, make the parts that changed, record the ledger, publish."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from functools import partial
from pathlib import Path

from generator.art.theme import Theme
from generator.content.config import Config
from generator.content.document import Report
from generator.content.edition import Edition, Run, gather
from generator.content.ledger import locked
from generator.errors import SetpressError, counted
from generator.puzzles.verifier import WrongPuzzle
from generator.web.assets import collect_assets
from generator.web.output import Record, Staging, check_apart, open_output
from generator.web.parts import Part, parts_of, site_of
from generator.web.press import Press
from generator.web.stamps import stamper
from generator.workers import Workers


@dataclass(frozen=True)
class Tally:
    puzzles: int
    written: int
    deleted: int


@dataclass(frozen=True)
class Builder:
    config: Config
    theme: Theme
    today: date
    workers: Workers
    report: Report

    def build(self, folder: Path) -> Tally:
        check_apart(folder, [self.config.content, self.config.root / "themes", *self.theme.folders])
        self.config.check_length(self.today)
        with locked(self.config):
            return self._write(folder, record=True)

    def preview(self, folder: Path) -> Tally:
        """Like `build`, but new puzzles aren't recorded."""
        return self._write(folder, record=False)

    def check(self) -> int:
        """Make the whole site in memory and prove every recorded puzzle. Returns how many there are."""
        edition, press, parts = self._plan()
        for _ in self.workers.map(partial(_try_out, press), parts, "Checking"):
            pass
        press.templates.check()
        for run in edition.runs:
            for day in run.ledger.entries.keys() - run.days:
                run.ledger.puzzle(day)
        return sum(len(run.ledger.entries) for run in edition.runs)

    def _plan(self) -> tuple[Edition, Press, list[Part]]:
        asset_paths, assets = collect_assets(self.theme, self.config)
        edition = gather(self.config, self.today, self.workers, self.report)
        site = site_of(edition, asset_paths)
        return edition, Press(site, self.theme), parts_of(edition, site, assets)

    def _write(self, folder: Path, *, record: bool) -> Tally:
        edition, press, parts = self._plan()
        stamps = list(map(stamper(press.site, self.theme), parts))
        with open_output(folder) as output:
            records = {stamp: found for stamp in stamps if (found := output.current(stamp))}
            due = {stamp: part for stamp, part in zip(stamps, parts, strict=True) if stamp not in records}
            staged: list[str] = []
            task = partial(_stage, press, output.staging)
            with closing(self.workers.map(task, list(due.values()), "Writing")) as results:
                for stamp, (sizes, changed) in zip(due, results, strict=True):
                    records[stamp] = Record(stamp, sizes)
                    staged += changed
            replaced = set(filter(output.owns, staged))
            if record:  # before any reader can see a puzzle, the ledger has it
                for run in edition.runs:
                    self._warn_of_lost_lines(run, replaced)
                    run.ledger.save()
            deleted = output.commit([records[stamp] for stamp in stamps], staged)
        return Tally(sum(len(run.days) for run in edition.runs), len(staged), deleted)

    def _warn_of_lost_lines(self, run: Run, replaced: set[str]) -> None:
        """The ledger is our only memory, but the last build's files can show that it has been lost."""
        fresh = {day: f"{run.series.name}/{day}/puzzle.json" for day in run.days if run.ledger.is_new(day)}
        lost = [day for day, path in fresh.items() if day <= self.today and path in replaced]
        if lost:
            self.report(
                f"Warning: {counted(len(lost), 'published puzzle')} changed, from {lost[0]} on, because "
                f"{run.ledger.path} had no line for them. Unless you meant that, restore the ledger "
                "and build again before you deploy."
            )


def _files(press: Press, part: Part) -> Iterator[tuple[str, bytes]]:
    try:
        yield from zip(part.paths, part.make(press, *part.inputs), strict=True)
    except WrongPuzzle as error:
        raise SetpressError(f"{part.source}: {error}") from None


def _stage(press: Press, staging: Staging, part: Part) -> tuple[dict[str, int], list[str]]:
    files = dict(_files(press, part))
    changed = [path for path, data in files.items() if staging.put(path, data)]
    return {path: len(data) for path, data in files.items()}, changed


def _try_out(press: Press, part: Part) -> int:
    return len(list(_files(press, part)))
