"""The desk changes only what it is asked to in a note."""

from pathlib import Path

import pytest

from generator.content.note_editing import edited
from generator.content.notes import parse_note
from generator.errors import SetpressError

CONTENT = Path("content")
PATH = CONTENT / "days/classic/2027-01-01.md"


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("", ""),
        ("Hello.\n", "Hello."),
        ("---\n# mine\nauthor: A\ntitle: Old\ntags:\n  - x\n---\nHello.\n", "# mine\nauthor: A\n"),
        ("---\ncards:\n  - 3333\n  - 2222\ndraft: true\n---\nHello.\n", "draft: true\n---\nHello.\n"),
        ('+++\ntitle = "Old"\n[extra]\nmood = "good"\n+++\nHello.\n', '[extra]\nmood = "good"\n+++'),
        ("Title: Old\nAuthor: A\n\nHello.\n", "Author: A\n\nHello.\n"),
    ],
)
def test_other_keys_comments_and_the_body_stay_as_typed(text, kept):
    fields = {"title": 'Sets: "a" #1 \\ é', "cards": "1111 1112 1113"}
    result = edited(text, PATH, CONTENT, fields)
    note = parse_note(result, PATH, CONTENT)
    assert {key: note.text(key) for key in note.fields} == fields
    assert kept in result


@pytest.mark.parametrize("body", ["Title: not one", "---\ndraft: true\n---", "cards: on the table"])
def test_a_body_never_becomes_front_matter(body):
    note = parse_note(edited("", PATH, CONTENT, {"title": ""}, body), PATH, CONTENT)
    assert (note.fields, note.is_draft, note.body.strip()) == ({}, False, body)


def test_front_matter_that_it_cannot_keep_is_left_to_a_text_editor():
    with pytest.raises(SetpressError, match="Use a text editor"):
        edited('{"title": "Old", "mood": 1}\nHello.', PATH, CONTENT, {"title": "New"})
