"""Everything that a site publishes on one day, gathered from the publisher's files."""

from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from generator.content.attachments import belonging_to, linked, named_day
from generator.content.config import Config
from generator.content.document import Document
from generator.content.drafts import in_drafts_folder
from generator.content.notes import load_notes, without_drafts
from generator.content.pages import Page, load_pages
from generator.errors import Report
from generator.files import web_name
from generator.ledger.schedule import Schedule
from generator.ledger.series import check_for_orphans, load_ledger
from generator.phrases import counted, listing
from generator.workers import Workers

_DRAFTS_NAMED, _KEYS_NAMED = 5, 12


@dataclass(frozen=True)
class SiteContent:
    config: Config
    today: date
    schedules: list[Schedule]
    pages: list[Page]
    attachments: dict[Path, str]  # files to copy, with their site paths
    waiting: list[Document]  # drafts, and notes whose day isn't built yet

    def name_of(self, file: Path) -> str:
        return web_name(file.relative_to(self.config.content))


def gather(
    config: Config, today: date, published: date, workers: Workers, report: Report, *, drafts: bool
) -> SiteContent:
    """Read and check every file, then deal what is missing. Nothing is written.

    Readers may have seen the days up to `published`.
    """
    config.check_length(today)
    check_for_orphans(config)
    all_pages, beside_pages = load_pages(config)
    all_notes, beside_notes = load_notes(config, report)
    pages = [page for page in all_pages if drafts or not page.document.is_draft]
    notes = {name: its if drafts else without_drafts(its) for name, its in all_notes.items()}
    schedules = [Schedule(config, s, load_ledger(config, s), notes[s.name], report) for s in config.series]
    for schedule in schedules:
        schedule.fill(today, published, workers)

    shown = [page.document for page in pages]
    shown += [each.notes[day] for each in schedules for day in each.days if day in each.notes]
    documents = [page.document for page in all_pages] + [
        n for its in all_notes.values() for n in its.values()
    ]
    _report_others(documents, report)
    out = {document.path for document in shown}
    waiting = [document for document in documents if document.path not in out]
    if not drafts:
        _report_drafts([document.path for document in waiting if document.is_draft], shown, report)

    files, last = beside_pages | beside_notes, today + timedelta(config.ahead)
    early = belonging_to(files, waiting)
    early |= {file for file in beside_notes if (named_day(file.relative_to(config.content)) or last) > last}
    early |= {file for file in files if not drafts and in_drafts_folder(file, config.content)}
    early -= linked(early, shown)
    attachments = {file: path for file, path in files.items() if file not in early}
    return SiteContent(config, today, schedules, pages, attachments, waiting)


def _report_others(documents: list[Document], report: Report) -> None:
    if having := [document for document in documents if document.others]:
        keys = list(dict.fromkeys(f"'{field.key}'" for document in having for field in document.others))
        names = listing([*keys[:_KEYS_NAMED], *(["others"] if keys[_KEYS_NAMED:] else [])])
        more = f" and {counted(len(having) - 1, 'other file')}" if having[1:] else ""
        report(f"setpress doesn't use {names}, in the front matter of {having[0].path}{more}.")


def _report_drafts(drafts: list[Path], shown: list[Document], report: Report) -> None:
    if drafts:
        names = [*drafts[:_DRAFTS_NAMED], *(["more"] if drafts[_DRAFTS_NAMED:] else [])]
        report(f"Withholding {counted(len(drafts), 'draft')}: {listing(names)}.")
    for draft in sorted(linked(drafts, shown)):
        report(f"A published page or note links to the draft {draft}, so that link leads nowhere yet.")
