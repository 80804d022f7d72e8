"""What a theme's author may have overlooked."""

from collections.abc import Iterator

from generator.art.faces import FACES
from generator.art.theme import Theme
from generator.art.theme_keys import default_keys, flattened
from generator.games import GAMES
from generator.language.locales import base_of, is_english, locale_keys
from generator.phrases import counted


def oversights(theme: Theme) -> Iterator[str]:
    path, tag = theme.folders[0] / "theme.toml", theme.data["language"]
    default, own = dict(flattened(default_keys(theme.folders[-1]))), dict(flattened(theme.own))
    if not is_english(tag) and base_of(tag) not in theme.languages():
        given = own.keys() | dict(flattened(locale_keys(tag))).keys()
        if lacking := [key for key in default if key.startswith(("words.", "cards.")) and key not in given]:
            yield f"{path} leaves {counted(len(lacking), 'phrase')} in English: {', '.join(lacking)}."
    for deck in {game.deck.name: game.deck for game in GAMES.values()}.values():
        inks = f"colours.cards.{FACES[deck.name].paint}s"
        lists = next((each.made_of["colour"] for each in deck.attributes if each.made_of), "colours")
        if own.get(inks, default[inks]) != default[inks] and (names := f"{deck.names_at}.{lists}") not in own:
            yield (
                f"{path} changes {inks}, but not their names, which descriptions and reasons use. "
                f"Set {names} too, even if the names stay the same."
            )
