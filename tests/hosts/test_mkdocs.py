"""The manual's block in MkDocs, with each theme's own search."""

import json
import re
import subprocess
import sys

import pytest

from tests.support import ROOT, board_in, run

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
