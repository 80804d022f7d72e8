"""The self-contained snippets: a puzzle, a figure, or cards in a line, with nothing to load.

Its templates are rendered once with their blanks left open, and then filled in for each puzzle. A reader's
browser gets the same forms and fills them in the same way; see scripts/snippet.ts.
"""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from urllib.parse import quote

from markupsafe import Markup, escape

from generator.art.layout import grid_of
from generator.art.svg import card_svg
from generator.games import Board, Card, Game, Group
from generator.games.board import letter
from generator.games.figure import Figure
from generator.language.tasks import task
from generator.puzzles import Puzzle
from generator.web.templates import Templates

_BLANK = re.compile("\ue000(\\w+)\ue001")  # between two private characters, which no wording has


class Snippet:
    def __init__(self, templates: Templates, mono: bool = False) -> None:
        self._templates, self._mono = templates, mono
        self.wording = templates.theme.wording
        self._card = cache(self._card_form)
        self._whole = cache(self._whole_form)

    def html(self, puzzle: Puzzle, title: str = "") -> str:
        cards = (
            _fill(self._card(puzzle.game, card), {"letter": letter(at), "role": _role(at in puzzle.given)})
            for at, card in enumerate(puzzle.cards)
        )
        answers = (
            self._answer(number, group, len(puzzle.cards)) for number, group in enumerate(puzzle.sets, 1)
        )
        blanks = self.blanks(puzzle, title) | {"cards": "".join(cards), "answers": "".join(answers)}
        return _fill(self._whole(bool(title), bool(puzzle.sets)), blanks)

    def figure(self, figure: Figure) -> str:
        cards = [
            self._shown(figure.game, card, at in figure.marked) | {"letter": letter(at) * figure.has_letters}
            for at, card in enumerate(figure.cards)
        ]
        return self._form("figure", figure=figure, cards=cards, styles=self._styles)

    def inline(self, game: Game, cards: Board) -> str:
        return self._form("inline", cards=[self._shown(game, card) for card in cards])

    def blanks(self, puzzle: Puzzle, title: str) -> dict[str, str]:
        """What fills the whole's form, besides its cards and answers."""
        return {
            "title": escape(title),
            "task": escape(task(self.wording, puzzle)),
            "columns": str(grid_of(puzzle).wide),
            "narrow": str(grid_of(puzzle).narrow),
            "width": str(2 * puzzle.kind.longest_answer(puzzle.game, len(puzzle.cards)) - 1),
        }

    def forms(self, game: Game) -> dict[str, object]:
        """For any titled puzzle of the game."""
        cards = {card: self._card(game, card) for card in game.deck.cards}
        return {"whole": self._whole(True, True), "cards": cards, **self._answer_forms}

    def _answer(self, number: int, group: Group, cards: int) -> str:
        """Its letters are character references, so that whoever pastes the snippet doesn't read them."""
        forms = self._answer_forms
        spelled = (
            _fill(forms["right" if at in group else "wrong"], {"code": str(ord(letter(at)))})
            for at in range(cards)
        )
        return _fill(forms["answer"], {"number": str(number), "letters": "".join(spelled)})

    def _whole_form(self, has_title: bool, has_answers: bool) -> str:
        blanks = _open("title", "task", "columns", "narrow", "width", "cards", "answers")
        return self._form("html", styles=self._styles, has_title=has_title, has_answers=has_answers, **blanks)

    def _card_form(self, game: Game, card: Card) -> str:
        return self._form("card", **self._shown(game, card), **_open("letter", "role"))

    def _shown(self, game: Game, card: Card, is_marked: bool = False) -> dict[str, object]:
        """A picture is out of reach of the host's style sheet, which could recolour inline SVG."""
        theme = self._templates.theme
        svg = card_svg(theme.face(game, self._mono), card, "", is_marked=is_marked).replace('"', "'")
        picture = Markup("data:image/svg+xml," + quote(svg, safe=" '=:/"))
        name = theme.sentences(game, self._mono).describe(card)
        return {"code": card, "name": name, "picture": picture, "is_marked": is_marked}

    @cached_property
    def _styles(self) -> Markup:
        css = self._templates.render("snippets/html.css")
        return Markup(re.sub(r"\s*([{}])\s*", r"\1", re.sub(r";\s*", "!important;", css)))

    @cached_property
    def _answer_forms(self) -> dict[str, str]:
        return {
            "answer": self._form("answer", **_open("number", "letters")),
            "right": self._form("letter", is_right=True, **_open("code")),
            "wrong": self._form("letter", is_right=False, **_open("code")),
        }

    def _form(self, template: str, /, **values: object) -> str:
        """On one line, as blog editors turn line breaks into paragraphs."""
        return self._templates.render(f"snippets/{template}.html", **values).replace("\n", "")


def _role(is_given: bool) -> str:
    return " data-given" if is_given else ""


def _open(*names: str) -> dict[str, str]:
    return {name: f"\ue000{name}\ue001" for name in names}


def _fill(form: str, blanks: Mapping[str, str]) -> str:
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], "")), form)
