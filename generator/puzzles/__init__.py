"""What each kind of puzzle asks, its proof and its explanation. Nothing here can reach the dealer's code."""

import copyreg

from generator.errors import SetpressError
from generator.phrases import suggestion
from generator.puzzles.answers import WrongPuzzle
from generator.puzzles.complete import Complete
from generator.puzzles.find import Find
from generator.puzzles.kind import Kind
from generator.puzzles.puzzle import Puzzle
from generator.puzzles.request import Request
from generator.puzzles.sort import Sort

__all__ = ["DEFAULT_KIND", "KINDS", "Kind", "Puzzle", "Request", "WrongPuzzle", "kind_named"]

DEFAULT_KIND: Kind = Find()
KINDS: dict[str, Kind] = {kind.name: kind for kind in [DEFAULT_KIND, Sort(), Complete()]}


def kind_named(name: str) -> Kind:
    key = name.strip().lower()
    if key not in KINDS:
        raise SetpressError(f"There is no kind of puzzle '{name}'. {suggestion(key, KINDS)}")
    return KINDS[key]


# There is one of each kind, in a worker process too.
for _kind in KINDS.values():
    copyreg.pickle(type(_kind), lambda kind: (kind_named, (kind.name,)))
