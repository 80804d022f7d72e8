"""The pages under play/: each game's rules, and the games that go through a whole deck."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations

from generator.art.svg import page_blank, page_motifs
from generator.content.config import Series
from generator.dealing.dealer import deal_many, request_for
from generator.dealing.levels import ANY
from generator.dealing.solver import publishable
from generator.games import EVERY_GAME, GAMES, Game, game_named
from generator.language.tasks import task
from generator.language.wording import Wording
from generator.puzzles import DEFAULT_KIND, Puzzle, kind_named
from generator.web.cards import ByPalette, Cards, Explanation
from generator.web.model import Site
from generator.web.renderer import Renderer
from generator.web.targets.target import File, Plain, Target
from generator.web.views import rules_name

MODES = ("solitaire", "together")

_LESSON_CANDIDATES = 15
_LESSON_ANSWERS = (1, 3, 0)  # their places among the choices


class RulesPage(File, frozen=True):
    game: str
    dots: int | None

    def content(self, renderer: Renderer) -> bytes:
        game = game_named(self.game, self.dots)
        cards = renderer.views.cards(game)
        wording = renderer.theme.wording
        its_series = [series for series in renderer.site.sections if series.game is game]
        others = [other for other in GAMES.values() if other.name != game.name]
        return renderer.page(
            self.path,
            "rules.html",
            game=game,
            title=cards.colour.title,
            paragraphs=list(map(ByPalette, cards.colour.rules(), cards.mono.rules())),
            goals=_goals(its_series, wording),
            sets=[cards.explanation(each) for each in game.examples if game.rule.accepts(each)],
            not_sets=[cards.explanation(each) for each in game.examples if not game.rule.accepts(each)],
            lesson=[(task(wording, puzzle), renderer.views.board(puzzle)) for puzzle in _lesson(game)],
            lesson_reasons=[_why_right(puzzle, cards) for puzzle in _lesson(game)],
            back=f"{its_series[0].name}/" if its_series else "",
            game_id=game.id,
            others={rules_name(other): renderer.theme.sentences(other).title for other in others},
        )


class WholeDeckPage(File, frozen=True):
    mode: str

    def content(self, renderer: Renderer) -> bytes:
        games = sorted(EVERY_GAME, key=lambda game: (list(GAMES).index(game.name), game.dots))
        owners = {game.deck: game for game in reversed(games)}  # the first game of each deck has its art
        titles = {game.id: _table_title(game, renderer) for game in games}
        facts = {
            game.id: {
                "deck": owners[game.deck].id,
                "size": game.usual_cards,
                "name": renderer.views.cards(game).colour.title,
                "title": titles[game.id],
                "rules": rules_name(game),
            }
            for game in games
        }
        decks = {game.id: _deck_data(renderer.views.cards(game)) for game in owners.values()}
        return renderer.page(
            self.path,
            "whole-deck.html",
            mode=self.mode,
            choices=[_choice(renderer.views.cards(game), games) for game in GAMES.values()],
            titles=titles,
            blank_card=renderer.views.cards(games[0]).blank(),
            data={"games": facts, "decks": decks},
        )


def addresses(site: Site) -> list[str]:
    modes = MODES if site.play else ()
    return [_rules_folder(game) for game in EVERY_GAME] + [f"play/{mode}/" for mode in modes]


def targets(site: Site) -> Iterator[Target]:
    for game in EVERY_GAME:
        yield RulesPage(f"{_rules_folder(game)}index.html", game.name, game.dots)
    if site.play:
        yield from (WholeDeckPage(f"play/{mode}/index.html", mode) for mode in MODES)
        yield Plain("play/index.html", "play.html")


def _goals(its_series: list[Series], wording: Wording) -> dict[str, list[Series]]:
    """What a game's series ask of the reader, each with the series that ask it."""
    goals: dict[str, list[Series]] = {}
    for series in its_series:
        goals.setdefault(wording.say(series.request.kind.key("goal")), []).append(series)
    return goals or {wording.say(DEFAULT_KIND.key("goal")): []}


def _why_right(puzzle: Puzzle, cards: Cards) -> Explanation:
    (answer,) = puzzle.sets
    return cards.explanation(puzzle.cards_of(answer), answer)


@cache
def _lesson(game: Game) -> list[Puzzle]:
    """Three sets to complete, from plain to subtle, each with its answer in another place."""
    request = request_for(kind_named("complete"), game)
    candidates = sorted(deal_many(request, ANY, "lesson", _LESSON_CANDIDATES), key=_differences)
    chosen = [candidates[0], candidates[len(candidates) // 2], candidates[-1]]
    return list(map(_with_answer_at, chosen, _LESSON_ANSWERS))


def _with_answer_at(puzzle: Puzzle, choice: int) -> Puzzle:
    (answer,) = puzzle.sets
    cards = list(puzzle.cards)
    right_card = cards.pop(answer[-1])
    cards.insert(len(puzzle.given) + choice, right_card)
    return publishable(puzzle.kind, puzzle.game, tuple(cards), 1, puzzle.difficulty)


def _differences(puzzle: Puzzle) -> int:
    """Between the cards of its answer, two at a time."""
    (answer,) = puzzle.sets
    pairs = combinations(puzzle.cards_of(answer), 2)
    return sum(puzzle.game.deck.distance(one, other) for one, other in pairs)


def _table_title(game: Game, renderer: Renderer) -> str:
    key = "table.level_dots" if game.dots else "table.level"
    name = renderer.views.cards(game).colour.title
    return renderer.theme.wording.say(key, len(game.deck.cards), game=name, dots=game.dots)


def _choice(cards: Cards, games: list[Game]) -> dict[str, object]:
    """A game's tile, with the other sizes of its deck."""
    return {
        "game": cards.game,
        "title": cards.colour.title,
        "line": cards.rule_line,
        "cards": cards.sample(games.index(cards.game)),
        "variants": [game for game in games if game.name == cards.game.name and game.dots],
    }


def _rules_folder(game: Game) -> str:
    return f"play/rules/{rules_name(game)}/"


def _deck_data(cards: Cards) -> dict[str, object]:
    """What scripts/whole-deck/decks.ts draws and names any card from."""
    layers = cards.face.layers()
    return {
        "cards": cards.game.deck.cards,
        "blank": page_blank(cards.face),
        "art": {layer: page_motifs(motifs) for layer, motifs in layers.items()},
        "names": {
            layer: [cards.colour.describe(layer), cards.mono.describe(layer)] for layer in layers if layer
        },
    }
