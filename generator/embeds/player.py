"""The page inside a playable snippet: one puzzle, with its styles and script, and nothing to load."""

from markupsafe import Markup

from generator.games.board import letters
from generator.language.tasks import task
from generator.markup.day import Day, Look
from generator.markup.scripts import wording_data
from generator.markup.styles import style_sheet
from generator.markup.templating import Templates
from generator.markup.views import Views, answer_width, size_classes
from generator.player import built
from generator.puzzles import Puzzle

# The sections of the wording that the player's script speaks, besides those of its rule and its kind.
_SPOKEN = ("finish", "hints", "list", "play", "puzzle", "record", "why")


class Player:
    def __init__(self, templates: Templates, shapes: str, mono: bool) -> None:
        self._templates = templates
        self._shapes = shapes
        self._mono = mono
        self._views = Views(templates)
        # A theme's custom.css is left out, as it may load fonts and pictures.
        self._styles = Markup(style_sheet(templates, "snippet.css"))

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
            sizes=size_classes(len(puzzle.cards), len(puzzle.given), longest),
            rule=cards.rule(puzzle.cards),
            cards=Markup("".join(cards.board(puzzle.cards, len(puzzle.given)))),
            partners=cards.partners(map(puzzle.cards_of, puzzle.sets + puzzle.decoys)),
            shape_names=cards.shape_names,
            key={
                "answers": [letters(group) for group in puzzle.sets],
                "longest": longest,
                "width": answer_width(puzzle),
            },
            palette="mono" if self._mono else "colour",
            styles=self._styles,
            data=self._data(puzzle) | {"deck": cards.deck},
            script=Markup(built("snippet.js")),
        )
        return self._views.outlines.defined_in(text, "main")

    def _data(self, puzzle: Puzzle) -> dict[str, object]:
        sections = (*_SPOKEN, puzzle.game.rule.name, puzzle.kind.name)
        wording = wording_data(self._templates.theme, [puzzle.game], sections)
        return {"site": {"timezone": "UTC"}, "series": [], **wording}
