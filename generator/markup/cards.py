"""A game's cards as pages show them: each drawn, described and marked up once."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from markupsafe import Markup

from generator.art.faces import takes_shapes
from generator.art.layout import explanation_rows
from generator.art.page_svg import Outlines
from generator.games import Board, Card, Reason
from generator.games.board import letter
from generator.games.examples import example_beside, examples_of, sample_of
from generator.markup.day import Look
from generator.markup.templating import Templates

_REASONS_REMEMBERED = 4096


@dataclass(frozen=True)
class ByPalette:
    """Words that depend on the reader's palette."""

    colour: str
    mono: str


@dataclass(frozen=True)
class Explanation:
    """Some cards, with why they are a set or aren't."""

    rows: list[list[Markup]]
    why: ByPalette


class Cards:
    def __init__(self, look: Look, templates: Templates, outlines: Outlines, *, repeat: bool = False) -> None:
        """Cards that `repeat` on their page are drawn there once, and referred to."""
        game = look.game
        theme = templates.theme.with_shapes(look.shapes)
        self.game = game
        self.face = theme.face(game)
        self.colour = theme.sentences(game)
        self.mono = theme.sentences(game, mono=True)
        self._has_own_shapes = takes_shapes(game) and theme is not templates.theme
        self._outlines = outlines
        self._drawing = outlines.shared if repeat else outlines.drawing
        self._templates = templates
        # Years of puzzles have the same few cards in the same few places.
        self._labels = cache(self._make_labels)
        self.art = cache(self._draw)
        self._markup = cache(self._mark_up)
        self._recalled = cache(self._recall)
        self._rule = cache(self._rule_with)
        self._why = lru_cache(_REASONS_REMEMBERED)(self._explain)

    def board(self, cards: Board, given: int) -> list[Markup]:
        """`given` is how many of the first cards are marked as given."""
        return [
            self._markup(card, position, role="given" if position < given else "", is_on_board=True)
            for position, card in enumerate(cards)
        ]

    @property
    def rule_line(self) -> ByPalette:
        return ByPalette(self.colour.rule_line(), self.mono.rule_line())

    @cached_property
    def shape_names(self) -> str | None:
        """As JSON, for a script's reasons. None for the site's own shapes, whose names every script has."""
        if not self._has_own_shapes:
            return None
        return json.dumps(self.colour.values_in_reasons("shape"), ensure_ascii=False)

    def rule(self, board: Board) -> Markup:
        """In one line, with an example that gives nothing on the `board` away."""
        return self._rule(example_beside(self.game, [board]))

    @property
    def examples(self) -> list[list[Card]]:
        """The sets that take turns as the example beside the rule, each with its cards as they are shown."""
        reasons = self.game.rule.reasons
        return [
            [shown.card for row in explanation_rows(example, reasons(example)) for shown in row]
            for example in examples_of(self.game)
        ]

    def partners(self, sets: Iterable[Board]) -> dict[Card, Markup]:
        """The cards, on the board or not, that explain these sets. Most games have none."""
        if not self._has_partners:
            return {}
        cards = {reason.card for each in sets for reason in self.game.rule.reasons(each)}
        return {card: self._markup(card, None) for card in sorted(cards)}

    def sample(self, number: int) -> list[Markup]:
        return [self._markup(card, None) for card in sample_of(self.game, number)]

    def lettered(self, card: Card, position: int | None) -> Markup:
        """A card away from its board. With a `position` there, its letter is all the name that it needs."""
        if position is None:
            return self._markup(card, None)
        return self._recalled(card, position)

    @property
    def deck(self) -> dict[str, object]:
        """What scripts/board/decks.ts needs to draw and name any card."""
        deck = self.game.deck
        layers = self.face.layers()
        names = {layer: [self.colour.describe(layer), self.mono.describe(layer)] for layer in layers if layer}
        return {
            "cards": deck.cards,
            "values": deck.values,
            "isLists": deck.is_lists,
            "blank": self._outlines.blank(self.face),
            "art": {layer: self._outlines.drawing(motifs) for layer, motifs in layers.items()},
            "names": names,
        }

    def blank(self) -> Markup:
        """An empty card, for a script to fill in."""
        return self._render(code="", label="", mono_label="", art="", letter=" ", role="")

    def alt_text(self, cards: Board) -> str:
        """The whole board in words."""
        say = self._templates.theme.wording.say
        labels = [self._labels(card, position).colour for position, card in enumerate(cards)]
        return say("puzzle.picture", len(cards), cards=say("list.clauses").join(labels))

    def explanation(self, cards: Board, positions: Sequence[int] = ()) -> Explanation:
        """Cards with no `positions` get letters only if the reasons have to name them."""
        reasons = tuple(self.game.rule.reasons(cards))
        if not any(reason.parts for reason in reasons):
            # The words don't depend on the positions, so leaving those out lets many sets share them.
            return Explanation(self._rows(cards, reasons, positions), self._why(reasons, ()))
        positions = tuple(positions or range(len(cards)))
        return Explanation(self._rows(cards, reasons, positions), self._why(reasons, positions))

    @cached_property
    def _has_partners(self) -> bool:
        return any(reason.card for reason in self.game.rule.reasons(self.game.plain_set))

    def _rule_with(self, example: Board) -> Markup:
        rows = self._rows(example, self.game.rule.reasons(example), positions=())
        return Markup(self._templates.render("rule.html", line=self.rule_line, rows=rows))

    def _rows(self, cards: Board, reasons: Sequence[Reason], positions: Sequence[int]) -> list[list[Markup]]:
        def markup(card: Card, index: int | None) -> Markup:
            if index is None:
                return self._markup(card, None, role="absent")
            return self._markup(card, positions[index] if positions else None)

        return [[markup(card, index) for card, index in row] for row in explanation_rows(cards, reasons)]

    def _explain(self, reasons: tuple[Reason, ...], positions: tuple[int, ...]) -> ByPalette:
        return ByPalette(self.colour.explain(reasons, positions), self.mono.explain(reasons, positions))

    def _make_labels(self, card: Card, position: int | None) -> ByPalette:
        if position is None:
            return ByPalette(self.colour.describe(card), self.mono.describe(card))
        return ByPalette(self.colour.label(card, position), self.mono.label(card, position))

    def _draw(self, card: Card, is_marked: bool = False) -> Markup:
        motifs = self.face.drawing(card, is_marked)
        return Markup(self._outlines.blank(self.face) + self._drawing(motifs))

    def _mark_up(self, card: Card, position: int | None, role: str = "", is_on_board: bool = False) -> Markup:
        """A card has a letter if it has a `position`, and its code only on a board."""
        labels = self._labels(card, position)
        return self._render(
            code=card if is_on_board else "",
            label=labels.colour,
            mono_label=labels.mono,
            art=self.art(card),
            letter="" if position is None else letter(position),
            role=role,
        )

    def _recall(self, card: Card, position: int) -> Markup:
        name = letter(position)
        return self._render(code="", label=name, mono_label=None, art=self.art(card), letter=name, role="")

    def _render(self, **card: object) -> Markup:
        return Markup(self._templates.render("card.html", **card).strip())
