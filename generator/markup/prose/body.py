"""The body of a page or note, with what is needed to turn it into HTML."""

from msgspec import Struct

from generator.content.config import Config
from generator.content.document import Document
from generator.content.notes import series_of, shapes_on
from generator.files import web_name


class Prose(Struct, frozen=True):
    """The body of a Markdown file."""

    source: str  # the file, within the content folder
    line: int  # where the body starts in it
    body: str
    folder: str  # the site folder that its relative links start from
    is_draft: bool
    shapes: str


def prose_of(config: Config, document: Document, folder: str) -> Prose:
    source = web_name(document.path.relative_to(config.content))
    is_note = source.startswith("days/")
    shapes = shapes_on(series_of(document, config), document) if is_note else config.shapes
    return Prose(source, document.body_line, document.body, folder, document.is_draft, shapes)
