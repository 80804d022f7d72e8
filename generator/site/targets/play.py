"""The pages under play/: how to play and solve each game, and the games that go through a whole deck."""

from collections.abc import Iterator

from generator.content.config import Series
from generator.dealing.teaching import lesson_of, walks_of
from generator.games import EVERY_GAME, GAMES, Board, Game, game_named
from generator.games.examples import rounds_of
from generator.language.method import completing_passages, ideas
from generator.language.tasks import task
from generator.language.wording import Wording
from generator.markup.cards import ByPalette, Cards
from generator.markup.day import Look
from generator.markup.method import passage_views
from generator.puzzles import DEFAULT_KIND, Puzzle
from generator.site.decks import Decks, first_game_of_deck
from generator.site.model import Site
from generator.site.renderer import Renderer
from generator.site.targets.target import File, Plain, Target

MODES = ("solitaire", "together")


class RulesPage(File, frozen=True):
    game: str
    dots: int | None
    shapes: str

    def content(self, renderer: Renderer) -> bytes:
        game = game_named(self.game, self.dots)
        lesson = lesson_of(game)
        site = renderer.site
        look = Look(game, self.shapes)
        cards = renderer.views.cards(look)
        wording = renderer.theme.wording
        its_series = [series for series in site.sections if series.game is game]
        others = [other for other in GAMES.values() if other.name != game.name]
        return renderer.page(
            self.path,
            "rules.html",
            look=look,
            title=cards.colour.title,
            paragraphs=list(map(ByPalette, cards.colour.rules(), cards.mono.rules())),
            goals=_goals(its_series, wording),
            rounds=[_round(sets, cards) for sets in rounds_of(game)],
            not_sets=[cards.explanation(each) for each in game.examples if not game.rule.accepts(each)],
            lesson=[[_question(puzzle, cards, wording) for puzzle in step] for step in lesson],
            back=f"{its_series[0].name}/" if its_series else "",
            game_id=game.id,
            shape_names=cards.shape_names,
            others={
                site.rules_of(site.look_of(other)): renderer.theme.sentences(other).title for other in others
            },
        )


class SolvePage(File, frozen=True):
    game: str
    dots: int | None
    shapes: str

    def content(self, renderer: Renderer) -> bytes:
        game = game_named(self.game, self.dots)
        look = Look(game, self.shapes)
        cards = renderer.views.cards(look)
        back = next((f"{series.name}/" for series in renderer.site.sections if series.game is game), "")
        return renderer.page(
            self.path,
            "solve.html",
            look=look,
            title=cards.colour.title,
            ideas=list(map(ByPalette, ideas(cards.colour), ideas(cards.mono))),
            walks=[_walk(puzzle, look, renderer) for puzzle in walks_of(game)],
            back=back,
        )


class WholeDeckPage(File, frozen=True):
    mode: str

    def content(self, renderer: Renderer) -> bytes:
        site = renderer.site
        games = sorted(EVERY_GAME, key=lambda game: (list(GAMES).index(game.name), game.dots))
        cards = {game: renderer.views.cards(site.look_of(game)) for game in games}
        titles = {game.id: _table_title(cards[game], renderer.theme.wording) for game in games}
        decks = Decks(renderer)
        facts = {
            game.id: {
                **decks.add(site.look_of(game)),
                "deck": first_game_of_deck(game).id,
                "size": game.usual_cards,
                "title": titles[game.id],
            }
            for game in games
        }
        return renderer.page(
            self.path,
            "whole-deck.html",
            mode=self.mode,
            choices=[_choice(cards[game], games) for game in GAMES.values()],
            titles=titles,
            blank_card=cards[games[0]].blank(),
            data={"games": facts, "decks": decks.data},
        )


def addresses(site: Site) -> list[str]:
    modes = (*MODES, "practice") if site.play else ()
    teaching = [folder for game in EVERY_GAME for folder in teaching_folders(site.look_of(game), site)]
    return teaching + [f"play/{mode}/" for mode in modes]


def teaching_folders(look: Look, site: Site) -> tuple[str, str]:
    """Of how to play, and of how to solve."""
    name = site.rules_of(look)
    return f"play/rules/{name}/", f"play/solve/{name}/"


def targets(site: Site, daily_looks: list[Look]) -> Iterator[Target]:
    looks = {teaching_folders(look, site): look for look in [*daily_looks, *map(site.look_of, EVERY_GAME)]}
    for (rules, solve), (game, shapes) in looks.items():
        yield RulesPage(f"{rules}index.html", game.name, game.dots, shapes)
        yield SolvePage(f"{solve}index.html", game.name, game.dots, shapes)
    if site.play:
        yield from (WholeDeckPage(f"play/{mode}/index.html", mode) for mode in MODES)
        yield Plain("play/index.html", "play.html")


def _goals(its_series: list[Series], wording: Wording) -> dict[str, list[Series]]:
    """What a game's series ask of the reader, each with the series that ask it."""
    goals: dict[str, list[Series]] = {}
    for series in its_series:
        goals.setdefault(wording.say(series.request.kind.key("goal")), []).append(series)
    return goals or {wording.say(DEFAULT_KIND.key("goal")): []}


def _round(sets: list[Board], cards: Cards) -> dict[str, object]:
    return {"sets": _spelled(sets), "examples": [cards.explanation(each) for each in sets]}


def _question(puzzle: Puzzle, cards: Cards, wording: Wording) -> dict[str, object]:
    (answer,) = puzzle.sets
    return {
        "sets": _spelled([puzzle.cards_of(answer)]),
        "task": task(wording, puzzle),
        "cards": cards.board(puzzle.cards, len(puzzle.given)),
        "because": cards.explanation(puzzle.cards_of(answer), answer),
    }


def _walk(puzzle: Puzzle, look: Look, renderer: Renderer) -> dict[str, object]:
    cards = renderer.views.cards(look)
    passages = renderer.views.method(puzzle, look)
    return {
        "sets": _spelled([puzzle.cards_of(group) for group in puzzle.sets]),
        "task": renderer.theme.wording.say("worked.task", len(puzzle.sets)),
        "cards": cards.board(puzzle.cards, given=0),
        "passages": passages
        or passage_views(cards, lambda sentences: completing_passages(sentences, puzzle)),
    }


def _spelled(sets: list[Board]) -> str:
    """As a script reads them, to see whether they are on the reader's board."""
    return " ".join(",".join(cards) for cards in sets)


def _table_title(cards: Cards, wording: Wording) -> str:
    game = cards.game
    key = "table.level_dots" if game.dots else "table.level"
    return wording.say(key, len(game.deck.cards), game=cards.colour.title, dots=game.dots)


def _choice(cards: Cards, games: list[Game]) -> dict[str, object]:
    """A game's tile, with the other sizes of its deck."""
    return {
        "game": cards.game,
        "title": cards.colour.title,
        "line": cards.rule_line,
        "cards": cards.sample(games.index(cards.game)),
        "variants": [game for game in games if game.name == cards.game.name and game.dots],
    }
