"""What a theme's author may have overlooked."""

from collections.abc import Iterator

from generator.art.faces import FACES
from generator.art.theme import Theme
from generator.art.theme_keys import WORDING_SECTIONS, Keys, default_keys, flattened
from generator.games import GAMES, Deck
from generator.language.locales import base_of, is_english, locale_keys
from generator.phrases import counted


def oversights(theme: Theme) -> Iterator[str]:
    path = theme.folders[0] / "theme.toml"
    default = dict(flattened(default_keys(theme.folders[-1])))
    own = dict(flattened(theme.own))
    untranslated = _untranslated(theme, default, own)
    if untranslated:
        yield f"{path} leaves {counted(len(untranslated), 'phrase')} in English: {', '.join(untranslated)}."
    decks = {game.deck.name: game.deck for game in GAMES.values()}
    for deck in decks.values():
        inks = f"colours.cards.{FACES[deck.name].paint}s"
        names = _colour_names_key(deck)
        if inks in own and own[inks] != default[inks] and names not in own:
            yield (
                f"{path} changes {inks}, but not their names, which descriptions and reasons use. "
                f"Set {names} too, even if the names stay the same."
            )


def _untranslated(theme: Theme, default: Keys, own: Keys) -> list[str]:
    """The keys of wording that a theme in a language of its own has left out."""
    tag = theme.data["language"]
    if is_english(tag) or base_of(tag) in theme.languages():
        return []
    given = own | dict(flattened(locale_keys(tag)))
    in_use = dict(flattened(theme.data))
    wording = [key for key in default if key.startswith(WORDING_SECTIONS) and key in in_use]
    return [key for key in wording if key not in given]


def _colour_names_key(deck: Deck) -> str:
    for attribute in deck.attributes:
        if attribute.made_of:
            return f"{deck.names_at}.{attribute.made_of['colour']}"
    return f"{deck.names_at}.colours"
