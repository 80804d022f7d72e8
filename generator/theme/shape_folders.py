"""The sets of shapes in a theme's `shapes/` folder: three drawings each, and their names."""

import re
from collections import defaultdict
from itertools import combinations
from pathlib import Path

from generator.art.shapes.legibility import are_twins
from generator.art.shapes.shape_set import CLASSIC, Shape, ShapeSet
from generator.content.settings import Settings
from generator.content.shapes import SHAPES_NAME
from generator.errors import Report, SetpressError, blaming
from generator.files import read_toml
from generator.language.locales import base_of
from generator.language.wording import Phrase
from generator.phrases import listing, suggestion
from generator.theme.keys import Keys, checked_shape_names

DRAWINGS = ("1.svg", "2.svg", "3.svg")
NAMES = "names.toml"

_MOST_BYTES = 5_000_000
# A drawing may be wider than the classic shapes and have more detail. So it gets more room and a finer line.
_PITCH = 43
_LINE = 3.3

Folder = dict[str, Path]  # a set's files, by their names in lower case


def folders_of(files: dict[str, Path]) -> dict[str, Folder]:
    """By their sets' names. `files` are those of `shapes/`, as `Theme.files` gives them."""
    folders: dict[str, Folder] = defaultdict(dict)
    for path, file in files.items():
        name, _, file_name = path.lower().partition("/")
        if file_name:
            folders[name][file_name] = file
    return dict(folders)


def load_shapes(name: str, folders: dict[str, Folder], keys: Keys, report: Report) -> ShapeSet:
    """`keys` are the theme's."""
    if name == CLASSIC.name:
        return CLASSIC
    if name not in folders:
        raise SetpressError(
            f"The theme has no shapes called '{name}'. {suggestion(name, [CLASSIC.name, *sorted(folders)])} "
            f"Shapes of your own go in a theme's shapes/{name}/."
        )
    folder = folders[name]
    place = next(iter(folder.values())).parent
    if not re.fullmatch(SHAPES_NAME, name):
        raise SetpressError(f"{place}: this name goes in URLs. Keep it to letters, digits and hyphens.")
    missing = [file for file in (*DRAWINGS, NAMES) if file not in folder]
    if missing:
        raise SetpressError(f"{place} lacks {listing(missing)}. It needs {listing([*DRAWINGS, NAMES])}.")
    shapes = tuple(_shape(folder[file], report) for file in DRAWINGS)
    _check_apart(shapes, place)
    return ShapeSet(name, shapes, _PITCH, _LINE, _names(folder[NAMES], keys))


def _check_apart(shapes: tuple[Shape, ...], place: Path) -> None:
    by_name = dict(zip(DRAWINGS, shapes, strict=True))
    for one, other in combinations(DRAWINGS, 2):
        if are_twins(by_name[one], by_name[other], _LINE):
            raise SetpressError(
                f"{place}: {one} and {other} have the same silhouette, as far as a reader can see. "
                "Draw another for one of them."
            )


def _shape(file: Path, report: Report) -> Shape:
    from generator.theme.shape_cache import traced_once  # slow to import, and most sites have the classic

    with blaming(str(file)):
        if file.stat().st_size > _MOST_BYTES:
            raise SetpressError(f"a shape's file is limited to {_MOST_BYTES:,} bytes. Save it as plain SVG.")
        shape, warnings = traced_once(file.read_bytes())
    for warning in warnings:
        report(f"{file}: {warning}")
    return shape


def _names(file: Path, keys: Keys) -> tuple[Phrase, ...]:
    """A section such as `[fr]` has the names in that language."""
    values = read_toml(file)
    sections = {key.lower(): value for key, value in values.items() if isinstance(value, dict)}
    language = base_of(keys["language"])
    if language in sections:
        settings = Settings(sections[language], ["names"], file, f"{language}.")
    else:
        outside_sections = {key: value for key, value in values.items() if key.lower() not in sections}
        settings = Settings(outside_sections, ["names"], file)
    example = 'names = [{ one = "star", other = "stars" }, …], with a name for each drawing'
    names = settings.require("names", list, example)
    with settings.at("names"):
        return checked_shape_names(names)
