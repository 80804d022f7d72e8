"""A whole deck on sheets to cut out, by hand or by laser."""

from dataclasses import dataclass

from generator.art.faces import Face
from generator.art.geometry import WIDTH, card_outline
from generator.art.svg import path_data
from generator.art.theme import Theme
from generator.games import Game
from generator.paper.book.model import Data
from generator.paper.book.sizes import MM, PAPERS
from generator.paper.typesetting.typesetter import Typesetter, typesetting

# In millimetres, as cutters work.
_CARD = 88.9 + 63.5j  # poker size, on its side
_GAP = 3
_MARGIN = 8
_HAIRLINE = 0.025  # with pure red, what laser drivers take for a cut


@dataclass(frozen=True)
class Sheet:
    size: complex
    corners: list[complex]  # each card's top left


def sheet_for(paper: str) -> Sheet:
    """The paper turned whichever way holds more cards."""
    short, long = (side / MM for side in PAPERS[paper])
    return max(
        _sheet(complex(short, long)), _sheet(complex(long, short)), key=lambda sheet: len(sheet.corners)
    )


def deck_pdf(theme: Theme, game: Game, sheet: Sheet, *, mono: bool) -> bytes:
    with typesetting(theme, mono) as typesetter:
        return typesetter.file("deck.typ", _data(typesetter, game, sheet, mono))


def cut_file(face: Face, sheet: Sheet) -> bytes:
    """The outlines of one full sheet. Every sheet has its cards in these places."""
    return _outlines(face, sheet, len(sheet.corners), "#ff0000", _HAIRLINE).encode()


def _data(typesetter: Typesetter, game: Game, sheet: Sheet, mono: bool) -> Data:
    theme, say = typesetter.theme, typesetter.theme.wording.say
    face, title = theme.face(game, mono), theme.sentences(game).title
    deck, each = game.deck.cards, len(sheet.corners)
    hands = [deck[start : start + each] for start in range(0, len(deck), each)]
    pages = [
        {
            "caption": say("booklet.sheet", number, game=title, total=len(hands)),
            "outlines": typesetter.picture(
                f"sheet-{len(hand)}.svg",
                _outlines(face, sheet, len(hand), face.palette["edge"], 0.15).encode(),
            ),
            "cards": [
                {"picture": typesetter.card(game, card, None), "x": at.real, "y": at.imag}
                for card, at in zip(hand, sheet.corners, strict=False)
            ],
        }
        for number, hand in enumerate(hands, 1)
    ]
    sizes = {"sheet": [sheet.size.real, sheet.size.imag], "card": [_CARD.real, _CARD.imag]}
    return {"title": title, "pages": pages, **sizes}


def _sheet(size: complex) -> Sheet:
    step = _CARD + _GAP * (1 + 1j)
    columns = int((size.real - 2 * _MARGIN + _GAP) // step.real)
    rows = int((size.imag - 2 * _MARGIN + _GAP) // step.imag)
    first = (size - complex(columns * step.real - _GAP, rows * step.imag - _GAP)) / 2
    return Sheet(
        size, [first + complex(x * step.real, y * step.imag) for y in range(rows) for x in range(columns)]
    )


def _outlines(face: Face, sheet: Sheet, count: int, colour: str, weight: float) -> str:
    """The PDF shows this same drawing, which is why the cuts register with it."""
    width, height = (f"{side:.3f}" for side in (sheet.size.real, sheet.size.imag))
    outline = card_outline(face.notch)
    paths = (
        f'<path d="{path_data([outline.placed(at, _CARD.real / WIDTH)], 3)}" fill="none" stroke="{colour}" '
        f'stroke-width="{weight}"/>\n'
        for at in sheet.corners[:count]
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}">\n{"".join(paths)}</svg>\n'
    )
