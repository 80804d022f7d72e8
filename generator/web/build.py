"""A whole build: gather the content, make the targets that changed, record the ledger, publish."""

import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from generator.art.theme import Theme
from generator.art.theme_checks import oversights
from generator.content.config import Config, Today
from generator.content.starters.workflow import check_schedule
from generator.errors import Report, SetpressError
from generator.ledger.built import DATES, BuiltSite
from generator.ledger.gather import gather
from generator.ledger.guard import Guard
from generator.ledger.series import locked
from generator.web.digests import digester
from generator.web.output import Output, Record, Staging, check_apart, open_output
from generator.web.plan import Plan, plan_of
from generator.web.renderer import Renderer
from generator.web.targets import Ready, Target
from generator.web.targets.sitemap import without_robots
from generator.workers import Workers

R = TypeVar("R")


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
            plan = self._guarded_plan(built, force=force)
            for fault in plan.faults(drafts=False):
                self.report(f"{fault} Otherwise the build that publishes this note will fail.")
            dates = Ready(DATES, built.dates_after(self.config, self.today))
            targets = [*without_robots(plan.targets.all, folder), dates]
            with self._staged(plan, targets, folder) as output:
                for schedule in plan.content.schedules:  # before any reader can see a puzzle
                    schedule.ledger.save(backup=force or bool(schedule.dropped))
                written, deleted = output.commit()
        puzzles = sum(len(schedule.days) for schedule in plan.content.schedules)
        return Tally(puzzles, written, deleted)

    def check(self, folder: Path) -> int:
        """Do in memory what a build into `folder` would, and prove every puzzle. Returns how many."""
        plan = self._guarded_plan(BuiltSite(folder), force=False)
        with plan.blaming_the_line():
            for _ in self._made(partial(_try_out, plan.renderer), plan.targets.all, "Checking"):
                pass
        plan.renderer.templates.check()
        for oversight in [*oversights(self.theme), *plan.oversights()]:
            self.report(oversight)
        faults = plan.faults(drafts=False)
        if faults:
            raise SetpressError("\n".join(faults))
        for fault in plan.faults(drafts=True):
            self.report(f"In a draft: {fault}")
        for schedule in plan.content.schedules:
            for day in schedule.ledger.entries.keys() - schedule.days:  # which no target has proved
                schedule.ledger.puzzle(day)
        return sum(len(schedule.ledger.entries) for schedule in plan.content.schedules)

    def _guarded_plan(self, built: BuiltSite, *, force: bool) -> Plan:
        published = built.published_until(self.today)
        content = gather(self.config, self.today.date, published, self.workers, self.report, is_preview=False)
        Guard(content, built, self.today).check(self.report, force=force)
        check_schedule(self.config, self.today.date.year, self.report)
        plan = plan_of(content, self.theme)
        for notice in plan.review():
            self.report(notice)
        return plan

    @contextmanager
    def _staged(self, plan: Plan, targets: list[Target], folder: Path) -> Iterator[Output]:
        """The output folder, with every changed file ready to be committed."""
        site = plan.renderer.site
        digest_of = digester(site, self.theme)
        by_digest = {digest_of(target): target for target in targets}
        paths = {path for target in targets for path in target.paths(site)}
        with open_output(folder, paths) as output:
            due = [target for digest, target in by_digest.items() if not output.keep(digest)]
            digests = {id(target): digest for digest, target in by_digest.items()}
            task = partial(_stage, plan.renderer, output.staging)
            with plan.blaming_the_line(), closing(self._made(task, due, "Writing")) as made:
                for target, (sizes, changed) in made:
                    output.add(Record(digests[id(target)], sizes), changed)
            yield output

    def _made(
        self, task: Callable[[Target], R], targets: list[Target], label: str
    ) -> Generator[tuple[Target, R], None, None]:
        """Each target with its result. The slow ones come first, and go to the workers one at a time."""
        slow = [target for target in targets if target.is_slow]
        quick = [target for target in targets if not target.is_slow]
        batches = [(slow, 1, "Typesetting"), (quick, self.workers.chunk, label)]
        for batch, chunk, batch_label in batches:
            # Typst starts threads, after which a fork could hang.
            workers = replace(self.workers, chunk=chunk, may_fork="typst" not in sys.modules)
            with closing(workers.map(task, batch, batch_label)) as results:
                yield from zip(batch, results, strict=True)


def _stage(renderer: Renderer, staging: Staging, target: Target) -> tuple[dict[str, int], list[str]]:
    """Make a target. Returns the size of each of its files, and the paths of those that have changed."""
    files = dict(zip(target.paths(renderer.site), target.contents(renderer), strict=True))
    changed = [path for path, data in files.items() if staging.put(path, data)]
    return {path: len(data) for path, data in files.items()}, changed


def _try_out(renderer: Renderer, target: Target) -> None:
    """Make a target, for the sake of its errors alone."""
    list(target.contents(renderer))
