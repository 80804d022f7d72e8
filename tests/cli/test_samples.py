"""`init --language` writes its samples in that language."""

import re
import tomllib

import pytest

from tests.support import refused, run

ENGLISH = re.compile(r"\b(the|and|with|cards(?!:)|Daily|Classic|Sort|About|Warming|Your)\b")
LANGUAGES = ["fr-CA", "de", "es", "pl"]


def for_readers(folder):
    """All that the samples put before a reader."""
    (config,) = folder.rglob("*.toml")
    keys = tomllib.loads(config.read_text("utf-8"))
    tables = [keys, keys.get("cover", {}), *keys.get("series", {}).values(), *keys.get("section", [])]
    shown = ("title", "subtitle", "author", "back_cover", "badge")
    texts = [table[key] for table in tables for key in shown if key in table]
    pages = [page.read_text("utf-8") for page in folder.rglob("*.md")]
    return keys["language"], " ".join(texts + pages).replace("with 4 dots", "")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("options", [(), ("--book",)])
def test_no_english_is_left_for_readers(tmp_path, language, options):
    run("init", tmp_path, "--language", language, *options)
    tag, text = for_readers(tmp_path)
    assert tag == language
    assert ENGLISH.findall(text) == []


@pytest.mark.long
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_samples_build_with_no_complaint(tmp_path, language):
    run("init", tmp_path, "--language", language)
    run("init", tmp_path, "--language", language, "--book")
    checked = run("check", "--config", tmp_path / "content/site.toml")
    made = run("book", tmp_path / "book.toml")
    notices = (checked.stderr + made.stderr).splitlines()
    assert [each for each in notices if not re.search("^Dealt puzzles|translated by an AI", each)] == []


def test_a_kind_of_english_keeps_the_english_samples(tmp_path):
    run("init", tmp_path, "--language", "en-US")
    tag, text = for_readers(tmp_path)
    assert (tag, text[:10]) == ("en-US", "Daily Sets")


def test_an_unknown_language_starts_nothing(tmp_path):
    assert "no wording" in refused("init", tmp_path / "new", "--language", "it")
    assert not (tmp_path / "new").exists()
