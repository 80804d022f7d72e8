"""The snippets that load nothing: a puzzle to read or to play, a figure, or cards in a line.

A *form* is a template that has been rendered once with some blanks left open, to be filled in for each
puzzle. A reader's browser gets the same forms and fills them in the same way; see scripts/snippet.ts.
"""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from urllib.parse import quote

from markupsafe import Markup, escape

from generator.art.layout import grid_of
from generator.art.svg import compact_card_svg
from generator.embeds.player import Player
from generator.errors import SetpressError
from generator.games import Board, Card, Game, Group
from generator.games.board import letter
from generator.games.figure import GAP, VACANT, Figure, Place
from generator.language.tasks import task
from generator.markup.day import Day, Look
from generator.markup.templates import Templates
from generator.markup.views import Views, answer_width
from generator.puzzles import Puzzle

_BLANK = re.compile("\ue000(\\w+)\ue001")  # between two private characters, which no wording has
# What would end an attribute or its line, and what a host might take for a tag, a template or a shortcode.
_UNSAFE_IN_AN_ATTRIBUTE = re.compile(r"[&'<>\n]|\{(?=[{%])")
_LETTER_FORMS = ("right", "wrong", "folded")  # see snippets/letter.html


class Snippet:
    def __init__(
        self, templates: Templates, mono: bool = False, *, shapes: str = "", site_views: Views | None = None
    ) -> None:
        """With `site_views` it is for the site's own pages, and its cards are drawn as those pages' are.

        It then has no style in its markup, and the page must link to its `styles`.
        """
        self.wording = templates.theme.wording
        self._templates = templates
        self._theme = templates.theme.with_shapes(shapes)
        self._mono = mono
        self._site_views = site_views
        self._in_other_shapes = cache(
            lambda name: Snippet(templates, mono, shapes=name, site_views=site_views)
        )
        self._card_form = cache(self._make_card_form)
        self._whole_form = cache(self._make_whole_form)

    def with_shapes(self, name: str) -> "Snippet":
        """An empty name keeps the present shapes."""
        return self._in_other_shapes(name) if name else self

    def html(self, puzzle: Puzzle, title: str = "") -> str:
        cards = [self._card(puzzle, position) for position in range(len(puzzle.cards))]
        answers = [self._answer(number, group, len(cards)) for number, group in enumerate(puzzle.sets, 1)]
        form = self._whole_form(has_title=bool(title), has_answers=bool(answers))
        blanks = self.blanks(puzzle, title) | {"cards": "".join(cards), "answers": "".join(answers)}
        return _fill(form, blanks)

    def play(self, puzzle: Puzzle, title: str = "", day: Day | None = None) -> str:
        """The `html` snippet, and a frame that takes its place if scripts run."""
        if not puzzle.sets:
            raise SetpressError("This board holds no set, so there is nothing to play. Change a card.")
        page = self._player.page(puzzle, title, day)
        escaped = _UNSAFE_IN_AN_ATTRIBUTE.sub(lambda unsafe: f"&#{ord(unsafe[0])};", page)
        label = title or task(self.wording, puzzle)
        return self._render(
            "play", label=label, fallback=Markup(self.html(puzzle, title)), page=Markup(escaped)
        )

    def figure(self, figure: Figure) -> str:
        rows = [
            [self._place_view(figure, place, row, column) for column, place in enumerate(places, 1)]
            for row, places in enumerate(figure.rows, 1)
        ]
        return self._render("figure", figure=figure, rows=rows, styles=self.styles)

    def inline(self, game: Game, cards: Board) -> str:
        return self._render("inline", cards=[self._card_view(game, card) for card in cards])

    def blanks(self, puzzle: Puzzle, title: str) -> dict[str, str]:
        """What fills the form of a whole puzzle, besides its cards and answers."""
        grid = grid_of(puzzle)
        return {
            "title": escape(title),
            "task": escape(task(self.wording, puzzle)),
            "columns": str(grid.wide),
            "narrow": str(grid.narrow),
            "width": str(answer_width(puzzle)),
        }

    def forms(self, game: Game) -> dict[str, object]:
        """The forms from which a script can make the snippet of any titled puzzle of the game."""
        return {
            "whole": self._whole_form(has_title=True, has_answers=True),
            "cards": {card: self._card_form(game, card) for card in game.deck.cards},
            **self._answer_forms,
        }

    def _card(self, puzzle: Puzzle, position: int) -> str:
        role = " data-given" if position in puzzle.given else ""
        form = self._card_form(puzzle.game, puzzle.cards[position])
        return _fill(form, {"letter": letter(position), "role": role})

    def _answer(self, number: int, group: Group, cards: int) -> str:
        """Its letters are character references, so that whoever pastes the snippet doesn't read them."""
        forms = self._answer_forms

        def spelled(wrong: str) -> str:
            return "".join(
                _fill(forms["right" if position in group else wrong], {"code": str(ord(letter(position)))})
                for position in range(cards)
            )

        blanks = {"number": str(number), "letters": spelled("wrong"), "shown": spelled("folded")}
        return _fill(forms["answer"], blanks)

    def _make_whole_form(self, *, has_title: bool, has_answers: bool) -> str:
        blanks = _left_open("title", "task", "columns", "narrow", "width", "cards", "answers")
        return self._render(
            "html", styles=self.styles, has_title=has_title, has_answers=has_answers, **blanks
        )

    def _make_card_form(self, game: Game, card: Card) -> str:
        return self._render("card", card=self._card_view(game, card), **_left_open("letter", "role"))

    @cached_property
    def _player(self) -> Player:
        return Player(self._templates, self._theme.shapes.name, self._mono)

    @cached_property
    def _answer_forms(self) -> dict[str, str]:
        forms = {form: self._render("letter", form=form, **_left_open("code")) for form in _LETTER_FORMS}
        return forms | {"answer": self._render("answer", **_left_open("number", "letters", "shown"))}

    def _place_view(self, figure: Figure, place: Place, row: int, column: int) -> dict[str, object]:
        if place.card in (GAP, VACANT):
            return {"code": place.card}
        view = self._card_view(figure.game, place.card, place.is_marked) | {"letter": place.letter}
        if figure.block:  # so that those who can't see a map hear where its cards lie
            for key in ("name", "mono_name"):
                view[key] = self.wording.say("puzzle.on_map", card=view[key], row=row, column=column)
        return view

    def _card_view(self, game: Game, card: Card, is_marked: bool = False) -> dict[str, object]:
        """A picture is out of reach of the host's style sheet, which could recolour inline SVG."""
        view: dict[str, object] = {"code": card, "is_marked": is_marked}
        if self._site_views:
            cards = self._site_views.cards(Look(game, self._theme.shapes.name))
            usual = cards.mono if self._mono else cards.colour
            names = {"name": usual.describe(card), "mono_name": cards.mono.describe(card)}
            return view | names | {"drawing": cards.art(card, is_marked)}
        name = self._theme.sentences(game, self._mono).describe(card)
        svg = compact_card_svg(self._theme.face(game, self._mono), card, is_marked)
        # Single quotes need no escaping, in an address or in the attribute that holds it.
        picture = Markup("data:image/svg+xml," + quote(svg.replace('"', "'"), safe=" '=:/"))
        return view | {"name": name, "mono_name": name, "picture": picture}

    @cached_property
    def styles(self) -> Markup:
        return insistent(self._templates.render("snippets/html.css", own=bool(self._site_views)))

    def _render(self, template: str, /, **values: object) -> str:
        """On one line, as blog editors turn line breaks into paragraphs."""
        text = self._templates.render(f"snippets/{template}.html", own=bool(self._site_views), **values)
        return text.replace("\n", "")


def insistent(css: str) -> Markup:
    """With every declaration important, and no spaces around braces."""
    css = re.sub(r";\s*", "!important;", css)
    return Markup(re.sub(r"\s*([{}])\s*", r"\1", css))


def _left_open(*names: str) -> dict[str, str]:
    return {name: f"\ue000{name}\ue001" for name in names}


def _fill(form: str, blanks: Mapping[str, str]) -> str:
    return _BLANK.sub(lambda blank: str(blanks.get(blank[1], "")), form)
