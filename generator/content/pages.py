"""The publisher's Markdown pages and the files beside them."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.content.config import Config
from generator.content.document import SUFFIXES, Document, read_document
from generator.files import files_in, web_name

_HEADING = re.compile(r"(?:#(?!#)[ \t]*(.+?)[ \t#]*|(.+)\n=+[ \t]*)(?:\n|$)")


@dataclass(frozen=True)
class Page:
    folder: str  # where it is published: `about/`, or `` for an index.md at the top
    title: str
    document: Document
    has_heading: bool  # whether the body opens with its own title


def load_pages(config: Config) -> tuple[list[Page], dict[Path, str]]:
    """The pages, and the site path of every other file in their folder."""
    top = config.content / "pages"
    pages, attachments = [], {}
    for path in files_in(top):
        name = PurePosixPath(web_name(path.relative_to(top)))
        if name.suffix.lower() not in SUFFIXES:
            attachments[path] = name.as_posix()
            continue
        document = read_document(path, config.content, ("title", "description"))
        parts = name.parent.parts if name.stem.lower() == "index" else (*name.parent.parts, name.stem)
        heading = _HEADING.match(document.body.lstrip()[:1000])
        plain = "".join(parts[-1:]).replace("-", " ")
        title = (
            document.text("title")
            or (heading and _plain(heading[1] or heading[2]))
            or plain[:1].upper() + plain[1:]
        )
        pages.append(Page("".join(f"{part}/" for part in parts), title, document, bool(heading)))
    return pages, attachments


def _plain(heading: str) -> str:
    """Its words, without their marks."""
    if not re.search(r"[*_`~\[<&{\\]", heading):
        return heading
    from markdown_it import MarkdownIt  # slow to import

    heading = re.sub(r"\s\{:?\s*[#.][^{}]*\}\s*$|\[\^[^\]]*\]|`cards:\S[^`]*`", "", heading)
    (inline,) = MarkdownIt().enable("strikethrough").parseInline(heading)
    words = (token.content for token in inline.children or () if token.type != "html_inline")
    return " ".join("".join(words).split())
