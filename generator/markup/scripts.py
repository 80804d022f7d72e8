"""What the browser's scripts are told of a theme's wording. player/scripts/page/site.ts reads it."""

import json
from collections.abc import Collection, Iterable

from generator.games import Game
from generator.theme.theme import Theme

_SAID_IN_HINTS = ("one_dot", "two_dots", "out", "tie", "found")  # of the method's many phrases


def wording_data(theme: Theme, games: Iterable[Game], sections: Collection[str]) -> dict[str, object]:
    """These sections of the wording, and the names of these games' cards."""
    words = {name: phrases for name, phrases in theme.data["words"].items() if name in sections}
    words["method"] = {key: theme.data["words"]["method"][key] for key in _SAID_IN_HINTS}
    return {
        "language": theme.data["language"],
        "words": words,
        "games": {
            game.id: {
                "rule": game.rule.name,
                "colour": theme.sentences(game).lexicon(),
                "mono": theme.sentences(game, mono=True).lexicon(),
            }
            for game in games
        },
    }


def as_script(data: object) -> str:
    """For a script that is a file of its own, in which no HTML needs escaping."""
    return json.dumps(data, separators=(",", ":"))
