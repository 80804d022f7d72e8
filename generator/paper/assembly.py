"""From a book's file to the book: its style, its texts and its puzzles."""

from dataclasses import asdict, dataclass, replace
from datetime import datetime

from generator.content.book_file import BookFile, Fresh, FromFile, FromSeries, Switches, Teaching, Text
from generator.content.declared import read_declared
from generator.content.isbn import is_isbn
from generator.content.settings import Settings
from generator.errors import Report, SetpressError
from generator.games import game_named
from generator.games.board import letters
from generator.language.wording import Wording
from generator.paper.book.cover import cover_of
from generator.paper.book.model import ANSWERS, KEYS, PER_PAGE, Book, Cover, Item, Section, Style, check_count
from generator.paper.book.reprint import Filled, fill_sections
from generator.paper.book.samples import sample_item, with_worked_puzzles
from generator.paper.book.sizes import KDP, paper_named
from generator.paper.book.sources import FileSource, FreshSource, SeriesSource, Source
from generator.paper.book.text import read_text_section
from generator.paper.fitting.sections import check_fits
from generator.theme.theme import Theme, load_theme
from generator.workers import Progress


@dataclass(frozen=True)
class Assembled:
    book: Book
    theme: Theme
    filled: Filled


def assemble(
    file: BookFile, language: str | None, now: datetime, report: Report, progress: Progress, *, force: bool
) -> Assembled:
    """Whatever can be refused without dealing is refused first."""
    style = _style(file.settings)
    theme = load_theme(file.theme, file.path.parent, language or file.language, report)
    with file.settings.at("shapes"):
        theme = theme.with_shapes(file.shapes)
    wording = theme.wording
    cover = cover_of(file, theme, report) if style.kdp or file.cover else None
    if file.isbn and not is_isbn(file.isbn):
        report(
            f"{file.path}, isbn: the digits of '{file.isbn}' don't make a valid ISBN. "
            "The book prints them as you typed them. Check them for a mistake."
        )
    parts: list[Section | Source] = []
    for entry in file.sections:
        with entry.settings.at("shapes"):
            section_theme = theme.with_shapes(entry.shapes)
        match entry.holds:
            case Text(path, is_at_back):
                text = read_text_section(path, entry.title, section_theme, report)
                parts.append(replace(text, is_at_back=is_at_back))
            case Teaching(pages):
                first, game = pages[0]
                key = "rules.title_for" if first == "rules" else "method.title_for"
                usual_title = wording.say(key, game=theme.sentences(game_named(game)).title)
                parts.append(Section(entry.title or usual_title, teaches=pages))
            case Fresh() as fresh:
                parts.append(FreshSource(entry, fresh, file, wording, progress))
                with entry.settings.at():
                    check_fits(fresh.request, style)
            case FromSeries() as span:
                parts.append(SeriesSource(entry, span, file, wording, now, report))
            case FromFile() as own:
                parts.append(FileSource(entry, own, wording))
    sources = [part for part in parts if isinstance(part, Source)]
    _check_total(file, [source.count or 0 for source in sources])

    filled = fill_sections(file, sources, force=force)
    sections = [
        _section(part, filled.items[part], theme) if isinstance(part, Source) else part for part in parts
    ]
    counts = [len(section.items) for section in sections]
    _check_total(file, counts)
    _check_taught_games(file, sections)
    usual_subtitle = wording.say("booklet.count", sum(counts)) if any(counts) else ""
    if cover and style.kdp and cover.style != "plain":
        items = [item for section in sections for item in section.items]
        cover = replace(cover, sample=sample_item(f"{file.seed}/{file.volume}", items))
    book = Book(
        title=file.title,
        sections=tuple(sections),
        style=style,
        subtitle=file.subtitle or usual_subtitle,
        author=file.author,
        colophon=_colophon(file, wording, cover),
        volume=file.volume,
        cover=cover,
    )
    return Assembled(with_worked_puzzles(book), theme, filled)


def _section(source: Source, items: list[Item], theme: Theme) -> Section:
    """The days of a series may bring shapes of their own, which the book's theme must have too."""
    entry = source.section
    items = [replace(item, shapes=item.shapes or entry.shapes) for item in items]
    for shapes in dict.fromkeys(item.shapes for item in items):
        try:
            theme.with_shapes(shapes)
        except SetpressError as error:
            raise entry.settings.error(
                "series", f"{error} Give the book the site's theme, or choose other shapes for this section."
            ) from None
    return Section(source.title, tuple(items))


def _check_taught_games(file: BookFile, sections: list[Section]) -> None:
    """Such pages take their shapes and their kind from the book's first puzzle of the game."""
    played = {item.puzzle.game.name for section in sections for item in section.items}
    for entry, section in zip(file.sections, sections, strict=True):
        for key, game in section.teaches:
            if game not in played:
                raise entry.settings.error(
                    key, f"the book has no puzzle of {game}. Add some, or name another game."
                )


def _check_total(file: BookFile, counts: list[int]) -> None:
    """A book may be all text."""
    if any(counts):
        with file.settings.at("section"):
            check_count(sum(counts))


def _colophon(file: BookFile, wording: Wording, cover: Cover | None) -> tuple[str, ...]:
    lines = [file.title]
    if file.copyright:
        lines += file.copyright.split("\n")
    elif file.author:
        lines += wording.say("booklet.copyright", author=file.author).split("\n")
    if file.isbn:
        lines.append(wording.say("booklet.isbn", isbn=file.isbn))
    if cover and cover.sample:
        sets = " · ".join(map(letters, cover.sample.puzzle.sets))
        lines.append(wording.say("booklet.sample_answer", sets=sets))
    return tuple(line.strip() for line in lines if line.strip())


def _style(settings: Settings) -> Style:
    kdp = settings.choice("kdp", KDP)
    per_page = settings.choice("per_page", [str(count) for count in PER_PAGE])
    switches = asdict(read_declared(Switches, settings))
    paper = settings.get("paper", str)
    with settings.at("paper"):
        paper = paper_named(paper, kdp=kdp)
    if kdp and not KDP[kdp].is_colour:
        if settings.get("mono", bool) is False:
            raise settings.error(
                "mono",
                f"KDP prints only black ink on {kdp} paper. Remove mono, or set kdp to "
                '"standard-colour" or "premium-colour".',
            )
        switches["mono"] = True
    if kdp and switches["fold"]:
        raise settings.error("fold", "KDP binds single pages, not folded sheets. Remove either fold or kdp.")
    return Style(
        paper=paper,
        per_page=int(per_page) if per_page else None,
        answers=settings.choice("answers", ANSWERS) or Style.answers,
        key=settings.choice("key", KEYS),
        kdp=kdp,
        is_bound=not switches["worksheet"],
        **switches,
    )
