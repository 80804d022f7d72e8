"""The pages that play boards which belong to no day: any board from a link, and practice."""

from collections.abc import Iterator
from typing import Any

from generator.art.faces import takes_shapes
from generator.dealing.stock import stock_of
from generator.games import EVERY_GAME, Game
from generator.markup.day import Look
from generator.markup.views import size_classes
from generator.puzzles import KINDS, Kind
from generator.site.decks import Decks
from generator.site.model import Site
from generator.site.renderer import Renderer
from generator.site.targets.target import File


class BoardPage(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        """A game's usual look comes first. A link may ask for any that a series has."""
        site = renderer.site
        usual = [site.look_of(game) for game in EVERY_GAME]
        looks = {
            look.id: look for look in [*usual, *(Look(each.game, each.shapes) for each in site.sections)]
        }
        return renderer.page(self.path, "board.html", is_practice=False, **_view(looks, renderer))


class PracticePage(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        looks = {series.name: Look(series.game, series.shapes) for series in renderer.site.sections}
        return renderer.page(self.path, "practice.html", is_practice=True, **_view(looks, renderer))


class PracticeStock(File, frozen=True):
    series: str

    def content(self, renderer: Renderer) -> bytes:
        request = renderer.site.series[self.series].request
        given = len(request.kind.given(request.game))
        return renderer.script_of({"kind": request.kind.name, "given": given, "boards": stock_of(request)})


def targets(site: Site) -> Iterator[File]:
    if not site.play:
        return
    for name in site.series:
        yield PracticeStock(f"assets/practice/{name}.js", name)
    yield BoardPage("play/board/index.html")
    yield PracticePage("play/practice/index.html")


def _view(looks: dict[str, Look], renderer: Renderer) -> dict[str, Any]:
    """What free-board.html needs. scripts/free/stage.ts reads its `data`."""
    wording = renderer.theme.wording
    decks = Decks(renderer)
    playable = {}
    rules = {}
    for key, look in looks.items():
        game = look.game
        cards = renderer.views.cards(look)
        rules[game.id] = cards.rule(board=())
        playable[key] = {
            **decks.add(look),
            "game": game.id,
            "shapeSet": look.shapes if takes_shapes(game) else None,
            "naming": wording.phrases.get(f"{game.rule.name}.task"),
            "examples": cards.examples,
            "layouts": {kind.name: _layouts(kind, game) for kind in KINDS.values()},
        }
    data = {
        "looks": playable,
        "decks": decks.data,
        "tasks": {kind.name: wording.phrases[kind.key("task")] for kind in KINDS.values()},
        "levels": wording.levels,
    }
    any_look = next(iter(looks.values()))  # a blank card is the same in all
    return {"rules_by_game": rules, "blank_card": renderer.views.cards(any_look).blank(), "data": data}


def _layouts(kind: Kind, game: Game) -> dict[int, object]:
    """For each number of cards that such a puzzle may have."""
    layouts: dict[int, object] = {}
    for cards in kind.sizes(game):
        longest = kind.longest_answer(game, cards)
        classes = size_classes(cards, len(kind.given(game)), longest)
        layouts[cards] = {"classes": classes, "longest": longest}
    return layouts
