"""The guard that keeps a build from changing a puzzle that readers may have seen.

There are two kinds of evidence. The last build's output shows what each day had, and a gap in a ledger
shows that a line was lost, since builds record days in order.
"""

import shlex
from dataclasses import dataclass
from datetime import date

from generator.content.built import BuiltSite
from generator.content.config import Config, Today
from generator.content.dates import spans
from generator.content.document import Report
from generator.content.gather import SiteContent
from generator.content.ledger import board_digest
from generator.content.schedule import Schedule
from generator.errors import SetpressError, counted


@dataclass(frozen=True)
class _Findings:
    schedule: Schedule
    changed: list[date]  # the built site shows another puzzle
    lost: list[date]  # dealt anew into a gap, with nothing to compare
    late: list[date]  # past days dealt for the first time, as far as anyone can tell
    dropped: list[date]  # published, and now outside the series' start and end


def check_clock(built: BuiltSite, today: Today, report: Report, *, force: bool) -> None:
    if built.clock and built.is_after(today) and not force:
        raise SetpressError(
            f"The clock says {today.date}, but {built} was built on {built.clock.date}, so a build would "
            "unpublish the days between. Correct the clock. If it is right now and was wrong then, run "
            "'setpress build --force'."
        )
    if built.dates and today.date < built.dates.built_for:
        report(
            f"{built} was built for {built.dates.built_for}. A build for {today.date} takes the later days "
            "off it; the ledger keeps them."
        )


def check_published(
    content: SiteContent, built: BuiltSite, today: Today, report: Report, *, force: bool
) -> None:
    """Refuse the build if it changes a published puzzle, unless that is forced."""
    findings = [_examine(schedule, built, today) for schedule in content.schedules]
    if any(each.changed or each.lost for each in findings) and not force:
        raise SetpressError(_refusal(content.config, built, findings))
    for each in findings:
        name = each.schedule.series.name
        if replaced := sorted(each.changed + each.lost):
            report(f"Replacing {counted(len(replaced), 'published puzzle')} of '{name}': {spans(replaced)}.")
        if each.late:
            report(
                f"Dealing {counted(len(each.late), 'past day')} of '{name}' that the ledger lacks: "
                f"{spans(each.late)}. If the site has shown them before, restore {each.schedule.ledger.path} "
                "or run 'setpress recover' on a copy of that site, before you deploy."
            )
        if each.dropped:
            report(f"Unpublishing {spans(each.dropped)} of '{name}', which its start and end now leave out.")
    for name in built.series_besides(content.config):
        report(f"{built} holds the series '{name}', which {content.config.path} no longer publishes.")


def _examine(schedule: Schedule, built: BuiltSite, today: Today) -> _Findings:
    ledger, last = schedule.ledger, built.published_until(today)
    shown = {day: puzzle for day, puzzle in built.puzzles(schedule.series.name, last).items() if puzzle}
    changed = [
        day
        for day, puzzle in shown.items()
        if not (entry := ledger.entries.get(day))
        or not (puzzle.matches(entry) or board_digest(puzzle.cards) in entry.replaces)
    ]
    for day in ledger.dates_read.intersection(changed):
        ledger.puzzle(day)  # a line that is damaged says so itself
    recorded = ledger.dates_read
    first, newest = min(recorded, default=date.max), max(recorded, default=date.min)
    unproved = [day for day in schedule.days if day <= last and day not in recorded and day not in shown]
    lost = [day for day in unproved if first < day < newest]
    late = [day for day in unproved if day < today.date and not first < day < newest]
    return _Findings(schedule, changed, lost, late, [day for day in shown if not schedule.series.covers(day)])


def _refusal(config: Config, built: BuiltSite, findings: list[_Findings]) -> str:
    count = sum(len(each.changed + each.lost) for each in findings)
    lines = [f"A build would change {counted(count, 'published puzzle')}, so nothing was written."]
    changed = [each for each in findings if each.changed]
    for each in changed:
        lines.append(
            f"  {each.schedule.series.name}, {spans(each.changed)}: {built} shows what the ledger doesn't."
        )
    for each in findings:
        if each.lost:
            schedule = each.schedule
            lines.append(
                f"  {schedule.series.name}, {spans(each.lost)}: {schedule.ledger.path} has a gap there."
            )
    folder = "" if built.folder.resolve() == config.output.resolve() else f" {shlex.quote(str(built.folder))}"
    has_gaps = any(each.lost for each in findings)
    recover = (
        "'setpress recover DIR' with a copy of the deployed site"
        if has_gaps
        else f"'setpress recover{folder}'"
    )
    lines.append(f"To keep what was published, restore the ledger from version control, or run {recover}.")
    lines.append(f"To replace it, run 'setpress build --force{folder and f' -o{folder}'}'.")
    if changed:
        day = built.built_for(changed[0].schedule.series.name)
        lines.append(
            f"{built} was built for {day}. If the site is published from elsewhere, that is not what "
            "readers saw: delete it."
        )
    return "\n".join(lines)
