"""A rebuild skips work, and must never be stale for it."""

import shutil
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.support import ROOT, TODAY, Site, spawn, tree

CONFIG = """title = "{title}"\nseed = "{seed}"\nstart = 2026-12-{start}\nahead = {ahead}\ntheme = "mine"
base_url = "{base_url}"\ntimezone = "{timezone}"\nplay = {play}
[series.a]\ntitle = "{series}"\ngame = "junior"\ncards = {cards}\nsets = 1"""
SETTINGS = {
    "title": ["One", "Two"],
    "seed": ["s", "t"],
    "start": [29, 30],
    "ahead": [1, 0],
    "base_url": ["https://example.org/", ""],
    "timezone": ["UTC", "Asia/Tokyo"],
    "play": ["false", "true"],
    "series": ["A", "B"],
    "cards": [4, 5],
}
FILES = {
    "themes/mine/theme.toml": '[colours.cards]\ntable = "#00000{}"',
    "themes/mine/static/custom.css": "h1 {{ margin: {}px }}",
    "themes/mine/static/logo.txt": "{}",
    "themes/mine/templates/footer.html": "<footer>{}</footer>",
    "content/days/a/2026-12-30.md": "Note {} [page](../../pages/about.md)",
    "content/pages/about.md": "# About {} ![](photo.png)",
    "content/pages/photo.png": "{}",
}
KINDS = [*SETTINGS, *FILES, "date", "version", "deleted output", "altered output"]


@pytest.mark.long
@settings(max_examples=3)
@given(st.lists(st.tuples(st.sampled_from(KINDS), st.integers(0, 99)), min_size=4, max_size=6))
@example([(kind, 1) for kind in KINDS])
def test_after_any_edit_a_rebuild_equals_a_clean_build(edits):
    values, today, version = {key: choices[0] for key, choices in SETTINGS.items()}, date(2026, 12, 30), "1"
    with TemporaryDirectory() as folder:
        site = Site(Path(folder), CONFIG.format(**values))
        site.write("themes/mine/README", "")
        site.build(date=today)
        for kind, number in edits:
            outputs = sorted(tree(site.out))
            victim = site.out / outputs[number % len(outputs)]
            if kind in SETTINGS:
                values[kind] = SETTINGS[kind][1 - SETTINGS[kind].index(values[kind])]
                site.write("content/site.toml", CONFIG.format(**values))
            elif kind in FILES and number % 4:
                site.write(kind, FILES[kind].format(number % 10))
            elif kind in FILES:
                (site.root / kind).unlink(missing_ok=True)
            elif kind == "date":
                today += timedelta([-1, 2, 1][number % 3])
            elif kind == "version":
                version += ".1"
            elif kind == "deleted output":
                victim.unlink()
            else:
                victim.write_bytes(victim.read_bytes()[::-1])
            with patch("generator.site.digests.VERSION", version):
                site.build(date=today)
                site.build("-o", site.root / "clean", date=today)
            assert tree(site.out) == tree(site.root / "clean"), kind
            shutil.rmtree(site.root / "clean")


def test_other_code_under_the_same_version_number_makes_its_files_again(site):
    site.edit("[series.classic]", '[series.classic]\ngame = "junior"\ncards = 3')
    site.build()
    install = site.root / "install"
    for folder in ("generator", "themes"):
        shutil.copytree(ROOT / folder, install / folder, ignore=shutil.ignore_patterns("node_modules"))
    with (install / "generator/art/png.py").open("a") as code:
        code.write("_file = lambda *_: b'new'\n")
    build = spawn("build", "--config", site.config, "--date", TODAY, "--jobs", 1, cwd=install)
    errors = build.communicate()[1]
    assert build.returncode == 0, errors
    assert (site.out / f"classic/{TODAY}/board.png").read_bytes() == b"new"
