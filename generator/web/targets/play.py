"""The pages under play/: each game's rules, and the games that go through a whole deck."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from generator.art.svg import page_blank, page_motifs
from generator.dealing.dealer import deal_many, request_for
from generator.dealing.levels import ANY
from generator.games import EVERY_GAME, GAMES, Game, game_named
from generator.language.tasks import task
from generator.puzzles import DEFAULT_KIND, KINDS, Puzzle, kind_named
from generator.web.cards import ByPalette, Cards
from generator.web.model import Site
from generator.web.renderer import Renderer
from generator.web.targets.target import File, Plain, Target
from generator.web.views import rules_name

MODES = ("solitaire", "together")


class RulesPage(File, frozen=True):
    game: str
    dots: int | None

    def content(self, renderer: Renderer) -> bytes:
        game = game_named(self.game, self.dots)
        cards = renderer.views.cards(game)
        kinds = {each.request.kind for each in renderer.site.sections if each.game is game} or {DEFAULT_KIND}
        others = (other for other in GAMES.values() if other.name != game.name)
        return renderer.page(
            self.path,
            "rules.html",
            game=game,
            title=cards.colour.title,
            paragraphs=list(map(ByPalette, cards.colour.rules(), cards.mono.rules())),
            goals=[renderer.theme.wording.say(kind.key("goal")) for kind in KINDS.values() if kind in kinds],
            sets=[cards.explanation(each) for each in game.examples if game.rule.accepts(each)],
            not_sets=[cards.explanation(each) for each in game.examples if not game.rule.accepts(each)],
            lesson=[
                (task(renderer.theme.wording, each), renderer.views.board(each)) for each in _lesson(game)
            ],
            back=next((f"{each.name}/" for each in renderer.site.sections if each.game is game), ""),
            game_id=game.id,
            others={rules_name(other): renderer.theme.sentences(other).title for other in others},
        )


class WholeDeckPage(File, frozen=True):
    mode: str

    def content(self, renderer: Renderer) -> bytes:
        say, cards_of = renderer.theme.wording.say, renderer.views.cards
        games = sorted(EVERY_GAME, key=lambda game: (list(GAMES).index(game.name), game.dots))
        owners = {game.deck: game for game in reversed(games)}  # games that share a deck share its art

        def title(game: Game) -> str:
            key, name = "table.level_dots" if game.dots else "table.level", cards_of(game).colour.title
            return say(key, len(game.deck.cards), game=name, dots=game.dots)

        def choice(game: Game) -> dict[str, object]:
            cards = cards_of(game)
            return {
                "game": game,
                "title": cards.colour.title,
                "line": ByPalette(cards.colour.rule_line(), cards.mono.rule_line()),
                "cards": cards.sample(games.index(game)),
                "variants": [each for each in games if each.name == game.name and each.dots],
            }

        def facts(game: Game) -> dict[str, object]:
            return {
                "deck": owners[game.deck].id,
                "size": game.usual_cards,
                "name": cards_of(game).colour.title,
                "title": title(game),
                "rules": rules_name(game),
            }

        return renderer.page(
            self.path,
            "whole-deck.html",
            mode=self.mode,
            choices=list(map(choice, GAMES.values())),
            titles={game.id: title(game) for game in games},
            blank_card=cards_of(games[0]).blank(),
            data={
                "games": {game.id: facts(game) for game in games},
                "decks": {game.id: _deck_data(cards_of(game)) for game in owners.values()},
            },
        )


class OfflineWorker(File, frozen=True):
    def content(self, renderer: Renderer) -> bytes:
        pages = [f"{folder}index.html" for folder in ["play/", *addresses(renderer.site)]]
        return renderer.page(self.path, "offline.js", pages=pages)


def addresses(site: Site) -> list[str]:
    return [*map(_rules_folder, EVERY_GAME), *(f"play/{mode}/" for mode in MODES if site.play)]


def targets(site: Site) -> Iterator[Target]:
    for game in EVERY_GAME:
        yield RulesPage(f"{_rules_folder(game)}index.html", game.name, game.dots)
    if site.play:
        yield from (WholeDeckPage(f"play/{mode}/index.html", mode) for mode in MODES)
        yield Plain("play/index.html", "play.html")
        yield OfflineWorker("play/offline.js")


@cache
def _lesson(game: Game) -> list[Puzzle]:
    """Three sets to complete, from plain to subtle."""
    request = request_for(kind_named("complete"), game)
    candidates = list(deal_many(request, ANY, "lesson", 15))
    candidates.sort(
        key=lambda each: sum(
            game.deck.distance(*pair) for pair in combinations(each.cards_of(each.sets[0]), 2)
        )
    )
    return candidates[::7]


def _rules_folder(game: Game) -> str:
    return f"play/rules/{rules_name(game)}/"


def _deck_data(cards: Cards) -> dict[str, object]:
    layers = cards.face.layers()
    return {
        "cards": cards.game.deck.cards,
        "blank": page_blank(cards.face),
        "art": {layer: page_motifs(motifs) for layer, motifs in layers.items()},
        "names": {
            layer: [cards.colour.describe(layer), cards.mono.describe(layer)] for layer in layers if layer
        },
    }
