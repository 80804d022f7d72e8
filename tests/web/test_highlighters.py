"""`setpress render` finds a block, and reads its lines, however a highlighter has dressed it."""

import pytest

from tests.support import board_in, refused, run

# Dot cards, since a line's number would pass for one, or for a part of one.
LINES = ["game: proset", "13 34", "14 56"]
CARDS = ["13", "34", "14", "56"]
TEXT = "\n".join(LINES)
NUMBERS = "1\n2\n3"
UNSELECTABLE = "white-space:pre;-webkit-user-select:none;user-select:none"


def each_line(form, between=""):
    return between.join(form.format(number=number, line=line) for number, line in enumerate(LINES, 1))


def labelled(code):
    return f'<pre><code class="language-setpress">{code}</code></pre>'


@pytest.fixture
def page(tmp_path):
    return tmp_path / "post.html"


def rendered(page, html):
    page.write_text(html, "utf-8")
    notices = run("render", page.parent).stderr
    return page.read_text("utf-8"), notices


@pytest.mark.parametrize(
    "block",
    [
        f'<pre data-language="setpress"><code>{TEXT}</code></pre>',
        f'<pre lang="setpress"><code>{TEXT}</code></pre>',
        f'<div class="highlight-setpress notranslate"><div class="highlight"><pre>{TEXT}</pre></div>\n</div>',
        f'<div data-language="setpress"><pre>{TEXT}</pre></div>',
        f'<div class="language-setpress"><button>Copy</button><span class="lang">setpress</span>'
        f"<pre>{TEXT}</pre></div>",
        labelled(each_line("<div><div>{line}</div></div>")),
        labelled(each_line('<span class="line">{line}</span>')),
        labelled(each_line('<div><div class="gutter">{number}</div><div>{line}</div></div>')),
        labelled(each_line('<span class="linenos"> {number}</span>{line}', "\n")),
        labelled(each_line('<span class="ln">{number}</span><span class="cl">{line}\n</span>')),
        labelled(each_line(f'<span style="{UNSELECTABLE}">{{number}}</span>{{line}}', "\n")),
        labelled(f"<table>{each_line('<tr><td>{number}</td><td>{line}</td></tr>')}</table>"),
        labelled(f"<table>{each_line('<tr><td>{number}<td>{line}')}</table>"),
        labelled(f"<table><tr><td><pre>{NUMBERS}</pre></td><td><pre>{TEXT}</pre></td></tr></table>"),
        f'<figure class="highlight setpress"><table><tr><td><pre>{NUMBERS}</pre></td>'
        f"<td><pre>{TEXT}</pre></td></tr></table></figure>",
        f'<div class="highlight"><table><tr><td>{labelled(NUMBERS)}<td>{labelled(TEXT)}</table></div>',
        f'<pre data-language="plaintext"><code>\n Setpress\r\n{TEXT}</code></pre>',
        labelled(f"setpress\n{TEXT}"),
    ],
)
def test_a_block_and_its_box_give_way_to_the_board(page, block):
    html, notices = rendered(page, f"<div class=post>{block}</div>")
    assert board_in(html) == CARDS
    assert html.startswith('<div class=post><div class="setpress ')
    assert html.endswith("</style></div>")
    assert ">setpress<" not in html
    assert not notices


@pytest.mark.parametrize(
    "block",
    [
        '<pre class="language-setpress line-numbers">1111 1112 1113</pre>',
        '<div class="language-setpress line-numbers-mode"><pre>1111 1112 1113</pre></div>',
        f"<table><tr><td>{labelled('1111 2222 3333')}</td><td>A set</td></tr></table>",
    ],
)
def test_cards_are_not_taken_for_line_numbers(page, block):
    assert len(board_in(rendered(page, block)[0])) == 3


def test_what_other_blocks_need_of_a_box_stays(page):
    needed = '<link rel="stylesheet" href="code.css"><script src="code.js"></script>'
    frame = f"<figure>{labelled(TEXT)}<div><button></button></div></figure>"
    html, _ = rendered(page, f'<div class="expressive-code">{needed}{frame}</div>')
    assert html.startswith(f'{needed}<div class="setpress ')


@pytest.mark.parametrize(
    ("caption", "block"),
    [
        (
            "<figcaption>Lunch</figcaption>",
            '<figure class="highlight setpress">{caption}<table><tr><td><pre>1</pre><td><pre>{text}</pre>'
            "</table></figure>",
        ),
        ('<div class="caption">Lunch</div>', "<pre>{caption}<code>setpress\n{text}</code></pre>"),
    ],
)
def test_a_caption_stays_and_is_no_line_of_the_block(page, caption, block):
    html, _ = rendered(page, block.format(caption=caption, text=TEXT))
    assert html.startswith(f'{caption}<div class="setpress ')
    assert (html.count("Lunch"), board_in(html)) == (1, CARDS)


def test_a_link_to_a_block_still_finds_it(page):
    html, _ = rendered(page, f'<div class="highlight" id="a&amp;b">{labelled(TEXT)}</div>')
    assert html.startswith('<span id="a&amp;b"></span><div class="setpress ')


def test_a_slip_is_placed_by_the_line_as_typed(page):
    page.write_text(labelled("<div>setpress</div><div>1111</div><div>\n</div><div>1119</div>"))
    assert "line 4: '1119' is not a card" in refused("render", page.parent)


@pytest.mark.parametrize(
    "block",
    [
        f'<pre data-language="plaintext"><code>{TEXT}</code></pre>',
        f'<figure class="highlight plaintext"><pre>{TEXT}</pre></figure>',
        '<pre><code class="language-fallback">1111 2222 3333</code></pre>',
    ],
)
def test_a_board_that_has_lost_its_label_stays_code_and_is_told_the_remedy(page, block):
    html, notices = rendered(page, block)
    assert html == block
    assert "post.html" in notices
    assert "make `setpress` its first line" in notices


@pytest.mark.parametrize(
    "block",
    [
        '<pre data-language="plaintext">Dear Sir,\n1212</pre>',
        '<pre data-language="plaintext">```setpress\n1111 2222 3333\n```</pre>',
        '<pre data-language="python">1111 2222 3333</pre><p>setpress',
        '<pre data-language="sh">setpress\nsetpress build</pre>',
        "<pre>setpress\n</pre>",
        f'<div class="post setpress"><pre>{TEXT}</pre></div>',
        f'<div class="language-setpress"></div><pre>{TEXT}</pre>',
    ],
)
def test_other_code_is_passed_over_in_silence(page, block):
    assert rendered(page, block) == (block, "")


@pytest.mark.parametrize(
    "before",
    [
        "<![foo]>",
        "<![ >",
        "<![endif]>",
        "<!-->",
        "<!--->",
        "<!-- a --!>",
        "<!--[if !IE]><!-->",
        "<?php 1 ?>",
        "<p>" * 5000 + "</i>" * 5000,
    ],
    ids=lambda before: before[:20],
)
def test_a_block_is_found_after_whatever_a_browser_passes_over(page, before):
    html, _ = rendered(page, f"{before}{labelled(TEXT)}<!-- the end -->")
    assert board_in(html.removeprefix(before)) == CARDS
