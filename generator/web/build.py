"""A whole build: gather the edition, make the parts that changed, record the ledger, publish."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from generator.art.theme import Theme
from generator.content.built import DATES, BuiltSite
from generator.content.config import Config, Today
from generator.content.document import Report
from generator.content.edition import Edition, gather
from generator.content.ledger import locked
from generator.content.permanence import check_clock, check_published
from generator.content.workflow import check_schedule
from generator.errors import SetpressError
from generator.puzzles.verifier import WrongPuzzle
from generator.web.assets import collect_assets
from generator.web.output import Record, Staging, check_apart, open_output
from generator.web.parts import Part, parts_of, prose_of, site_of
from generator.web.press import Press, copied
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
    today: Today
    workers: Workers
    report: Report

    def build(self, folder: Path, *, force: bool = False) -> Tally:
        check_apart(folder, [self.config.content, self.config.root / "themes", *self.theme.folders])
        self.config.check_length(self.today.date)  # before the lock file is made
        with locked(self.config):
            built = BuiltSite(folder)
            edition = self._guarded_edition(built, force=force)
            press, parts = self._plan(edition)
            for problem in _faults(press, edition, drafts=False):
                self.report(f"{problem} Until then, the build that publishes this note will fail.")
            dates = built.dates_after(self.config, self.today)
            parts.append(Part((DATES,), partial(copied, dates), (dates,)))
            return self._write(edition, press, parts, folder, record=True, force=force)

    def preview(self, folder: Path) -> Tally:
        """Like `build`, but with the drafts, and new puzzles aren't recorded."""
        edition = gather(self.config, self.today.date, self.workers, self.report, drafts=True, force=False)
        return self._write(edition, *self._plan(edition), folder, record=False)

    def check(self, folder: Path) -> int:
        """Do in memory what a build into `folder` would, and prove every puzzle. Returns how many."""
        edition = self._guarded_edition(BuiltSite(folder), force=False)
        press, parts = self._plan(edition)
        for _ in self.workers.map(partial(_try_out, press), parts, "Checking"):
            pass
        press.templates.check()
        if problems := _faults(press, edition, drafts=False):
            raise SetpressError("\n".join(problems))
        for problem in _faults(press, edition, drafts=True):
            self.report(f"In a draft: {problem}")
        for run in edition.runs:
            for day in run.ledger.entries.keys() - run.days:
                run.ledger.puzzle(day)
        return sum(len(run.ledger.entries) for run in edition.runs)

    def _guarded_edition(self, built: BuiltSite, *, force: bool) -> Edition:
        check_clock(built, self.today, self.report, force=force)
        edition = gather(self.config, self.today.date, self.workers, self.report, drafts=False, force=force)
        check_published(edition, built, self.today, self.report, force=force)
        check_schedule(self.config, self.today.date.year, self.report)
        return edition

    def _plan(self, edition: Edition) -> tuple[Press, list[Part]]:
        asset_paths, assets = collect_assets(self.theme, self.config)
        site = site_of(edition, asset_paths)
        return Press(site, self.theme), parts_of(edition, site, assets)

    def _write(
        self,
        edition: Edition,
        press: Press,
        parts: list[Part],
        folder: Path,
        *,
        record: bool,
        force: bool = False,
    ) -> Tally:
        stamps = list(map(stamper(press.site, self.theme), parts))
        with open_output(folder, {path for part in parts for path in part.paths}) as output:
            records = {stamp: found for stamp in stamps if (found := output.current(stamp))}
            due = {stamp: part for stamp, part in zip(stamps, parts, strict=True) if stamp not in records}
            staged: list[str] = []
            task = partial(_stage, press, output.staging)
            with closing(self.workers.map(task, list(due.values()), "Writing")) as results:
                for stamp, (sizes, changed) in zip(due, results, strict=True):
                    records[stamp] = Record(stamp, sizes)
                    staged += changed
            if record:  # before any reader can see a puzzle, the ledger has it
                for run in edition.runs:
                    run.ledger.save(backup=force)
            deleted = output.commit([records[stamp] for stamp in stamps], staged)
        return Tally(sum(len(run.days) for run in edition.runs), len(staged), deleted)


def _faults(press: Press, edition: Edition, *, drafts: bool) -> list[str]:
    """What is wrong with the drafts, or with the notes that wait for their day."""
    faults = []
    for document in edition.waiting:
        try:
            if document.is_draft == drafts:
                press.html(prose_of(edition, document, ""), "")
        except SetpressError as error:
            faults.append(str(error))
    return faults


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
