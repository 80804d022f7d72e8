"""Puzzles for print from a series' ledger."""

from datetime import date

from generator.content.config import Config, Series
from generator.content.dates import date_range
from generator.content.document import Report
from generator.content.ledger import load_ledger
from generator.content.notes import load_notes, without_drafts
from generator.errors import SetpressError
from generator.language.wording import Wording
from generator.paper.book import Item, check_count


def days_of(config: Config, series: Series, first: date | None, last: date | None, today: date) -> list[date]:
    """By default, from the series' start to its newest published puzzle."""
    recorded = load_ledger(config, series).entries
    first = first or series.start
    last = last or max((day for day in recorded if day <= today and series.covers(day)), default=first)
    if last < first:
        raise SetpressError(f"The last day, {last}, is before the first, {first}. Check 'from' and 'to'.")
    series.check_covers(first)
    series.check_covers(last)
    check_count((last - first).days + 1)
    return date_range(first, last)


def archive(config: Config, series: Series, days: list[date], wording: Wording) -> list[Item]:
    ledger = load_ledger(config, series)
    ledger.check_recorded(days)
    notes = without_drafts(load_notes(config, lambda _: None)[0][series.name])  # a build reports on them
    return [
        Item(
            ledger.puzzle(day),
            wording.date(day, "short"),
            notes[day].text("title") if day in notes else "",
            config.base_url and f"{config.base_url}{series.name}/{day}/",
        )
        for day in days
    ]


def warn_of_spoilers(days: list[date], today: date, report: Report) -> None:
    if days[-1] > today:
        report(f"The puzzles after {today} aren't published yet, and this gives them away.")
