"""Everything that a site publishes on one day, gathered from the publisher's files and the ledgers."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from generator.content.attachments import belonging_to, linked, media_linked_from, named_day
from generator.content.config import Config
from generator.content.document import Document
from generator.content.drafts import in_drafts_folder
from generator.content.notes import load_notes, without_drafts
from generator.content.pages import Page, load_pages
from generator.errors import Report, SetpressError
from generator.files import web_name
from generator.ledger.schedule import Schedule
from generator.ledger.series import load_ledger
from generator.ledger.strays import check_for_strays
from generator.phrases import counted, first_few
from generator.workers import Workers

_DRAFTS_NAMED = 5
_KEYS_NAMED = 12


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
    config: Config, today: date, published: date, workers: Workers, report: Report, *, is_preview: bool
) -> SiteContent:
    """Read and check every file, then deal what is missing. Nothing is written.

    Readers may have seen the days up to `published`. A preview has the drafts too, and the day of every note.
    """
    config.check_length(today)
    config.check_names(report)
    check_for_strays(config, report)
    all_pages, beside_pages = load_pages(config, report)
    all_notes, beside_notes = load_notes(config, report)
    pages = [page for page in all_pages if is_preview or not page.document.is_draft]
    schedules = []
    for series in config.series:
        notes = all_notes[series.name] if is_preview else without_drafts(all_notes[series.name])
        schedules.append(Schedule(config, series, load_ledger(config, series), notes, report))
    for schedule in schedules:
        schedule.fill(today, published, workers, with_later_notes=is_preview)
        if is_preview and schedule.late_pins:  # a build leaves these to its guard
            raise SetpressError("\n".join(schedule.late_pins.values()))

    documents = [page.document for page in all_pages]
    for notes in all_notes.values():
        documents += notes.values()
    shown = [page.document for page in pages]
    for schedule in schedules:
        shown += [schedule.notes[day] for day in schedule.days if day in schedule.notes]
    shown_paths = {document.path for document in shown}
    waiting = [document for document in documents if document.path not in shown_paths]
    _report_unused_keys(documents, report)
    if not is_preview:
        _report_drafts([document.path for document in waiting if document.is_draft], shown, report)

    # A file waits with its page, its note or its day, unless something that is shown links to it.
    files = beside_pages | beside_notes
    withheld = belonging_to(files, waiting) | _of_later_days(beside_notes, config, today)
    if not is_preview:
        withheld |= {file for file in files if in_drafts_folder(file, config.content)}
    withheld -= linked(withheld, shown)
    attachments = {file: path for file, path in files.items() if file not in withheld}
    attachments |= media_linked_from(shown, config.content)
    return SiteContent(config, today, schedules, pages, attachments, waiting)


def _of_later_days(files: Collection[Path], config: Config, today: date) -> set[Path]:
    """The files that are named for a day which isn't built yet."""
    last = today + timedelta(config.ahead)
    days = {file: named_day(file.relative_to(config.content)) for file in files}
    return {file for file, day in days.items() if day and day > last}


def _report_unused_keys(documents: list[Document], report: Report) -> None:
    having = [document for document in documents if document.others]
    if not having:
        return
    keys = dict.fromkeys(f"'{field.key}'" for document in having for field in document.others)
    named = first_few(list(keys), _KEYS_NAMED, "others")
    files = str(having[0].path)
    if len(having) > 1:
        files += f" and {counted(len(having) - 1, 'other file')}"
    report(f"setpress doesn't use {named}, in the front matter of {files}.")


def _report_drafts(drafts: list[Path], shown: list[Document], report: Report) -> None:
    if drafts:
        report(f"Withholding {counted(len(drafts), 'draft')}: {first_few(drafts, _DRAFTS_NAMED, 'more')}.")
    for draft in sorted(linked(drafts, shown)):
        report(f"A published page or note links to the draft {draft}, so that link leads nowhere yet.")
