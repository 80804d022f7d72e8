"""Each recipe for a static site generator, in the generator itself, with its default settings."""

import subprocess
import sys
from html import unescape
from textwrap import indent

import pytest

from tests.hosts.recipes import recipe
from tests.support import BASE_URL, FIVE_CARDS, TODAY, board_in, tags

BLOCK = f"```setpress\n{' '.join(FIVE_CARDS)}\n```\n"
THEME = '[words.answers]\nshow = "Peek"'


def make(site, *command, cwd=None):
    subprocess.run(list(map(str, command)), cwd=cwd or site.root, check=True, capture_output=True)


@pytest.mark.parametrize("form", ["script", "iframe", "html"])
@pytest.mark.parametrize("host", ["Hugo", "Jekyll"])
def test_a_snippet_comes_through_whole(site, built, host, form):
    snippet = built.run("embed", "classic", TODAY, "--as", form, "--base-url", BASE_URL).stdout.strip()
    *setup, post = recipe(host)
    post = f"---\ntitle: Post\n---\nBefore.\n\n{post.replace('SNIPPET', snippet)}\nAfter."
    if host == "Hugo":
        site.write("blog/layouts/shortcodes/setpress.html", setup[0])
        site.write("blog/layouts/_default/single.html", "{{ .Content }}")
        site.write("blog/config.toml", "")
        site.write("blog/content/post.md", post)
        make(site, "hugo", "-s", "blog", "-d", "out")
    else:
        site.write("blog/post/index.md", post)
        make(site, "jekyll", "build", cwd=site.root / "blog")
    page = (site.root / "blog" / ("out" if host == "Hugo" else "_site") / "post/index.html").read_text(
        "utf-8"
    )

    def parts(html):
        return [(name, {key: value or "" for key, value in its.items()}) for name, its in tags(html)]

    assert parts(page)[1:-1] == parts(snippet)
    assert unescape(page).partition("<style>")[2].startswith(unescape(snippet).partition("<style>")[2])


def test_mkdocs_finds_its_theme_from_anywhere_and_blocks_in_admonitions_and_tabs(site):
    (config,) = recipe("MkDocs")
    more = "  - admonition\n  - pymdownx.tabbed\n  - pymdownx.superfences:\n      preserve_tabs: true\n"
    site.write("blog/mkdocs.yml", f"site_name: Blog\ntheme: material\n{config}{more}")
    site.write("blog/themes/mine/theme.toml", THEME)
    inner = indent(BLOCK, "    ")
    site.write("blog/docs/index.md", f'{BLOCK}\n!!! note\n\n{inner}\n=== "Tab"\n\n{inner}\nSee `cards:1111`.')
    make(site, sys.executable, "-m", "mkdocs", "build", "--strict", "-f", "blog/mkdocs.yml")
    page = (site.root / "blog/site/index.html").read_text("utf-8")
    assert board_in(page) == FIVE_CARDS * 3
    assert board_in(page.partition('class="admonition note"')[2].partition("tabbed-set")[0]) == FIVE_CARDS
    assert ">Peek<" in page and 'class="setpress-cards"' in page


def test_pelican_finds_its_theme_from_anywhere(site):
    site.write("blog/pelicanconf.py", recipe("Pelican")[0])
    site.write("blog/themes/mine/theme.toml", THEME)
    site.write("blog/posts/post.md", f"Title: Post\nDate: {TODAY}\n\n{BLOCK}")
    make(
        site,
        sys.executable,
        "-m",
        "pelican",
        "blog/posts",
        "-s",
        "blog/pelicanconf.py",
        "-o",
        "out",
        "-t",
        "simple",
    )
    page = (site.root / "out/post.html").read_text("utf-8")
    assert (board_in(page), ">Peek<" in page) == (FIVE_CARDS, True)
