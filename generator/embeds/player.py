"""The page inside a playable snippet: one puzzle, with its styles and script, and nothing to load."""

from functools import cache

from markupsafe import Markup

from generator.art.layout import grid_of
from generator.files import read_text
from generator.games import Game
from generator.games.board import letters
from generator.language.tasks import task
from generator.markup.day import Day, Look
from generator.markup.scripts import Scripts
from generator.markup.styles import FRAMED_STYLES, PLAYER_STYLES, PUZZLE_STYLES, compact, puzzle_styles
from generator.markup.templates import Templates
from generator.markup.views import Views, answer_width, size_classes
from generator.puzzles import Kind, Puzzle

# A host's snippets all keep their attempts and the reader's settings under this id.
_SITE = {"id": "snippets", "timezone": "UTC"}


class Player:
    def __init__(self, templates: Templates, shapes: str, mono: bool) -> None:
        self._templates = templates
        self._shapes = shapes
        self._mono = mono
        self._views = Views(templates)
        self._styles = cache(self._make_styles)
        self._script = cache(self._make_script)

    def page(self, puzzle: Puzzle, title: str, day: Day | None) -> str:
        """The `day`, if the puzzle is a site's, is named in the events that it raises."""
        game = puzzle.game
        cards = self._views.cards(Look(game, self._shapes))
        longest = puzzle.kind.longest_answer(game, len(puzzle.cards))
        text = self._templates.render(
            "snippets/player.html",
            puzzle=puzzle,
            title=title,
            day=day,
            task=task(self._templates.theme.wording, puzzle),
            sizes=size_classes(grid_of(puzzle), longest),
            rule=cards.rule(puzzle.cards),
            cards=Markup("".join(cards.board(puzzle.cards, len(puzzle.given)))),
            partners=cards.partners(map(puzzle.cards_of, puzzle.sets + puzzle.decoys)),
            shape_names=cards.shape_names,
            key={"answers": [letters(group) for group in puzzle.sets], "width": answer_width(puzzle)},
            palette="mono" if self._mono else "colour",
            styles=self._styles(game, puzzle.kind),
            script=self._script(game, puzzle.kind),
        )
        return self._views.outlines.defined_in(text, "main")

    def _make_styles(self, game: Game, kind: Kind) -> Markup:
        """A theme's custom.css is left out, as it may load fonts and pictures."""
        static = self._templates.theme.files("static")
        shared = "".join(read_text(static[name]) for name in (*PUZZLE_STYLES, FRAMED_STYLES, PLAYER_STYLES))
        return Markup(compact(puzzle_styles(self._templates, [game], [kind], shared)))

    def _make_script(self, game: Game, kind: Kind) -> Markup:
        return Markup(Scripts(self._templates, _SITE).worded("player", [game], [kind], series=[]))
