"""Puzzles, their kinds and their proof. Nothing here can reach the dealer's code."""

import copyreg

from generator.errors import SetpressError, suggestion
from generator.puzzles.complete import Complete
from generator.puzzles.find import Find
from generator.puzzles.kind import Kind, Puzzle, Request, WrongPuzzle
from generator.puzzles.sort import Sort

__all__ = ["DEFAULT_KIND", "KINDS", "Kind", "Puzzle", "Request", "WrongPuzzle", "kind_named"]

KINDS: dict[str, Kind] = {kind.name: kind for kind in [Find(), Sort(), Complete()]}
DEFAULT_KIND = next(iter(KINDS.values()))


def kind_named(name: str) -> Kind:
    if not (kind := KINDS.get(key := name.strip().lower())):
        raise SetpressError(f"There is no kind of puzzle '{name}'. {suggestion(key, KINDS)}")
    return kind


# There is one of each kind, in a worker process too.
for _kind in KINDS.values():
    copyreg.pickle(type(_kind), lambda kind: (kind_named, (kind.name,)))
