"""A site's booklets and worksheets, in its own language, shapes and colours."""

from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

from PIL import Image

from generator.content.config import Series
from generator.language.locales import region_of
from generator.markup.day import Day
from generator.paper.book.model import Book, Item, Section, Style
from generator.paper.book.sizes import INCH, PAPERS, paper_for
from generator.paper.typesetting.printing import PageCounter, sample_then_book
from generator.paper.typesetting.typesetter import typesetting
from generator.puzzles import Puzzle
from generator.site.model import Site
from generator.theme.theme import Theme

_PICTURE_WIDTH = 320  # pixels
_PICTURE_COLOURS = 32


class Printer:
    def __init__(self, site: Site, theme: Theme) -> None:
        self._site = site
        self._theme = theme
        self._wording = theme.wording
        self.count_pages = PageCounter(theme).count
        self.paper = paper_for(region_of(theme.data["language"]))
        width, height = PAPERS[self.paper]
        self._picture_ppi = _PICTURE_WIDTH / width * INCH
        self.picture_size = (_PICTURE_WIDTH, round(_PICTURE_WIDTH * height / width))

    def month(self, series: Series, days: list[Day]) -> Book:
        say = self._wording.say
        base_url = self._site.base_url
        items = tuple(
            Item(
                day.proven(),
                date=self._wording.date(day.date, "short"),
                title=self._if_printable(day.note_title),
                url=base_url + day.folder if base_url else None,
                shapes=day.shapes,
            )
            for day in days
        )
        game = self._theme.sentences(items[0].puzzle.game).title
        return Book(
            title=self._title(series),
            sections=(Section("", items),),
            style=Style(paper=self.paper),
            subtitle=say("booklet.subtitle", len(items), game=game),
            span=self._wording.date(days[0].date, "month"),
            colophon=(base_url + series.name + "/",) if base_url else (),
        )

    def worksheets(self, series: Series, level: int, puzzles: list[Puzzle]) -> Book:
        return Book(
            title=self._title(series),
            sections=(Section("", tuple(Item(puzzle, shapes=series.shapes) for puzzle in puzzles)),),
            style=Style(paper=self.paper, mono=True, worksheet=True),
            origin=self._wording.level(level),
        )

    def picture_then_pdf(self, book: Book) -> Iterator[bytes]:
        with closing(sample_then_book(book, self._theme, self._picture_ppi)) as files:
            yield _with_few_colours(next(files))
            yield next(files)

    def _title(self, series: Series) -> str:
        return self._wording.say("booklet.archive_title", site=self._site.title, series=series.title)

    def _if_printable(self, title: str) -> str:
        """An emoji in a note's title mustn't fail the build on the day that its month ends."""
        if title.isascii():
            return title
        with typesetting(self._theme, mono=False) as typesetter:
            return title if typesetter.can_print(title) else ""


def _with_few_colours(png: bytes) -> bytes:
    file = BytesIO()
    page = Image.open(BytesIO(png)).convert("RGB")
    page.quantize(_PICTURE_COLOURS, Image.Quantize.MAXCOVERAGE).save(file, "png")
    return file.getvalue()
