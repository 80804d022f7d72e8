"""How each kind of puzzle is dealt: its requests, its candidates and its levels."""

from functools import cache

from generator.dealing.algebras import algebra_of
from generator.dealing.kinds.complete import CompleteDealer
from generator.dealing.kinds.find import FindDealer
from generator.dealing.kinds.kind_dealer import KindDealer
from generator.dealing.kinds.sort import SortDealer
from generator.games import Game
from generator.puzzles.kind import Kind

_DEALERS: dict[str, type[KindDealer]] = {
    "find": FindDealer,
    "sort": SortDealer,
    "complete": CompleteDealer,
}


@cache
def dealer_of(kind: Kind, game: Game) -> KindDealer:
    return _DEALERS[kind.name](kind, algebra_of(game))
