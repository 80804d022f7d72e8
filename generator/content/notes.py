"""Day notes, matched to their series and dates."""

import re
from datetime import date
from pathlib import Path

from generator.content.config import Config
from generator.content.dates import read_date
from generator.content.document import SUFFIXES, Document, read_document
from generator.errors import Report, SetpressError
from generator.files import files_in, web_name
from generator.phrases import closest, suggestion

Notes = dict[date, Document]

_PIN = re.compile(r"^ *cards *:[\s\[]*\d", re.IGNORECASE | re.MULTILINE)


def load_notes(config: Config, report: Report) -> tuple[dict[str, Notes], dict[Path, str]]:
    """Each series' notes, and the site path of every other file beside them."""
    top = config.content / "days"
    notes: dict[str, Notes] = {series.name: {} for series in config.series}
    attachments = {}
    for path in files_in(top):
        name = path.relative_to(top)
        if path.suffix.lower() not in SUFFIXES:
            attachments[path] = f"assets/notes/{web_name(name)}"
            if re.match(r"\d{4}-\d\d-\d\d(\.md)?(\.txt)?$", path.name):
                report(f"{path} is not shown as a note. End its name with .md.")
            continue
        try:
            series, day = _place(name, config)
        except SetpressError as error:
            report(f"{path} is not shown: {error}")
            continue
        if other := notes[series].get(day):
            raise SetpressError(f"{other.path} and {path} are both notes for {day}. Merge them.")
        notes[series][day] = note = read_document(path, config.content, ("title", "cards"), ["sets"])
        _check_near_misses(note)
        if "cards" not in note.fields and _PIN.search(note.body):
            report(f"{path} pins no board: 'cards:' counts only in front matter, at the very top.")
    return notes, attachments


def without_drafts(notes: Notes) -> Notes:
    return {day: note for day, note in notes.items() if not note.is_draft}


def _check_near_misses(note: Document) -> None:
    """To ignore a pin would be to publish the wrong board."""
    for field in note.others if "cards" not in note.fields else ():
        if closest(field.key, ["cards"]):
            problem = f"there is no key '{field.key}'. Did you mean 'cards'?"
        elif _PIN.search(field.text):
            problem = f"'cards' pins no board inside '{field.key}'. Move it to the left margin."
        else:
            continue
        raise SetpressError(f"{note.path}, line {field.line}: {problem}")


def _place(name: Path, config: Config) -> tuple[str, date]:
    if len(name.parts) != 2:
        raise SetpressError("a note belongs at days/SERIES/DATE.md.")
    names = [series.name for series in config.series]
    if name.parts[0].lower() not in names:
        raise SetpressError(f"there is no series '{name.parts[0]}'. {suggestion(name.parts[0], names)}")
    if re.search(r"^\d{4}-\d\d-\d\d\D", name.stem):
        raise SetpressError(f"a note's name is its date alone. Rename it {name.stem[:10]}.md.")
    series, day = config.series_named(name.parts[0]), read_date(name.stem)
    series.check_covers(day)
    return series.name, day
