"""Markdown renders as on GitHub, or earns a notice with its line."""

import re

import pytest
from markdown_it import MarkdownIt

from tests.support import BASE_URL, TODAY, tags

AS_ON_GITHUB = [
    "- a\n  - b\n    - c\n- d",
    "Text\n- a\n- b",
    "Text\n1. a\n   1. b\n2. c",
    "3) a\n4) b",
    "Text\n| a | b |\n|---|---|\n| 1 | 2 |",
    "1. one\n\n   more\n\n2. two",
    "> quote\n> - a\n>   - b",
    '```python title="x.py" {1,3}\n# comment\n<b>\n```',
    "- a\n  ```\n  # code\n  ```\n- b",
    "- a\n    - b\n\nAfter",
    "<details>\n<summary>S</summary>\n\n**b**\n\n- a\n\n</details>",
    'Shop: <a href="https://example.org/shop">www.example.org</a>',
    "| set {1 2} |\n|---|\n| **b**{x} |",
    "Text\n\n    - code\n      - more",
    "- a\n-\n- b",
    "1.\n2. b",
    "- a\n\n  > quote\n\n- b",
]
# With each, what it must hold. These come out with other ids, comments or spacing than GitHub's.
NEARLY_AS_ON_GITHUB = {
    "## C#": ">C#</h2>",
    "> ## F# ##": ">F#</h2>",
    "> one\n\n> two": "one</p></blockquote><!-- --><blockquote><p>two",
    "- a\n  > quote\n- b": "a</p><blockquote><p>quote</p></blockquote></li><li>",
    "- a\n  - b\n    > quote\n  - c\n- d": "b</p><blockquote><p>quote</p></blockquote></li><li><p>c",
    "- a\n  ### Heading\n- b": ">Heading</h3></li>",
}


def body_of(site, name):
    return re.search(r"(?s)</h1>(.*)</div>\s*</main>", site.read(f"{name}/index.html"))[1]


def notices(site):
    return [line for line in site.build("--base-url", BASE_URL).stderr.splitlines() if ".md" in line]


def squeezed(html):
    return re.sub(r"\s*(<[^>]*>)\s*", r"\1", html.strip())


def test_blocks_begin_and_end_where_commonmark_says(site):
    for number, text in enumerate(AS_ON_GITHUB):
        site.write(f"content/pages/{number}.md", text)
    site.build()
    reference = MarkdownIt("commonmark").enable("table").render
    assert [squeezed(body_of(site, n)) for n in range(len(AS_ON_GITHUB))] == [
        squeezed(reference(text)) for text in AS_ON_GITHUB
    ]


def test_githubs_additions_and_python_markdowns_both_work(site):
    text = (
        "~~old~~ ~5 https://example.org/a_b\n\n- [x] done\n\n## Règles\n## Правила\n\nTerm\n:   Meaning\n\n"
    )
    site.write("content/pages/p.md", text + "[a](#règles) [b](#правила) [c](#regles)")
    assert "p.md" not in site.build().stderr
    page = body_of(site, "p")
    for html in ("<del>old</del> ~5", '<a href="https://example.org/a_b">', "checked", "<dd>Meaning"):
        assert html in page
    assert {"règles", "regles", "правила"} <= {attributes.get("id") for _, attributes in tags(page)}


def test_a_row_of_tildes_that_nothing_closes_is_no_fence(site):
    site.write("content/pages/p.md", "Intro\n\n~~~~~~~~\n\nMore **text**")
    site.build()
    assert "<strong>text</strong>" in body_of(site, "p")


