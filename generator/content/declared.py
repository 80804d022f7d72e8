"""Reading a section of a TOML file into a dataclass, so that a setting is declared once, as one field.

A field's type says what its key takes, and its default what holds without the key. `Annotated` adds more:
another `Key` than the field's name, an `Example` for a key that is required, or functions that check and
convert the value.
"""

from collections.abc import Callable
from dataclasses import MISSING, Field, fields
from types import NoneType, UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from generator.content.settings import Settings, one_line
from generator.content.shapes import shapes_name
from generator.errors import SetpressError

T = TypeVar("T")

Line = Annotated[str, one_line]
ShapesName = Annotated[str, shapes_name]


class Key(NamedTuple):
    name: str


class Example(NamedTuple):
    text: str


def between(least: int, most: int) -> Callable[[int], int]:
    def checked(number: int) -> int:
        if not least <= number <= most:
            raise SetpressError(f"{number} is out of range. Choose from {least} to {most:,}.")
        return number

    return checked


def keys_of(*declared: Any) -> list[str]:
    return [_key_of(field) for each in declared for field in fields(each)]


def read_declared(declared: type[T], settings: Settings) -> T:
    """A key that is left empty counts as not given."""
    values = {}
    for field in fields(declared):  # type: ignore[arg-type]
        value = _given(field, settings)
        if value is None or value == "":
            continue
        with settings.at(_key_of(field)):
            for step in filter(callable, _notes_of(field)):
                value = step(value)
        values[field.name] = value
    return declared(**values)


def _given(field: Field[Any], settings: Settings) -> Any:
    key = _key_of(field)
    wanted = _type_of(field)
    if wanted is tuple:
        return tuple(settings.listed(key)) if key in settings.values else None
    if field.default is MISSING:
        example = next(note.text for note in _notes_of(field) if isinstance(note, Example))
        return settings.require(key, wanted, example)
    return settings.get(key, wanted)


def _key_of(field: Field[Any]) -> str:
    return next((note.name for note in _notes_of(field) if isinstance(note, Key)), field.name)


def _notes_of(field: Field[Any]) -> tuple[Any, ...]:
    return getattr(field.type, "__metadata__", ())


def _type_of(field: Field[Any]) -> Any:
    """`int` for `Annotated[int | None, …]`, and `tuple` for `tuple[str, ...]`."""
    wanted: Any = get_args(field.type)[0] if _notes_of(field) else field.type
    if isinstance(wanted, UnionType):
        (wanted,) = set(get_args(wanted)) - {NoneType}
    return get_origin(wanted) or wanted
