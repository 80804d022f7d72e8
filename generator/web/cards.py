"""A game's cards as pages show them: each drawn, described and marked up once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from markupsafe import Markup

from generator.art.layout import explanation_rows
from generator.art.svg import page_blank, page_motifs
from generator.chance import Chance
from generator.games import Board, Card, Game, Reason
from generator.games.board import letter
from generator.web.templates import Templates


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
    def __init__(self, game: Game, templates: Templates) -> None:
        self.game, self._templates, theme = game, templates, templates.theme
        self.face = theme.face(game)
        self.colour, self.mono = theme.sentences(game), theme.sentences(game, mono=True)
        self.label = cache(self.colour.label)
        self._mono_label = cache(self.mono.label)
        self._art = cache(lambda card: page_blank(self.face) + page_motifs(self.face.motifs(card)))
        self._markup = cache(self._card)
        self._why = lru_cache(4096)(self._worded)

    def board(self, cards: Board, given: int) -> list[Markup]:
        return [
            self._markup(card, position, "given" if position < given else "board")
            for position, card in enumerate(cards)
        ]

    @cached_property
    def rule(self) -> Markup:
        """In one line, with an example."""
        line, example = ByPalette(self.colour.rule_line(), self.mono.rule_line()), self.game.examples[0]
        rows = [
            [self._markup(card, None, "absent" if at is None else "row") for card, at in row]
            for row in explanation_rows(example, self.game.rule.reasons(example))
        ]
        return Markup(self._templates.render("rule.html", game=self.game, line=line, rows=rows))

    def sample(self, number: int) -> list[Markup]:
        """A few cards to stand for the game, and other ones for another `number`."""
        cards = Chance("sample", number).shuffled(self.game.deck.cards)[:3]
        return [self._markup(card, None, "row") for card in cards]

    def blank(self) -> Markup:
        """For a script to fill in."""
        return self._render(code="", label="", mono_label="", art="", letter=" ", role="")

    def alt_text(self, cards: Board) -> str:
        """The whole board in words."""
        say = self._templates.theme.wording.say
        labels = (self.label(card, position) for position, card in enumerate(cards))
        return say("puzzle.picture", len(cards), cards=say("list.clauses").join(labels))

    def explanation(self, cards: Board, positions: Sequence[int] | None = None) -> Explanation:
        """Cards with no `positions` get letters only if the reasons have to name them."""
        reasons = tuple(self.game.rule.reasons(cards))
        named = tuple(positions or range(len(cards))) if any(reason.parts for reason in reasons) else ()
        places: Sequence[int | None] = positions or named or [None] * len(cards)
        rows = [
            [
                self._markup(card, None, "absent") if at is None else self._markup(card, places[at], "row")
                for card, at in row
            ]
            for row in explanation_rows(cards, reasons)
        ]
        return Explanation(rows, self._why(reasons, named))

    def _worded(self, reasons: tuple[Reason, ...], positions: tuple[int, ...]) -> ByPalette:
        return ByPalette(self.colour.explain(reasons, positions), self.mono.explain(reasons, positions))

    def _card(self, card: Card, position: int | None, place: str) -> Markup:
        return self._render(
            code=card if place in ("board", "given") else "",
            label=self.colour.describe(card) if position is None else self.label(card, position),
            mono_label=self.mono.describe(card) if position is None else self._mono_label(card, position),
            art=Markup(self._art(card)),
            letter="" if position is None else letter(position),
            role=place if place in ("given", "absent") else "",
        )

    def _render(self, **card: object) -> Markup:
        return Markup(self._templates.render("card.html", **card).strip())
