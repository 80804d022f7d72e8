"""Each recipe for a static site generator, in the generator itself, with its default settings."""

import os
import re
import subprocess
import sys
from html import unescape
from pathlib import Path
from textwrap import indent

import pytest

from tests.hosts.install import NODE_MODULES
from tests.hosts.recipes import recipe
from tests.support import BASE_URL, FIVE_CARDS, TODAY, board_in, tags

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


# For each generator: where a post goes, the least else that it needs, and the page that it makes.
BLOGS = {
    "Hugo": (
        "content/post.md",
        {"layouts/_default/single.html": "{{ .Content }}", "config.toml": ""},
        "public/post/index.html",
    ),
    "Jekyll": ("post/index.md", {}, "_site/post/index.html"),
    "Eleventy": ("post/index.md", {}, "_site/post/index.html"),
    "Astro": ("src/pages/post.md", {"package.json": "{}"}, "dist/post/index.html"),
    "Hexo": (
        "source/post.md",
        {
            "package.json": '{"hexo": {"version": "7"}, "dependencies": {"hexo-renderer-marked": "7"}}',
            "themes/landscape/layout/page.njk": "{{ page.content }}",
        },
        "public/post.html",
    ),
    "Sphinx": ("source/index.md", {"source/conf.py": 'extensions = ["myst_parser"]'}, "build/index.html"),
}
DROP_THE_LABEL = ("Astro", "Hexo")


def follow_recipe(site, host, post, more_files=None):
    """Returns the post's page, and what was said on the way."""
    source, files, output = BLOGS[host]
    for name, text in {source: post, **files, **(more_files or {})}.items():
        site.write(f"blog/{name}", text)
    blog = site.root / "blog"
    (blog / "node_modules").symlink_to(NODE_MODULES)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = os.environ | {"PATH": path, "ASTRO_TELEMETRY_DISABLED": "1", "NO_UPDATE_NOTIFIER": "1"}
    done = subprocess.run(
        ["sh", "-ec", recipe(host)[0]], cwd=blog, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return (blog / output).read_text("utf-8"), done.stderr


@pytest.mark.parametrize("host", DROP_THE_LABEL)
def test_a_block_whose_label_is_dropped_is_told_the_remedy(site, host):
    page, said = follow_recipe(site, host, f"---\ntitle: Post\n---\n{BLOCK}")
    assert board_in(page) == []
    assert "make `setpress` its first line" in said


@pytest.mark.parametrize("in_table", ["true", "false"])
def test_hugos_guesses_and_line_numbers_leave_a_block_that_names_itself(site, in_table):
    config = f"[markup.highlight]\nguessSyntax = true\nlineNos = true\nlineNumbersInTable = {in_table}"
    post = f"---\ntitle: Post\n---\n{naming_themselves(BLOCK)}"
    page, _ = follow_recipe(site, "Hugo", post, {"config.toml": config})
    assert board_in(page) == FIVE_CARDS
    assert "<pre" not in page


def naming_themselves(post):
    return re.sub(r"( *)```setpress\n", r"\g<0>\1setpress\n", post)


@pytest.mark.parametrize("host", BLOGS)
def test_a_post_in_plain_markdown_is_drawn_after_the_build(site, host):
    post = POST.read_text("utf-8")
    if host in DROP_THE_LABEL:
        post = naming_themselves(post)
    shown = f"````markdown\n{BLOCK}````\n\nWrite `` `cards:1111` ``."
    page, _ = follow_recipe(site, host, f"{post}\n{shown}\n")
    classes = [name for _, found in tags(page) for name in found.get("class", "").split()]
    counts = {
        name: classes.count(name) for name in ("sp-figure", "sp-map", "setpress-cards", "setpress-play")
    }
    assert counts == {"sp-figure": 8, "sp-map": 5, "setpress-cards": 3, "setpress-play": 1}
    assert page.count("<pre") == (2 if host == "Hexo" else 1)  # Hexo's line numbers have one to themselves
    assert "`cards:1111`" in page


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
