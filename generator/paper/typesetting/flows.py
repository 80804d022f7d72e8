"""A book's running text, as the data that its layout prints: its own texts, its hints, and a key in words."""

from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from PIL import Image, ImageOps

from generator.errors import SetpressError
from generator.games.board import letters
from generator.games.figure import Figure
from generator.language.tasks import hint, worded_steps
from generator.paper.book.model import Book, Data
from generator.paper.book.sizes import INCH
from generator.paper.fitting.boards import Frame, least_answer_card
from generator.paper.fitting.plan import Leaf, Plan
from generator.paper.typesetting.figure import WIDEST_CARD, figure_data
from generator.paper.typesetting.typesetter import Typesetter
from generator.puzzles import Puzzle

_PPI, _MOST_PIXELS = 300, 30_000_000


def flow_data(book: Book, plan: Plan, leaf: Leaf, typesetter: Typesetter) -> Data:
    say = typesetter.theme.wording.say
    if leaf.section is not None:
        section = book.sections[leaf.section]
        return {"title": section.title, "blocks": _Text(book, plan.frame, typesetter).ready(section.text)}
    headings = {book.places(n).start: each.title for n, each in enumerate(book.sections) if each.items}
    entries = [
        {
            "place": place,
            "section": headings.get(place, "") if book.style.is_bound else "",
            "date": book.items[place].date,
            "reference": say("booklet.puzzle_page", plan.puzzle_page[place]),
            **_entry(book, book.items[place].puzzle, leaf.layout, typesetter),
        }
        for place in leaf.items
    ]
    return {"title": say("booklet.hints" if leaf.layout == "hints" else "answers.title"), "entries": entries}


def _entry(book: Book, puzzle: Puzzle, layout: str, typesetter: Typesetter) -> Data:
    wording = typesetter.theme.wording
    if layout == "hints" or not puzzle.sets:
        return {"text": hint(wording, puzzle)}
    if book.style.key == "letters":
        return {"sets": list(map(letters, puzzle.sets))}
    explain, reasons = (
        typesetter.theme.sentences(puzzle.game, book.style.mono).explain,
        puzzle.game.rule.reasons,
    )
    steps = [
        {
            "letters": letters(group),
            "heading": "" if puzzle.kind.lists_every_set else heading,
            "remark": remark,
            "why": explain(reasons(puzzle.cards_of(group)), group),
        }
        for group, heading, remark in worded_steps(wording, puzzle)
    ]
    return {"steps": steps}


class _Text:
    """Gives the cards and pictures in a text's blocks their files and sizes."""

    def __init__(self, book: Book, frame: Frame, typesetter: Typesetter) -> None:
        self._style, self._frame, self._typesetter = book.style, frame, typesetter

    def ready(self, node: Any) -> Any:
        match node:
            case {"figure": Figure() as figure}:
                width = min(WIDEST_CARD, self._frame.body_width / (figure.columns * 1.12))
                return {"figure": figure_data(figure, width, self._typesetter)}
            case {"cards": (game, cards)}:
                width = least_answer_card(self._style) if self._style.kdp else 2.6 * self._frame.text
                return {"cards": [self._typesetter.card(game, card, width) for card in cards], "card": width}
            case {"picture": Path() as path, "where": where}:
                return self._picture(path, where)
            case dict():
                return {key: self.ready(value) for key, value in node.items()}
            case list() | tuple():
                return list(map(self.ready, node))
        return node

    def _picture(self, path: Path, where: str) -> Data:
        """Upright, opaque and no finer than a press prints. A small one isn't blown up past half of that."""
        room = self._frame.body_width, 0.8 * self._frame.body_height
        name = f"picture-{sha256(path.read_bytes()).hexdigest()[:16]}"
        if path.suffix.lower() == ".svg":
            try:
                ElementTree.parse(path)
            except ElementTree.ParseError as error:
                raise SetpressError(f"{where}: {path} is damaged ({error}). Save it again.") from None
            return {"picture": self._typesetter.picture(f"{name}.svg", path.read_bytes()), "width": None}
        try:
            with Image.open(path) as opened:
                opened.draft(
                    None, (round(room[0] / INCH * _PPI),) * 2
                )  # a JPEG can be read at a smaller size
                if opened.width * opened.height > _MOST_PIXELS:
                    raise SetpressError(f"{where}: {path} has over {_MOST_PIXELS:,} pixels. Make it smaller.")
                format, image = (
                    "jpeg" if opened.format in ("JPEG", "MPO") else "png",
                    ImageOps.exif_transpose(opened),
                )
        except (OSError, Image.DecompressionBombError):
            raise SetpressError(
                f"{where}: {path} can't be read as a picture. Use PNG, JPEG or SVG."
            ) from None
        width = min(room[0], room[1] * image.width / image.height, image.width * 2 * INCH / _PPI)
        image.thumbnail((round(width / INCH * _PPI), image.height))
        flat = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
        flat.convert("L" if self._style.mono else "RGB").save(file := BytesIO(), format, quality=92)
        return {"picture": self._typesetter.picture(f"{name}.{format}", file.getvalue()), "width": width}
