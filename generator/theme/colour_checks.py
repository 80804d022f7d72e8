"""Whether a theme's colours can be used. Cards that looked alike would make a right answer key seem wrong.

What is plainly unusable is refused, and what is merely poor earns a warning.
"""

from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from generator.art.colours import READABLE, contrast, distance, hue_of
from generator.art.faces import FACES
from generator.errors import SetpressError
from generator.games import GAMES, Deck
from generator.theme.keys import Keys, flattened, singular_of

DECKS = list({game.deck.name: game.deck for game in GAMES.values()}.values())

# Distances.
_SAME = 10
_ALIKE = 30
# Contrasts.
_UNREADABLE = 2
_FAINT = 3

_SCHEMES = ("light", "dark")
_OTHER_TEXTS = ("muted", "accent", "good", "bad")


def check_colours(keys: Keys, shipped: Keys, default: Keys, path: Path) -> None:
    """`keys` are the theme's. `shipped` are the built-in ones in its language, and `default` in English."""
    for scheme in _SCHEMES:
        colours = keys["colours"][scheme]
        for ground in ("page", "panel"):
            if contrast(colours["text"], colours[ground]) < _UNREADABLE:
                raise SetpressError(
                    f"{path}, colours.{scheme}: text in {colours['text']} can't be read on a {ground} of "
                    f"{colours[ground]}. Make the text dark on a light page and panel, or light on dark ones."
                )
    cards = keys["colours"]["cards"]
    _check_seen(cards["ink"], cards["paper"], f"{path}, colours.cards.ink")
    for deck in DECKS:
        where = f"{path}, {inks_key(deck)}"
        inks = dict(flattened(keys))[inks_key(deck)]
        for ink in inks:
            _check_seen(ink, cards["paper"], where)
        if FACES[deck.name].is_told_by_colour:
            _check_apart(inks, where)
            english = _names(deck, default)
            meanings = dict(zip(english + _names(deck, shipped), english + english, strict=True))
            _check_names(inks, _names(deck, keys), meanings, where, names_key(deck))


def colour_warnings(keys: Keys, path: Path) -> Iterator[str]:
    for scheme in _SCHEMES:
        colours = keys["colours"][scheme]
        pairs = [("text", "page", READABLE), ("text", "panel", READABLE)]
        pairs += [(name, "page", _FAINT) for name in _OTHER_TEXTS]
        for name, ground, least in pairs:
            ratio = contrast(colours[name], colours[ground])
            if ratio < least:
                yield (
                    f"{path}, colours.{scheme}: {name} is hard to read on {ground}. "
                    f"Their contrast is {ratio:.1f}, and should be {READABLE} or more."
                )
    paper = keys["colours"]["cards"]["paper"]
    for deck in DECKS:
        where = f"{path}, {inks_key(deck)}"
        inks = dict(flattened(keys))[inks_key(deck)]
        faint = [ink for ink in inks if contrast(ink, paper) < _UNREADABLE]
        if faint:
            yield f"{where}: {', '.join(faint)} will be faint on the paper, {paper}. Raise the contrast."
        for one, other in combinations(inks, 2):
            if FACES[deck.name].is_told_by_colour and distance(one, other) < _ALIKE:
                yield f"{where}: many readers will confuse {one} with {other}. Move them further apart."


def inks_key(deck: Deck) -> str:
    return f"colours.cards.{FACES[deck.name].paint}s"


def names_key(deck: Deck) -> str:
    """Of the key that names those inks."""
    for attribute in deck.attributes:
        if attribute.made_of:
            return f"{deck.names_at}.{attribute.made_of['colour']}"
    return f"{deck.names_at}.colours"


def _names(deck: Deck, keys: Keys) -> list[str]:
    return [singular_of(name) for name in dict(flattened(keys))[names_key(deck)]]


def _check_seen(ink: str, paper: str, where: str) -> None:
    if distance(ink, paper) < _SAME:
        raise SetpressError(f"{where}: {ink} can't be seen on the paper, {paper}. They must differ more.")


def _check_apart(inks: list[str], where: str) -> None:
    for one, other in combinations(inks, 2):
        if distance(one, other) < _SAME:
            raise SetpressError(f"{where}: readers can't tell {one} from {other}. They must differ more.")


def _check_names(inks: list[str], names: list[str], meanings: dict[str, str], where: str, key: str) -> None:
    """Refuse a name that would send readers to the wrong cards. `meanings` has the known ones in English."""
    if len(set(names)) < len(names):
        raise SetpressError(f"{where}: each colour needs a name of its own. Correct {key}.")
    known = {meanings[name]: (name, ink) for name, ink in zip(names, inks, strict=True) if name in meanings}
    for meaning, (name, ink) in known.items():
        hue = hue_of(ink)
        if hue is None or hue == meaning or hue not in known:
            continue
        true_name, its_bearer = known[hue]
        if hue_of(its_bearer) not in (hue, None):
            raise SetpressError(
                f"{where}: {ink} is {true_name}, but would be called {name}. "
                f"Name the colours in {key}, in their order."
            )
