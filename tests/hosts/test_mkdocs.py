"""The manual's block in MkDocs, with each theme's own search."""

import json
import re
import subprocess
import sys

import pytest

from tests.hosts.engines import firefox
from tests.support import FIVE_CARDS, ROOT, board_in, run

MANUAL = re.search(r"(?ms)^```setpress$.*?^```$", (ROOT / "docs/figures.md").read_text("utf-8"))[0]


def build(folder, theme, blocks):
    """Each block's page, and its text in the search index."""
    (folder / "docs").mkdir()
    (folder / "mkdocs.yml").write_text(f"site_name: Blog\ntheme: {theme}\nmarkdown_extensions: [setpress]")
    for number, block in enumerate(blocks):
        (folder / f"docs/{number}.md").write_text(f"# Post\n\nBefore.\n\n{block}\n\n- After.\n", "utf-8")
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=folder, check=True)
    index = json.loads((folder / "site/search/search_index.json").read_text("utf-8"))["docs"]
    texts = {entry["location"]: entry["text"] for entry in index}
    return [
        ((folder / f"site/{n}/index.html").read_text("utf-8"), texts[f"{n}/"]) for n in range(len(blocks))
    ]


def test_material_builds_the_manuals_block_and_indexes_only_its_heading(tmp_path):
    ((page, text),) = build(tmp_path, "material", [MANUAL])
    assert board_in(page) == ["12", "23", "13", "4", "56"]
    assert (
        re.sub(r"(<[^>]*>|\s)+", " ", text).strip()
        == "Before. Friday teaser Find the one and only set. After."
    )


@pytest.mark.parametrize("theme", ["material", "mkdocs"])
def test_the_search_index_is_the_same_whatever_the_answers(tmp_path, theme):
    blocks = run("deal", "--seed", 1, "--count", 3, "--as", "block").stdout.split("\n\n")
    (text,) = {text for _, text in build(tmp_path, theme, blocks)}
    assert "{" not in text[:300]


# WebKit's driver never returns a screenshot of a page of this theme.
@pytest.mark.parametrize("screen", [firefox], indirect=True)
def test_materials_search_highlight_shows_no_answer(screen, built):
    theme = "{name: material, font: false, features: [search.highlight]}"
    built.write("blog/mkdocs.yml", f"site_name: Blog\ntheme: {theme}\nmarkdown_extensions: [setpress]")
    built.write("blog/docs/index.md", f"# Post\n\n```setpress\n{' '.join(FIVE_CARDS)}\n```")
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", built.out / "blog"]
    subprocess.run(command, cwd=built.root / "blog", check=True)
    screen.show("blog/?h=find+a+set", (1280, 900))
    screen.wait_for("[data-answer] mark")
    for closed in screen.all(".sp-answers > summary"):
        if closed.is_displayed():
            closed.click()
    assert [len(box.getcolors(1 << 20)) for box in screen.pictures("[data-answer]", margin=5)] == [1, 1]


def build_page(folder, text, extensions):
    (folder / "docs").mkdir()
    (folder / "mkdocs.yml").write_text(f"site_name: Blog\nmarkdown_extensions: [setpress, {extensions}]")
    (folder / "docs/index.md").write_text(text)
    return subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"], cwd=folder, capture_output=True, text=True
    )


@pytest.mark.parametrize("options", ["{}", "{style_plain_text: true}"])
def test_inline_cards_are_drawn_beside_a_highlighter_of_inline_code(tmp_path, options):
    result = build_page(tmp_path, "`cards:1111` and `cards:1119`", f"{{pymdownx.inlinehilite: {options}}}")
    assert (tmp_path / "site/index.html").read_text("utf-8").count('class="setpress-cards"') == 1
    assert "'1119' is not a card" in result.stderr


def test_a_wrong_block_names_its_true_line_with_no_traceback(tmp_path):
    result = build_page(tmp_path, "---\ntitle: Post\n---\n\nText.\n\n```setpress\n1111\n2242\n```\n", "toc")
    assert result.returncode == 1
    assert "index.md, line 9: '2242' is not a card" in result.stderr
    assert "Traceback" not in result.stderr
