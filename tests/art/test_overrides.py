"""Copies of the default theme's files, in a publisher's theme."""

import re
import shutil

import pytest

from generator.theme.overrides import digest_of, edition_of, released_digests
from generator.version import VERSION
from tests.compatibility.support import copy_default_theme
from tests.support import ROOT, TODAY, Site, run, tree

DEFAULT = ROOT / "themes/default"
RELEASES = ["1.0.0", "1.1.0"]


def outputs(site, *options):
    """The site, a snippet and a booklet, with all that the commands had to say."""
    options = ("--language", "fr", *options)
    booklet = site.root / "booklet.pdf"
    results = [
        site.build(*options),
        site.run("check", *options),
        site.run("embed", "classic", "--as", "html", *options),
        run("booklet", "-o", booklet, "--seed", 1, "--count", 1, *options),
    ]
    files = {path: data for path, data in tree(site.out).items() if not path.startswith(".")}
    return files, results[2].stdout, booklet.read_bytes(), [result.stderr for result in results]


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("plain"))
    site.build()
    return site, outputs(site)


@pytest.mark.parametrize("release", RELEASES)
def test_a_whole_unchanged_copy_of_a_release_is_no_override(plain, tmp_path, release):
    site, expected = plain
    theme = copy_default_theme(release, tmp_path / "old")
    for file in theme.rglob("*.css"):  # as a checkout on Windows has them
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    assert outputs(site, "--theme", theme) == expected


def test_a_whole_copy_of_this_release_is_not_reported(site):
    shutil.copytree(DEFAULT, site.root / "themes/copy")
    assert "themes" not in site.run("check", "--theme", "copy").stderr


def edit(theme, name, addition):
    (theme / name).write_text((theme / name).read_text("utf-8") + addition, "utf-8")


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("templates/404.html", "Compare it with"),
        ("static/css/base.css", "static/custom.css"),
        ("templates/snippets/html.css", "isn't used"),
        ("templates/article.html", "isn't used"),
        ("games/set.toml", "theme.toml"),
    ],
)
def test_an_edited_copy_of_an_unpromised_file_is_reported_with_what_to_do(site, name, advice):
    theme = copy_default_theme("1.1.0", site.root / "themes/old")
    edit(theme, name, " ")
    for notices in (site.run("check", "--theme", "old").stderr, run("deal", "--theme", theme).stderr):
        (notice,) = (line for line in notices.splitlines() if "themes/old" in line)
        assert notice.startswith(str(theme / name))
        assert advice in notice


def test_edited_copies_of_promised_files_and_layouts_apply_in_silence(site):
    theme = copy_default_theme("1.0.0", site.root / "themes/old")
    for name in ("templates/header.html", "templates/footer.html", "static/custom.css"):
        edit(theme, name, "/*mine*/")
    edit(theme, "static/icon.svg", "<!-- mine -->")
    edit(theme, "print/booklet.typ", "// mine")
    site.write("themes/old/templates/base.html", '{% extends "default/base.html" %}')
    assert "themes" not in site.build("--theme", "old").stderr
    assert site.read("index.html").count("/*mine*/") == 2
    assert run("booklet", "-o", site.root / "booklet.pdf", "--count", 1, "--theme", theme).stderr == ""


def test_an_edited_copy_of_the_present_edition_applies(site):
    article = (DEFAULT / "templates/article.html").read_text("utf-8")
    site.write("themes/mine/templates/article.html", article + "<p>Mine</p>")
    assert "Compare it with" in site.build("--theme", "mine").stderr
    assert "<p>Mine</p>" in site.read(f"classic/{TODAY}/index.html")


@pytest.mark.parametrize("release", RELEASES)
def test_the_list_of_released_files_is_complete(tmp_path, release):
    theme = copy_default_theme(release, tmp_path / "old")
    digests = released_digests(DEFAULT)
    assert [name for name in tree(theme) if digest_of(theme / name) not in digests[name]] == []


def test_a_file_that_has_changed_since_the_last_release_is_of_this_ones_edition():
    digests = released_digests(DEFAULT)
    changed = [name for name in tree(DEFAULT) if digest_of(DEFAULT / name) not in digests.get(name, ())]
    editions = {name: edition_of(DEFAULT / name) for name in changed}
    assert set(editions.values()) <= {None, re.match(r"\d+\.\d+", VERSION)[0]}, editions


def test_an_error_from_an_old_template_says_how_to_get_past_it(site):
    edit(copy_default_theme("1.0.0", site.root / "themes/old"), "templates/controls.html", " ")
    assert "delete them or copy them afresh" in site.error("build", "--theme", "old")
