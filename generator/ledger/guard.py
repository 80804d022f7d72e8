"""The guard that keeps a build from changing a puzzle that readers may have seen.

There are two kinds of evidence. The last build's output shows what each day had, and a gap in a ledger
shows that a line was lost, unless the line after it says that those were days off.
"""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

from generator.content.config import Config, Today
from generator.content.dates import spans
from generator.errors import Report
from generator.ledger.built import BuiltSite, Shown
from generator.ledger.exports import stale_exports
from generator.ledger.schedule import Schedule
from generator.ledger.series import Entry, board_digest, ledger_folder
from generator.phrases import counted, listing


@dataclass(frozen=True)
class _Findings:
    """What a build would do to the days of one series that count as published."""

    schedule: Schedule
    changed: list[date]  # the built site shows another puzzle
    lost: list[date]  # dealt anew into a gap, with nothing to compare
    unrecorded: list[date]  # dealt for the first time, as far as anyone can tell
    dropped: list[date]  # now outside the series' start and end
    first: date  # the earliest day that the ledger or the built site had, which was No. 1

    @property
    def name(self) -> str:
        return self.schedule.series.name

    @property
    def replaced(self) -> list[date]:
        return sorted({*self.changed, *self.lost, *self.schedule.late_pins})


class Guard:
    def __init__(self, config: Config, schedules: list[Schedule], built: BuiltSite, today: Today) -> None:
        self._config = config
        self._built = built
        self._today = today
        self._published = built.published_until(today)
        self._findings = [self._examine(schedule) for schedule in schedules]

    def refusal(self) -> str:
        """Why the build must stop unless it is forced, or nothing if it changes nothing that is published."""
        is_replacing = any(each.replaced for each in self._findings)
        return "\n".join(self._refusal()) if is_replacing or self._built.is_after(self._today) else ""

    @property
    def forcing_command(self) -> str:
        folder = self._built.folder
        if folder.resolve() == self._config.output.resolve():
            return "setpress build --force"
        return f"setpress build --force -o {shlex.quote(str(folder))}"

    def announce(self, report: Report) -> None:
        """Report what a build that goes ahead will change."""
        for each in self._findings:
            if each.replaced:
                puzzles = counted(len(each.replaced), "published puzzle")
                report(f"Replacing {puzzles} of '{each.name}': {spans(each.replaced)}.")
        for notice in self._lesser_changes():
            report(notice)

    def _examine(self, schedule: Schedule) -> _Findings:
        ledger = schedule.ledger
        on_site = self._built.puzzles(schedule.series.name, self._published)
        shown = {day: puzzle for day, puzzle in on_site.items() if puzzle}  # those that can be read
        changed = [
            day
            for day, puzzle in shown.items()
            if day not in schedule.late_pins and not _may_follow(ledger.entries.get(day), puzzle)
        ]
        for day in ledger.dates_read.intersection(changed):
            ledger.puzzle(day)  # raises a more exact error if the line is damaged

        first_recorded = min(ledger.dates_read, default=date.max)
        lost = []
        unrecorded = []
        for day in schedule.days:
            if day > self._published or day in ledger.dates_read or day in shown:
                continue
            if schedule.timetable.is_lost(day):
                lost.append(day)
            elif not self._is_surely_new(day):
                unrecorded.append(day)
        dropped = [day for day in shown if not schedule.series.covers(day)]
        first = min([first_recorded, *shown])
        return _Findings(
            schedule, changed=changed, lost=lost, unrecorded=unrecorded, dropped=dropped, first=first
        )

    def _is_surely_new(self, day: date) -> bool:
        """Whether this is the first build of today, over a site that had no puzzle ready for it."""
        dates = self._built.dates
        return day >= self._today.date and dates is not None and dates.built_for < day

    def _refusal(self) -> Iterator[str]:
        """The lines of the error: all that --force would do, the ways to avoid that, and last --force."""
        count = sum(len(each.replaced) for each in self._findings)
        harm = f"change {counted(count, 'published puzzle')}" if count else "unpublish some days"
        yield f"A build would {harm}, so nothing was written."
        for cause in self._causes():
            yield f"  {cause}"
        lesser_changes = list(self._lesser_changes())
        if lesser_changes:
            yield "It would also do this:"
        for change in lesser_changes:
            yield f"  {change}"
        yield from self._remedies()

    def _causes(self) -> Iterator[str]:
        built = self._built
        if built.clock and built.is_after(self._today):
            yield (
                f"The clock says {self._today.date}, but {built} was built on {built.clock.date}, so the "
                "days between would go off the site."
            )
        for each in self._findings:
            if each.changed:
                yield f"{each.name}, {spans(each.changed)}: {built} and the ledger disagree."
            if each.lost:
                yield f"{each.name}, {spans(each.lost)}: {each.schedule.ledger.path} has a gap there."
            yield from each.schedule.late_pins.values()

    def _remedies(self) -> Iterator[str]:
        built = self._built
        is_usual_folder = built.folder.resolve() == self._config.output.resolve()
        folder = shlex.quote(str(built.folder))
        changed = [each for each in self._findings if each.changed]
        if built.is_after(self._today):
            yield "If the clock is wrong, correct it."
        keep = "To keep what was published, restore the ledger from version control, or run"
        if any(each.lost for each in self._findings):
            yield f"{keep} 'setpress recover DIR' with a copy of the deployed site."
        elif changed:
            yield f"{keep} 'setpress recover'." if is_usual_folder else f"{keep} 'setpress recover {folder}'."
        if changed:
            yield (
                f"{built} was built for {built.built_for(changed[0].name)}, and may hold the last copy of "
                "those puzzles. Delete this folder only if the site is published from elsewhere, so that "
                "readers never saw it."
            )
        yield f"To go ahead with all of this, run '{self.forcing_command}'."

    def _lesser_changes(self) -> Iterator[str]:
        """The changes that may well be meant, and so earn only a notice."""
        built = self._built
        today = self._today.date
        if built.dates and today < built.dates.built_for and not built.is_after(self._today):
            yield (
                f"{built} was built for {built.dates.built_for}. A build for {today} takes the later days "
                "off the site. The ledger keeps them."
            )
        starting = []
        for each in self._findings:
            is_new_ledger = each.unrecorded == [today] and not each.schedule.ledger.path.exists()
            if is_new_ledger:
                starting.append(f"'{each.name}'")
            elif each.unrecorded:
                yield self._dealing_unrecorded(each)
            yield from self._renumbering(each)
            ledger = each.schedule.ledger
            coming = [day for day in each.schedule.days if day >= today]
            if each.schedule.dropped:
                puzzles = counted(len(each.schedule.dropped), "coming puzzle")
                yield f"Dropping {puzzles} of '{each.name}', now on days off: {spans(each.schedule.dropped)}."
            yield from stale_exports(ledger, ledger.changed_days.union(coming))
            if each.dropped:
                dropped = spans(each.dropped)
                yield f"Unpublishing {dropped} of '{each.name}', which its start and end now leave out."
        if starting:
            yield (
                f"Starting the ledger of {listing(starting)} with today's puzzle, {today}. "
                f"Keep {ledger_folder(self._config)}: the ledgers there stop published puzzles from changing."
            )
        for name in built.series_besides(self._config):
            yield f"{built} holds the series '{name}', which {self._config.path} no longer publishes."

    def _dealing_unrecorded(self, findings: _Findings) -> str:
        days = findings.unrecorded
        past = [day for day in days if day != self._today.date]
        what = [counted(len(past), "past day")] if past else []
        if self._today.date in days:
            what.append("today's puzzle")
        them = "them" if len(days) > 1 else "it"
        return (
            f"Dealing {listing(what)} of '{findings.name}' that the ledger lacks: {spans(days)}. If the site "
            f"has shown {them} before, restore {findings.schedule.ledger.path} or run 'setpress recover' on "
            "a copy of that site, before you deploy."
        )

    def _renumbering(self, findings: _Findings) -> Iterator[str]:
        """Puzzles are numbered from the first recorded day, so days before that one move every number."""
        ledger = findings.schedule.ledger
        first = findings.first
        if (
            first in ledger.entries
            and first <= self._published
            and any(day < first for day in findings.unrecorded)
        ):
            yield (
                f"The earlier start of '{findings.name}' renumbers its published puzzles: {first} goes from "
                f"No. 1 to No. {ledger.number(first)}. To keep the numbers, start it on {first}, "
                f"and delete any earlier lines from {ledger.path}."
            )


def _may_follow(entry: Entry | None, shown: Shown) -> bool:
    """Whether the ledger has the puzzle that the site shows, or one that is meant to replace it."""
    return entry is not None and (shown.matches(entry) or board_digest(shown.cards) in entry.replaces)
