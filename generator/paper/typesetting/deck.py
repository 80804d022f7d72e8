"""A whole deck on sheets to cut out, by hand or by laser."""

from dataclasses import dataclass

from generator.art.faces import Face
from generator.art.geometry import WIDTH, card_outline
from generator.art.svg import path_data
from generator.games import Game
from generator.paper.book.model import Data
from generator.paper.book.sizes import MM, PAPERS
from generator.paper.typesetting.typesetter import Typesetter, typesetting
from generator.theme.theme import Theme

# In millimetres, as cutters work. A size or a place is a complex number: across + down·1j.
_CARD = 88.9 + 63.5j  # poker size, on its side
_GAP = 3
_MARGIN = 8
_CUT_MARK = 0.15  # the width of a printed outline
_HAIRLINE = 0.025  # with pure red, what laser drivers take for a cut
_PURE_RED = "#ff0000"


@dataclass(frozen=True)
class Sheet:
    size: complex
    corners: list[complex]  # each card's top left


def sheet_for(paper: str) -> Sheet:
    """The paper turned whichever way holds more cards."""
    short, long = (side / MM for side in PAPERS[paper])
    upright = _sheet(complex(short, long))
    sideways = _sheet(complex(long, short))
    return sideways if len(sideways.corners) > len(upright.corners) else upright


def deck_pdf(theme: Theme, game: Game, sheet: Sheet, *, mono: bool) -> bytes:
    with typesetting(theme, mono) as typesetter:
        return typesetter.file("deck.typ", _data(typesetter, game, sheet, mono))


def cut_outlines(face: Face, sheet: Sheet) -> bytes:
    """The outlines of one full sheet. Every sheet has its cards in these places."""
    return _outlines(face, sheet, len(sheet.corners), _PURE_RED, _HAIRLINE).encode()


def _data(typesetter: Typesetter, game: Game, sheet: Sheet, mono: bool) -> Data:
    theme = typesetter.theme
    face = theme.face(game, mono)
    title = theme.sentences(game).title
    deck = game.deck.cards
    per_sheet = len(sheet.corners)
    hands = [deck[start : start + per_sheet] for start in range(0, len(deck), per_sheet)]
    pages = []
    for number, hand in enumerate(hands, 1):
        outlines = _outlines(face, sheet, len(hand), face.palette["edge"], _CUT_MARK)
        cards = [
            {"picture": typesetter.card(game, card, width=None), "x": corner.real, "y": corner.imag}
            for card, corner in zip(hand, sheet.corners, strict=False)
        ]
        page = {
            "caption": theme.wording.say("booklet.sheet", number, game=title, total=len(hands)),
            "outlines": typesetter.picture(f"sheet-{len(hand)}.svg", outlines.encode()),
            "cards": cards,
        }
        pages.append(page)
    return {
        "title": title,
        "pages": pages,
        "sheet": [sheet.size.real, sheet.size.imag],
        "card": [_CARD.real, _CARD.imag],
    }


def _sheet(size: complex) -> Sheet:
    """As many cards as fit, in the middle of the paper."""
    step = _CARD + complex(_GAP, _GAP)
    columns = int((size.real - 2 * _MARGIN + _GAP) // step.real)
    rows = int((size.imag - 2 * _MARGIN + _GAP) // step.imag)
    block = complex(columns * step.real - _GAP, rows * step.imag - _GAP)
    first = (size - block) / 2
    corners = [first + complex(x * step.real, y * step.imag) for y in range(rows) for x in range(columns)]
    return Sheet(size, corners)


def _outlines(face: Face, sheet: Sheet, count: int, colour: str, weight: float) -> str:
    """The PDF shows this same drawing, which is why the cuts register with it."""
    width = f"{sheet.size.real:.3f}"
    height = f"{sheet.size.imag:.3f}"
    paths = []
    for corner in sheet.corners[:count]:
        outline = card_outline(face.notch).placed(corner, scale=_CARD.real / WIDTH)
        data = path_data([outline], decimals=3)
        paths.append(f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{weight}"/>\n')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">\n{"".join(paths)}</svg>\n'
    )
