"""Each recipe for a static site generator, in the generator itself, with its default settings."""

import os
import subprocess
import sys
from html import unescape
from pathlib import Path
from textwrap import indent

import pytest

from tests.hosts.install import ELEVENTY
from tests.hosts.recipes import recipe
from tests.support import BASE_URL, FIVE_CARDS, TODAY, board_in, run, tags

BLOCK = f"```setpress\n{' '.join(FIVE_CARDS)}\n```\n"
POST = Path(__file__).with_name("post.md")
THEME = '[words.answers]\nshow = "Peek"'


def make(site, *command, cwd=None):
    subprocess.run(list(map(str, command)), cwd=cwd or site.root, check=True, capture_output=True)


@pytest.mark.parametrize("form", ["script", "iframe", "html", "play"])
@pytest.mark.parametrize("host", ["Hugo", "Jekyll"])
def test_a_snippet_comes_through_whole(site, built, host, form):
    snippet = built.run("embed", "classic", TODAY, "--as", form, "--base-url", BASE_URL).stdout.strip()
    _commands, *setup, post = recipe(host)
    post = f"---\ntitle: Post\n---\nBefore.\n\n{post.replace('SNIPPET', snippet)}\nAfter."
    if host == "Hugo":
        site.write("blog/layouts/shortcodes/setpress.html", setup[-1])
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
    styles = unescape(snippet).partition("<style>")[2].partition("</style>")[0]
    assert styles in unescape(page)


@pytest.mark.parametrize(("host", "output"), [("Hugo", "public"), ("Jekyll", "_site"), ("Eleventy", "_site")])
def test_a_post_in_plain_markdown_is_drawn_after_the_build(site, host, output):
    shown = f"````markdown\n{BLOCK}````\n\nWrite `` `cards:1111` ``."
    post = f"{POST.read_text('utf-8')}\n{shown}\n"
    if host == "Hugo":
        site.write("blog/layouts/_default/single.html", "{{ .Content }}")
        site.write("blog/config.toml", "")
        site.write("blog/content/post.md", post)
    else:
        site.write("blog/post/index.md", post)
    if host == "Eleventy":
        (site.root / "blog/node_modules").symlink_to(ELEVENTY / "node_modules")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(
        ["sh", "-ec", recipe(host)[0]], cwd=site.root / "blog", env=os.environ | {"PATH": path}, check=True
    )

    page = (site.root / "blog" / output / "post/index.html").read_text("utf-8")
    classes = [name for _, found in tags(page) for name in found.get("class", "").split()]
    counts = {
        name: classes.count(name) for name in ("sp-figure", "sp-map", "setpress-cards", "setpress-play")
    }
    assert counts == {"sp-figure": 8, "sp-map": 5, "setpress-cards": 3, "setpress-play": 1}
    assert page.count("<pre") == 1
    assert "`cards:1111`" in page


def test_a_block_outlasts_hugos_guessing_with_the_recipes_hook(site):
    site.write("blog/layouts/_default/single.html", "{{ .Content }}")
    site.write("blog/layouts/_default/_markup/render-codeblock-setpress.html", recipe("Hugo")[1])
    site.write("blog/config.toml", "[markup.highlight]\nguessSyntax = true")
    site.write("blog/content/post.md", f"---\ntitle: Post\n---\n{BLOCK}")
    make(site, "hugo", "-s", "blog")
    run("render", site.root / "blog/public")
    assert board_in((site.root / "blog/public/post/index.html").read_text("utf-8")) == FIVE_CARDS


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
