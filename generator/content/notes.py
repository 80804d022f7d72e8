"""Day notes, matched to their series and dates."""

import re
from datetime import date
from pathlib import Path

from generator.content.config import Config, Series
from generator.content.conflicts import copy_notice, original_of
from generator.content.dates import read_date
from generator.content.document import SUFFIXES, Document, parse_document
from generator.content.drafts import FOLDER, in_drafts_folder
from generator.content.shapes import SHAPES_NAME, shapes_name
from generator.errors import Report, SetpressError, ignore
from generator.files import files_in, read_text, web_name
from generator.phrases import closest, suggestion

Notes = dict[date, Document]

_PATTERNS = {"sets": r"\d+", "shapes": SHAPES_NAME, "cards": r"\W*\d.*"}
_PIN = re.compile(r"^ *cards *:[\s\[]*\d", re.IGNORECASE | re.MULTILINE)
_MISNAMED_NOTE = re.compile(r"\d{4}-\d\d-\d\d(\.txt)?")
_DATE_AND_MORE = re.compile(r"(\d{4}-\d\d-\d\d)\D")


def load_notes(config: Config, report: Report) -> tuple[dict[str, Notes], dict[Path, str]]:
    """Each series' notes, and the site path of every other file beside them."""
    top = config.content / "days"
    notes: dict[str, Notes] = {series.name: {} for series in config.series}
    attachments = {}
    for path in files_in(top):
        name = path.relative_to(top)
        original = original_of(path)
        if original:
            report(copy_notice(path, original))
            continue
        if path.suffix.lower() not in SUFFIXES:
            attachments[path] = f"assets/notes/{web_name(name)}"
            if _MISNAMED_NOTE.fullmatch(path.name):
                report(f"{path} is not shown as a note. End its name with .md.")
            continue
        try:
            series, day = _series_and_day(_outside_drafts(name), config)
        except SetpressError as error:
            report(f"{path} is not shown: {error}")
            continue
        earlier = notes[series].get(day)
        if earlier and in_drafts_folder(path, top):
            continue
        if earlier and not in_drafts_folder(earlier.path, top):
            raise SetpressError(f"{earlier.path} and {path} are both notes for {day}. Merge them.")
        note = parse_note(read_text(path), path, config.content)
        if "cards" not in note.fields:
            _check_for_lost_pin(note, report)
        notes[series][day] = note
    return notes, attachments


def parse_note(text: str, path: Path, content: Path) -> Document:
    return parse_document(text, path, content, keys=("title", "cards"), patterns=_PATTERNS)


def published_notes(config: Config, series: Series) -> Notes:
    """A series' notes without its drafts. Notices about the notes are left for a build to give."""
    all_notes, _attachments = load_notes(config, report=ignore)
    return without_drafts(all_notes[series.name])


def shapes_on(series: Series, note: Document | None) -> str:
    """The shapes of one day: those that its note names, or else the series'."""
    own = shapes_name(note.text("shapes")) if note else ""
    return own or series.shapes


def series_of(note: Document, config: Config) -> Series:
    return config.series_named(_outside_drafts(note.path).parent.name)


def day_of(note: Document) -> date:
    return read_date(note.path.stem)


def without_drafts(notes: Notes) -> Notes:
    return {day: note for day, note in notes.items() if not note.is_draft}


def _outside_drafts(path: Path) -> Path:
    """Where a note belongs once it leaves the folder of drafts."""
    return Path(*(part for part in path.parts if part.lower() != FOLDER))


def _check_for_lost_pin(note: Document, report: Report) -> None:
    """To ignore a pin that is misspelt or misplaced would be to publish the wrong board."""
    for field in note.others:
        where = f"{note.path}, line {field.line}"
        is_one_word = len(field.text.split()) == 1 and "," not in field.text  # as in card: summary
        if closest(field.key, ["cards"]) and not is_one_word:
            raise SetpressError(f"{where}: there is no key '{field.key}'. Did you mean 'cards'?")
        if _PIN.search(field.text):
            raise SetpressError(
                f"{where}: 'cards' pins no board inside '{field.key}'. Move 'cards' to the left margin."
            )
    if _PIN.search(note.body):
        report(f"{note.path} pins no board: 'cards:' counts only in front matter, at the very top.")


def _series_and_day(name: Path, config: Config) -> tuple[str, date]:
    """From a note's path within `days/`."""
    is_in_one_folder = len(name.parent.parts) == 1
    if not is_in_one_folder:
        raise SetpressError("a note belongs at days/SERIES/DATE.md.")
    folder = name.parent.name
    names = [series.name for series in config.series]
    if folder.lower() not in names:
        raise SetpressError(f"there is no series '{folder}'. {suggestion(folder, names)}")
    dated = _DATE_AND_MORE.match(name.stem)
    if dated:
        raise SetpressError(f"a note's name is its date alone. Rename it {dated[1]}.md.")
    series = config.series_named(folder)
    day = read_date(name.stem)
    series.check_covers(day)
    return series.name, day