def test_two_notes_footnotes_have_ids_of_their_own(site):
    for date in ("2026-12-09", TODAY):
        site.write(f"content/days/classic/{date}.md", "Text[^1]\n\n[^1]: Note")
    site.build()
    one, other = (
        set(re.findall('id="(fn[^"]*)"', site.read(f"classic/{d}/index.html"))) for d in ("2026-12-09", TODAY)
    )
    assert len(one | other) == 4


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("![](my cat.jpg)", "my cat.jpg leads nowhere"),
        ("[a][b]\n\n[b]: gone.md", "line 5: the link to gone.md"),
        ("<img src=gone.png>", "line 3: the link to gone.png"),
        ('<img src="cat.png" srcset="cat.png 1x, big.png 2x">', "big.png leads nowhere"),
        ("[a](../classic/2020-01-01/)", "leads nowhere"),
        ("[a](/puzzles/nothing/)", "leads nowhere"),
        ("[a](../../classic)", "leads nowhere"),
        ("[a](sub/index.md#lost)", "names no heading"),
        ("See [[Other page]]", "line 3: [[Other page]] is shown as it is. Write a link like"),
        ("`[[a]]`\n\n[[a]]", "line 5: [[a]]"),
        ("%%secret%%", "line 3: %%secret%%"),
        ("{% include x.html %}", "line 3: {% include x.html %} is shown as it is"),
        ("{{< youtube a >}}", "line 3: {{< youtube a >}}"),
        ("`cards:1114`", "line 3: in `cards:1114`"),
    ],
)
def test_what_is_broken_is_reported(site, text, expected):
    site.write("content/pages/p.md", f"One\n\n{text}")
    site.write("content/pages/cat.png", "")
    site.write("content/pages/sub/index.md", "# Here")
    (notice,) = notices(site)
    assert expected in notice


def test_sound_links_earn_no_word_and_lead_to_their_files(site):
    links = [
        "sub/",
        "sub/index.md#here",
        "other",
        "<my cat.png>",
        f"../classic/{TODAY}/",
        "../classic/",
        "../",
    ]
    text = " ".join(f"[a]({link})" for link in links) + '\n\n<img srcset="my%20cat.png 2x"> `{{ x }}`'
    site.write("content/pages/p.md", text)
    for name in ("sub/index.md", "other.md", "my cat.png"):
        site.write(f"content/pages/{name}", "# Here")
    assert notices(site) == []
    addresses = re.findall(r'(?:href|srcset)="([^"# ]+)', body_of(site, "p"))
    assert [(site.out / "p" / each.replace("%20", " ")).is_file() for each in addresses] == [True] * 8


def test_imports_in_custom_css_take_effect(site):
    remote = '@import url("https://fonts.example/css?w=1;2");'
    site.write(
        "themes/t/static/custom.css", f'{remote}\n@import "more.css";\n/* @import "no.css"; */ a {{ top: 1 }}'
    )
    site.write("themes/t/static/more.css", "b { top: 2 }")
    site.build("--theme", "t")
    css = site.read(re.search('stylesheet" href="([^"]+)', site.read("index.html"))[1])
    assert css.startswith(remote + ":root")
    assert css.endswith('b { top: 2 }\n/* @import "no.css"; */ a { top: 1 }')


def test_headings_keep_their_sharps_and_quotations_their_bounds(site):
    for number, text in enumerate(NEARLY_AS_ON_GITHUB):
        site.write(f"content/pages/{number}.md", f"Text\n\n{text}")
    site.build()
    for number, (text, expected) in enumerate(NEARLY_AS_ON_GITHUB.items()):
        assert expected in squeezed(body_of(site, number)), text


def test_a_paragraph_of_many_lines_is_read_in_pieces_that_cut_no_mark(site):
    lines = [
        "[a link\nover two lines](https://example.org/a_b) and *some\nstress*,",
        "**bold *and more* words here** with `some code` and snake_case,  ",
        "2 * 3 (in brackets) and _more words_.",
    ]
    text = "\n".join(lines * 150)
    site.write("content/pages/long.md", text)
    site.build()
    expected = MarkdownIt("commonmark").render(text).replace("<br />", "<br>")
    assert squeezed(body_of(site, "long")) == squeezed(expected)


def test_a_dead_link_after_inline_cards_is_reported_at_its_own_line(site):
    site.write("content/pages/a.md", "`cards:1111`\n\n[gone](gone.md)\n\n`code`")
    assert "a.md, line 3: the link" in site.run("check").stderr


def test_a_wrong_block_is_named_by_its_whole_path(site):
    page = site.write("content/pages/a.md", "```setpress\nsets: 2\n1111 1112 1113\n```")
    assert f"{page}, line 1" in site.error("check")
