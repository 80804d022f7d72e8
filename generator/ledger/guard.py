"""The guard that keeps a build from changing what readers may have seen.

Every day up to today counts as published. A build then keeps to three rules.

1. It deals such a day only if something shows that the day never went out, or if it is told to backfill.
2. It gives such a day no other board than the day had, unless it is forced.
3. It gives such a day no other number, unless it is forced.

The evidence is the ledger itself, the last build's output, and the ledgers as they were last deployed.
"""

import shlex
from collections.abc import Iterator
from pathlib import Path

from generator.content.config import Config, Today
from generator.content.dates import spans
from generator.errors import Report
from generator.ledger.built import BuiltSite
from generator.ledger.schedule import Schedule
from generator.ledger.series_guard import SeriesGuard
from generator.phrases import counted


class Guard:
    def __init__(
        self, config: Config, schedules: list[Schedule], built: BuiltSite, today: Today, deployed: Path | None
    ) -> None:
        """`deployed` is a folder with the ledgers of the last deployment, where those are known."""
        self._config = config
        self._built = built
        self._today = today
        self._series = [SeriesGuard(schedule, built, today, deployed) for schedule in schedules]

    @property
    def forcing_command(self) -> str:
        return f"setpress build --force{self._folder_argument('-o ')}"

    def refusal(self) -> str:
        """Why the build must stop unless it is forced. This names all that forcing it would do."""
        harms = list(self._harms())
        if not harms:
            return ""
        lines = ["A build would change what is published, so nothing was written."]
        lines += [f"  {line}" for line in [*harms, *self._lacking(), *self._notices()]]
        if any(each.changes or each.unrecorded for each in self._series):
            lines.append(self._how_to_restore())
        lines.append(f"To go ahead with all of this, run '{self.forcing_command}'.")
        return "\n".join(lines)

    def doubt(self) -> str:
        """Why the build must stop unless it may backfill."""
        lacking = [f"  {line}" for line in self._lacking()]
        if not lacking:
            return ""
        opening = (
            "The ledger lacks days that readers may have seen, and a build could give them other boards."
        )
        return "\n".join([opening, *lacking, self._how_to_restore()])

    def go_ahead(self, report: Report) -> None:
        """Say what the build changes. The ledgers take note of it too, in memory."""
        notices = list(self._notices())
        for each in self._series:
            days = each.go_ahead()
            if days:
                report(f"Replacing {counted(len(days), 'published puzzle')} of '{each.name}': {spans(days)}.")
        for notice in notices:
            report(notice)

    def _lacking(self) -> list[str]:
        return [
            f"{each.name}, {spans(each.unrecorded)}: not in {each.schedule.ledger.path}."
            for each in self._series
            if each.unrecorded
        ]

    def _how_to_restore(self) -> str:
        """The last build's folder may be out of date, so it is never advised to overrule a ledger."""
        built = self._built
        restore = (
            "To keep what readers saw, restore the ledger from version control or a backup. If another "
            "machine publishes the site, fetch its ledger"
        )
        restore += f", and move {built} away, as it is out of date." if built.dates else "."
        disputed = [
            day
            for each in self._series
            for days in each.changes.values()
            for day in each.schedule.ledger.dates_read.intersection(days)
        ]
        if disputed:
            return (
                f"{restore} Or run 'setpress recover --force DIR', where DIR is a copy of the site as it is "
                "deployed now."
            )
        if any(each.shown.keys() - each.schedule.ledger.dates_read for each in self._series):
            return (
                f"{restore} Or, if nothing has been deployed since {built} was built, fill the ledger from "
                f"there with 'setpress recover{self._folder_argument()}'."
            )
        return f"{restore} Or run 'setpress recover DIR', where DIR is a copy of the deployed site."

    def _folder_argument(self, option: str = "") -> str:
        folder = self._built.folder
        if folder.resolve() == self._config.output.resolve():
            return ""
        return f" {option}{shlex.quote(str(folder))}"

    def _harms(self) -> Iterator[str]:
        built = self._built
        if built.clock and built.is_after(self._today):
            yield (
                f"The clock says {self._today.date}, but {built} was built on {built.clock.date}, so the "
                "days between would go off the site. If the clock is wrong, correct it."
            )
        if built.id not in (None, self._config.id) and any(each.shown for each in self._series):
            yield (
                f"The site's id would change from '{built.id}' to '{self._config.id}', and readers would "
                f'lose their records. To keep it, set id = "{built.id}" in {self._config.path}.'
            )
        for each in self._series:
            yield from each.schedule.late_pins.values()
            for reason, days in each.changes.items():
                yield f"{each.name}, {spans(days)}: {reason}."
            if each.renumbered:
                yield (
                    f"{each.name}: with the days before it, {each.renumbered} goes from No. 1 to "
                    f"No. {each.schedule.ledger.number(each.renumbered)}. Start the series on that day to "
                    "keep its numbers."
                )

    def _notices(self) -> Iterator[str]:
        """The changes that the publisher asked for, and that lose nothing."""
        built = self._built
        today = self._today.date
        if built.dates and today < built.dates.built_for and not built.is_after(self._today):
            yield (
                f"{built} was built for {built.dates.built_for}. A build for {today} takes the later days "
                "off the site. The ledger keeps them."
            )
        for each in self._series:
            schedule = each.schedule
            if schedule.dropped:
                puzzles = counted(len(schedule.dropped), "coming puzzle")
                yield f"Dropping {puzzles} of '{each.name}', now on days off: {spans(schedule.dropped)}."
            coming = [day for day in schedule.days if day >= today]
            yield from schedule.exports.notices(schedule.ledger.changed_days.union(coming))
            left_out = [day for day in each.shown if not schedule.series.covers(day)]
            if left_out:
                yield f"Unpublishing {spans(left_out)} of '{each.name}', as its start and end now say."
        for name in built.series_besides(self._config):
            yield f"{built} holds the series '{name}', which {self._config.path} no longer publishes."
