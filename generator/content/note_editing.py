"""Changing some keys of a note, or its body, and leaving the rest of the file as its author typed it."""

import json
from collections.abc import Mapping
from pathlib import Path

from generator.content.document import Document
from generator.content.notes import parse_note
from generator.errors import SetpressError

_FENCE = "---"
_TOML_FENCE = "+++"
_FENCES = (_FENCE, _TOML_FENCE, "...")
_QUOTED_KEYS = ("title",)  # whose values are free text


def edited(text: str, path: Path, content: Path, fields: Mapping[str, str], body: str | None = None) -> str:
    """The note's `text` with these `fields`, of which an empty one is taken out, and perhaps another body."""
    note = parse_note(text, path, content)
    head = _head_with(text.split("\n")[: note.body_line - 1], note, fields)
    new_body = note.body if body is None else body.strip("\n") + "\n"
    if note.is_bare and not new_body.startswith("\n"):
        new_body = f"\n{new_body}"
    result = "\n".join([*head, new_body])
    if not _has_only_these_changes(note, parse_note(result, path, content), fields, new_body):
        raise SetpressError(f"The desk can't change the front matter of {path}. Use a text editor.")
    return result


def _head_with(head: list[str], note: Document, fields: Mapping[str, str]) -> list[str]:
    head = head or [_FENCE, _FENCE]
    top = next(index for index, line in enumerate(head) if line.strip())
    is_toml = head[top].strip() == _TOML_FENCE
    lines = [[line] for line in head]  # so that each keeps its index while others come and go
    added = []
    for key, value in fields.items():
        if value == note.text(key):
            continue
        entry = [_entry(key, value, is_toml)] if value else []
        if key not in note.fields:
            added += entry
            continue
        start = note.fields[key].line - 1
        end = _end_of_entry(head, start, note)
        lines[start:end] = [entry, *([] for _ in range(start + 1, end))]
    # At the top, where no table or list of another key can take them in.
    lines.insert(top if note.is_bare else top + 1, added)
    return [line for some in lines for line in some]


def _entry(key: str, value: str, is_toml: bool) -> str:
    quoted = json.dumps(value, ensure_ascii=False)  # which YAML and TOML both read
    if is_toml:
        return f"{key} = {quoted}"
    return f"{key}: {quoted if key in _QUOTED_KEYS else value}"


def _end_of_entry(head: list[str], start: int, note: Document) -> int:
    """A value may go on in a list, or in lines that are indented or start with a card."""
    starts = {field.line - 1 for field in [*note.fields.values(), *note.others]}
    for index in range(start + 1, len(head)):
        line = head[index]
        goes_on = line[:1] in (" ", "\t", "-", "]") or line[:1].isdigit()
        if index in starts or line.strip() in _FENCES or not goes_on:
            return index
    return len(head)


def _has_only_these_changes(old: Document, new: Document, fields: Mapping[str, str], body: str) -> bool:
    wanted = {key: old.text(key) for key in old.fields} | dict(fields)
    return (
        {key: new.text(key) for key in new.fields} == {key: value for key, value in wanted.items() if value}
        and [field.key for field in new.others] == [field.key for field in old.others]
        and new.is_draft == old.is_draft
        and new.body.strip() == body.strip()
    )
