"""Each game's algebra: the dealer's own way to find its sets and boards."""

from functools import cache

from generator.dealing.algebras.algebra import Algebra
from generator.dealing.algebras.junior import JuniorAlgebra
from generator.dealing.algebras.proset import ProsetAlgebra
from generator.dealing.algebras.quads import QuadsAlgebra
from generator.dealing.algebras.set import SetAlgebra
from generator.dealing.algebras.superset import SupersetAlgebra
from generator.games import Game

_ALGEBRAS: dict[str, type[Algebra]] = {
    "set": SetAlgebra,
    "junior": JuniorAlgebra,
    "proset": ProsetAlgebra,
    "superset": SupersetAlgebra,
    "quads": QuadsAlgebra,
}


@cache
def algebra_of(game: Game) -> Algebra:
    return _ALGEBRAS[game.name](game)
