"""Everything that a site publishes on one day, gathered from the publisher's files."""

from dataclasses import dataclass
from datetime import date
from pathlib import Path

from generator.content.config import Config, Series
from generator.content.document import Report
from generator.content.ledger import Ledger, check_for_orphans, load_ledger
from generator.content.notes import Notes, load_notes
from generator.content.pages import Page, load_pages
from generator.content.schedule import Schedule
from generator.workers import Workers


@dataclass(frozen=True)
class Run:
    """The part of a series that gets built: from its start to a few days after today."""

    series: Series
    ledger: Ledger
    notes: Notes
    days: list[date]


@dataclass(frozen=True)
class Edition:
    config: Config
    today: date
    runs: list[Run]
    pages: list[Page]
    attachments: dict[Path, str]  # files to copy, with their site paths


def gather(config: Config, today: date, workers: Workers, report: Report) -> Edition:
    """Read and check every file, then deal what is missing. Nothing is written."""
    config.check_length(today)
    check_for_orphans(config)
    pages, beside_pages = load_pages(config, report)
    notes, beside_notes = load_notes(config, report)
    schedules = [Schedule(config, s, load_ledger(config, s), notes[s.name], report) for s in config.series]
    runs = [Run(s.series, s.ledger, s.notes, s.fill(today, workers)) for s in schedules]
    return Edition(config, today, runs, pages, beside_pages | beside_notes)
