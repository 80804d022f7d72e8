"""The theme's bundled scripts, each joined with the rules, kinds, wording and facts that its page needs."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from generator.files import read_text
from generator.games import Game
from generator.markup.templates import Templates
from generator.puzzles import Kind
from generator.theme.theme import Theme

_NAME = re.compile(r'"([\w.]+)"')  # in a bundle: a key of wording, or the pattern of a reason
_COMMENT = re.compile(r"\A//.*\n")


class Scripts:
    def __init__(self, templates: Templates, site: Mapping[str, object]) -> None:
        self._templates = templates
        self._site = site
        self._files = templates.theme.files("static")

    def code(self, name: str) -> str:
        return _COMMENT.sub("", read_text(self._files[f"js/{name}.min.js"]))

    def plain(self, name: str) -> str:
        """A script that needs no wording."""
        return self._joined(self.code(name), {"site": {"id": self._site["id"]}})

    def worded(
        self, name: str, games: Sequence[Game] = (), kinds: Iterable[Kind] = (), **data: object
    ) -> str:
        """A script with the rules of these games, these kinds, and the wording that they all need."""
        rules = [f"rules/{game.rule.name}" for game in games]
        tasks = [f"kinds/{kind.name}" for kind in kinds]
        code = "".join(self.code(part) for part in dict.fromkeys([*rules, *tasks, name]))
        named = set(_NAME.findall(code))
        language = language_of(self._templates.theme, games, lambda key: key in named)
        # Each rule's and kind's bundle adds itself to these, as it runs.
        return self._joined(code, {"site": self._site, "rules": {}, "kinds": {}, **language, **data})

    def _joined(self, code: str, data: dict[str, object]) -> str:
        return self._templates.render("bundle.js", code=code, data=data)


def language_of(theme: Theme, games: Sequence[Game], is_named: Callable[[str], bool]) -> dict[str, object]:
    """Only the wording that a script can need: the keys that it names, and the reasons that it names."""
    reasons = {"why", *(game.rule.name for game in games)}
    words: dict[str, dict[str, object]] = {}
    for section, phrases in theme.data["words"].items():
        for key, phrase in phrases.items():
            pattern, _, _attribute = key.rpartition("_")
            is_reason = section in reasons and (is_named(key) or is_named(pattern))
            if is_reason or is_named(f"{section}.{key}"):
                words.setdefault(section, {})[key] = phrase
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
