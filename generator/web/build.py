"""A whole build: gather the content, make the targets that changed, record the ledger, publish."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from generator.art.theme import Theme
from generator.art.theme_checks import oversights
from generator.content.config import Config, Today
from generator.content.starters.workflow import check_schedule
from generator.errors import Report, SetpressError
from generator.ledger.built import DATES, BuiltSite
from generator.ledger.gather import SiteContent, gather
from generator.ledger.guard import Guard
from generator.ledger.series import locked
from generator.puzzles import WrongPuzzle
from generator.web.assets import collect_assets
from generator.web.digests import digester
from generator.web.model import prose_of, proses_of, requests_of, site_of
from generator.web.output import Output, Record, Staging, check_apart, open_output
from generator.web.prose.checks import Checker
from generator.web.renderer import Renderer
from generator.web.targets import Ready, Target, targets_of
from generator.web.targets.editor import FEWEST_DAYS, editor_page
from generator.web.targets.pages import TextPage
from generator.web.targets.sitemap import without_robots
from generator.workers import Workers


@dataclass(frozen=True)
class Tally:
    puzzles: int
    written: int
    deleted: int


@dataclass(frozen=True)
class _Plan:
    content: SiteContent
    renderer: Renderer
    targets: list[Target]

    def notices(self) -> Iterator[str]:
        """About the pages and notes. A fault that stops one being made is for `faults`, or for its target."""
        proses = proses_of(self.content)
        if not proses:
            return
        paths = {path for target in self.targets for path in target.paths(self.renderer.site)}
        pages = {target.path: target.prose for target in self.targets if isinstance(target, TextPage)}
        checker = Checker(self.renderer, paths, pages)
        for prose in proses:
            with suppress(SetpressError):
                yield from checker.notices(prose)

    def faults(self, *, drafts: bool) -> list[str]:
        """What is wrong with the drafts, or with the notes that wait for their day."""
        faults = []
        for document in self.content.waiting:
            if document.is_draft != drafts:
                continue
            try:
                self.renderer.html(prose_of(self.content, document, folder=""), root="")
            except SetpressError as error:
                faults.append(str(error))
        return faults

    @contextmanager
    def blaming_the_line(self) -> Iterator[None]:
        """A target doesn't know where in the ledger its puzzle is."""
        try:
            yield
        except WrongPuzzle:
            for schedule in self.content.schedules:
                for day in schedule.days:
                    schedule.ledger.puzzle(day)
            raise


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
                self.report(f"{fault} Until then, the build that publishes this note will fail.")
            dates = Ready(DATES, built.dates_after(self.config, self.today))
            plan = replace(plan, targets=[*without_robots(plan.targets, folder), dates])
            with self._staged(plan, folder) as output:
                for schedule in plan.content.schedules:  # before any reader can see a puzzle
                    schedule.ledger.save(backup=force)
                written, deleted = output.commit()
        return Tally(sum(len(schedule.days) for schedule in plan.content.schedules), written, deleted)

    def preview(self, folder: Path) -> None:
        """Like `build`, but with the drafts, and new puzzles aren't recorded."""
        config = replace(self.config, ahead=max(self.config.ahead, FEWEST_DAYS))
        today = self.today.date
        content = gather(config, today, today, self.workers, self.report, drafts=True)
        for schedule in content.schedules:
            if schedule.late_pins:
                raise SetpressError("\n".join(schedule.late_pins.values()))
        plan = self._plan(content)
        plan = replace(plan, targets=[*plan.targets, editor_page(content)])
        with self._staged(plan, folder) as output:
            output.commit()

    def check(self, folder: Path) -> int:
        """Do in memory what a build into `folder` would, and prove every puzzle. Returns how many."""
        plan = self._guarded_plan(BuiltSite(folder), force=False)
        with plan.blaming_the_line():
            for _ in self.workers.map(partial(_try_out, plan.renderer), plan.targets, "Checking"):
                pass
        plan.renderer.templates.check()
        for oversight in oversights(self.theme):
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

    def _guarded_plan(self, built: BuiltSite, *, force: bool) -> _Plan:
        published = built.published_until(self.today)
        content = gather(self.config, self.today.date, published, self.workers, self.report, drafts=False)
        Guard(content, built, self.today).check(self.report, force=force)
        check_schedule(self.config, self.today.date.year, self.report)
        return self._plan(content)

    def _plan(self, content: SiteContent) -> _Plan:
        requests = requests_of(content)
        assets = collect_assets(self.theme, self.config, requests)
        site = site_of(content, assets.paths)
        renderer = Renderer(site, self.theme, self.config.content)
        plan = _Plan(content, renderer, targets_of(content, site, assets.contents, requests))
        for notice in plan.notices():
            self.report(notice)
        return plan

    @contextmanager
    def _staged(self, plan: _Plan, folder: Path) -> Iterator[Output]:
        """The output folder, with every changed file ready to be committed."""
        site = plan.renderer.site
        digest_of = digester(site, self.theme)
        targets = {digest_of(target): target for target in plan.targets}
        paths = {path for target in plan.targets for path in target.paths(site)}
        with open_output(folder, paths) as output:
            due = {digest: target for digest, target in targets.items() if not output.keep(digest)}
            task = partial(_stage, plan.renderer, output.staging)
            with (
                plan.blaming_the_line(),
                closing(self.workers.map(task, list(due.values()), "Writing")) as made,
            ):
                for digest, (sizes, changed) in zip(due, made, strict=True):
                    output.add(Record(digest, sizes), changed)
            yield output


def _stage(renderer: Renderer, staging: Staging, target: Target) -> tuple[dict[str, int], list[str]]:
    """Make a target. Returns the size of each of its files, and the paths of those that have changed."""
    files = dict(zip(target.paths(renderer.site), target.contents(renderer), strict=True))
    changed = [path for path, data in files.items() if staging.put(path, data)]
    return {path: len(data) for path, data in files.items()}, changed


def _try_out(renderer: Renderer, target: Target) -> None:
    """Make a target, for the sake of its errors alone."""
    list(target.contents(renderer))
