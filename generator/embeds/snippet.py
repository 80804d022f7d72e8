"""The snippets that load nothing: a puzzle to read or to play, a figure, or cards in a line."""

import re
from functools import cache, cached_property, lru_cache
from urllib.parse import quote

from markupsafe import Markup

from generator.art.layout import grid_of
from generator.art.svg import compact_card_svg
from generator.embeds.player import Player
from generator.errors import SetpressError
from generator.games import Board, Card, Game, Group
from generator.games.board import letter
from generator.games.figure import GAP, VACANT, Figure, Place
from generator.language.tasks import task
from generator.markup.day import Day, Look
from generator.markup.templating import Templates
from generator.markup.views import Views, answer_width
from generator.puzzles import Puzzle

# What would end an attribute or its line, and what a host might take for a tag, a template or a shortcode.
_UNSAFE_IN_AN_ATTRIBUTE = re.compile(r"[&'<>\n]|\{(?=[{%])")
_ANSWERS_REMEMBERED = 4096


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
        # Years of puzzles have the same few cards in the same few places.
        self._card = cache(self._mark_up_card)
        self._answer = lru_cache(_ANSWERS_REMEMBERED)(self._mark_up_answer)

    def with_shapes(self, name: str) -> "Snippet":
        """An empty name keeps the present shapes."""
        return self._in_other_shapes(name) if name else self

    def html(self, puzzle: Puzzle, title: str = "") -> str:
        cards = [
            self._card(puzzle.game, card, position, position in puzzle.given)
            for position, card in enumerate(puzzle.cards)
        ]
        answers = [self._answer(number, group, len(cards)) for number, group in enumerate(puzzle.sets, 1)]
        grid = grid_of(puzzle)
        return self._render(
            "html",
            title=title,
            task=task(self.wording, puzzle),
            columns=grid.wide,
            narrow=grid.narrow,
            width=answer_width(puzzle),
            cards=Markup("".join(cards)),
            answers=Markup("".join(answers)),
            styles=self.styles,
        )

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

    def _mark_up_card(self, game: Game, card: Card, position: int, is_given: bool) -> str:
        view = self._card_view(game, card)
        return self._render("card", card=view, letter=letter(position), is_given=is_given)

    def _mark_up_answer(self, number: int, group: Group, cards: int) -> str:
        letters = [(ord(letter(position)), position in group) for position in range(cards)]
        return self._render("answer", number=number, letters=letters)

    @cached_property
    def _player(self) -> Player:
        return Player(self._templates, self._theme.shapes.name, self._mono)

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
