"""The publisher's Markdown pages and the files beside them."""

import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from generator.content.config import Config
from generator.content.conflicts import copy_notice, original_of
from generator.content.document import SUFFIXES, Document, read_document
from generator.errors import Report
from generator.files import files_in, web_name

_HEADING = re.compile(
    r"""
    (?: \#(?!\#) [ \t]* (?P<hashed>.+?) (?: [ \t]+ \#+ )? [ \t]*
      | (?P<underlined>.+) \n =+ [ \t]*
    ) (?:\n|$)
    """,
    re.VERBOSE,
)
_WELL_KNOWN = ".well-known"
# Hosts read these, so they are published although their names start with a dot.
_FOR_HOSTS = (_WELL_KNOWN, ".htaccess", ".nojekyll", ".domains", ".assetsignore")
_LONGEST_HEADING = 1000
_MARKS = re.compile(r"[*_`~\[<&{\\]")
_NOT_WORDS = re.compile(
    r"""
      \s \{:? \s* [\#.] [^{}]* \} \s* $  # attributes
    | \[\^ [^\]]* \]                     # a footnote
    | `cards:\S [^`]* `                  # inline cards
    """,
    re.VERBOSE,
)


@dataclass(frozen=True)
class Page:
    folder: str  # where it is published: `about/`, or `` for an index.md at the top
    title: str
    document: Document
    has_heading: bool  # whether the body opens with its own title


def list_pages(config: Config, report: Report) -> tuple[dict[Path, str], dict[Path, str]]:
    """The site path of each page's file, and of every other file in their folder. None of them is read."""
    top = config.content / "pages"
    sources = {}
    others = {}
    for path in files_in(top, keeping=_FOR_HOSTS):
        name = _name_of(path, config)
        original = original_of(path)
        if original:
            report(copy_notice(path, original))
        elif name.suffix.lower() in SUFFIXES and _WELL_KNOWN not in name.parts:
            sources[path] = (_folder_of(name) / "index.html").as_posix()
        else:
            others[path] = name.as_posix()
    return sources, others


def read_page(path: Path, config: Config) -> Page:
    """Its title is its front matter's, or else its first heading's, or else made from its name."""
    document = read_document(path, config.content, ("title", "description"))
    folder = _folder_of(_name_of(path, config))
    heading = _HEADING.match(document.body.lstrip()[:_LONGEST_HEADING])
    title = document.text("title")
    if heading and not title:
        title = _words_of(heading["hashed"] or heading["underlined"])
    if not title:
        words = folder.name.replace("-", " ")
        title = words[:1].upper() + words[1:]
    return Page("".join(f"{part}/" for part in folder.parts), title, document, has_heading=bool(heading))


def _name_of(path: Path, config: Config) -> PurePosixPath:
    return PurePosixPath(web_name(path.relative_to(config.content / "pages")))


def _folder_of(name: PurePosixPath) -> PurePosixPath:
    return name.parent if name.stem.lower() == "index" else name.parent / name.stem


def _words_of(heading: str) -> str:
    """A heading as plain text, without its Markdown."""
    if not _MARKS.search(heading):
        return heading
    from markdown_it import MarkdownIt  # slow to import

    (inline,) = MarkdownIt().enable("strikethrough").parseInline(_NOT_WORDS.sub("", heading))
    pieces = [token.content for token in inline.children or () if token.type != "html_inline"]
    return " ".join("".join(pieces).split())
