"""What a theme's author may have overlooked."""

from collections.abc import Iterator

from generator.art.shapes.legibility import legibility_warnings
from generator.art.shapes.shape_set import CLASSIC
from generator.files import read_text
from generator.language.locales import base_of, is_english, locale_keys
from generator.phrases import counted, listing
from generator.theme.colour_checks import DECKS, colour_warnings, inks_key, names_key
from generator.theme.keys import (
    WORDING_SECTIONS,
    Keys,
    default_keys,
    flattened,
    shipped_keys,
    singular_of,
)
from generator.theme.logo_checks import logo_oversights
from generator.theme.shape_folders import DRAWINGS, NAMES
from generator.theme.theme import Theme

# The keys that name shapes, each with how to change the shapes themselves.
_SHAPE_NAMES = {
    "cards.shapes": 'To change them, draw three in the theme\'s shapes/NAME/, and set shapes = "NAME".',
    "cards.quads.shapes": "The shapes of Quads can't be redrawn.",
}


def oversights(theme: Theme) -> Iterator[str]:
    """Notices about the theme. A broken set of shapes raises an error, whether or not it is in use."""
    yield from _about_wording(theme)
    yield from colour_warnings(theme.data, theme.folders[0] / "theme.toml")
    yield from _about_renamed_shapes(theme)
    yield from _about_own_shapes(theme)
    yield from logo_oversights(theme)
    yield from _about_layouts(theme)


def _about_wording(theme: Theme) -> Iterator[str]:
    path = theme.folders[0] / "theme.toml"
    default = dict(flattened(default_keys(theme.folders[-1])))
    own = dict(flattened(theme.own))
    untranslated = _untranslated(theme, default, own)
    if untranslated:
        yield f"{path} leaves {counted(len(untranslated), 'phrase')} in English: {', '.join(untranslated)}."
    for deck in DECKS:
        inks = inks_key(deck)
        names = names_key(deck)
        if inks in own and own[inks] != default[inks] and names not in own:
            yield (
                f"{path} changes {inks}, but not their names, which descriptions and reasons use. "
                f"Set {names} too, even if the names stay the same."
            )


def _about_renamed_shapes(theme: Theme) -> Iterator[str]:
    """In a language that we don't ship, a new name can't be told from a translation."""
    language = base_of(theme.data["language"])
    if language not in theme.languages() and not is_english(language):
        return
    usual = dict(flattened(shipped_keys(theme.folders[-1], language)))
    own = dict(flattened(theme.own))
    for key in sorted(_SHAPE_NAMES.keys() & own.keys()):
        pairs = zip(map(singular_of, usual[key]), map(singular_of, own[key]), strict=True)
        changes = [f"'{old}' to '{new}'" for old, new in pairs if old not in new]
        if changes:
            yield (
                f"{theme.folders[0] / 'theme.toml'}, {key}: this renames {listing(changes)}, but the cards "
                f"show the same shapes as before. {_SHAPE_NAMES[key]}"
            )


def _about_own_shapes(theme: Theme) -> Iterator[str]:
    top = theme.folders[0] / "shapes"
    for file in theme.files("shapes").values():
        if file.parent == top:
            yield f"{file} has no effect there. A set of shapes is a folder, such as {top / 'mine'}."
    for name, files in theme.shape_folders.items():
        own = {file_name for file_name, file in files.items() if not file.is_relative_to(theme.folders[-1])}
        if name == CLASSIC.name:
            yield f"{top / name} has no effect, as those shapes are built in. Give the folder another name."
            continue
        if own.intersection(DRAWINGS):
            yield from legibility_warnings(theme.with_shapes(name).shapes, [files[each] for each in DRAWINGS])
            if NAMES not in own:
                yield f"{top / name} redraws built-in shapes, but keeps their names. Add {NAMES}."
        elif own:
            theme.with_shapes(name)
            if NAMES in own and is_english(theme.data["language"]):
                yield f"{files[NAMES]} renames shapes that it doesn't redraw. Add their drawings beside it."


def _about_layouts(theme: Theme) -> Iterator[str]:
    layouts = {name: path for name, path in theme.files("print").items() if path.suffix == ".typ"}
    sources = "".join(map(read_text, layouts.values()))
    for name, path in layouts.items():
        if not (theme.folders[-1] / "print" / name).exists() and f'{path.name}"' not in sources:
            yield f"{path} has no effect, as setpress has no such layout and no other imports it. Delete it."


def _untranslated(theme: Theme, default: Keys, own: Keys) -> list[str]:
    """The keys of wording that a theme in a language of its own has left out."""
    tag = theme.data["language"]
    if is_english(tag) or base_of(tag) in theme.languages():
        return []
    given = own | dict(flattened(locale_keys(tag)))
    in_use = dict(flattened(theme.data))
    wording = [key for key in default if key.startswith(WORDING_SECTIONS) and key in in_use]
    return [key for key in wording if key not in given]
