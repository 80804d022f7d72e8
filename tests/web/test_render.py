"""`setpress render`, on pages as other generators write them. tests/hosts/ runs the generators themselves."""

import re

import pytest

from tests.support import FIVE_CARDS, board_in, refused, run, tags, tree

CARDS = " ".join(FIVE_CARDS)
BLOCK = f'<pre><code class="language-setpress">{CARDS}\n</code></pre>'
BEFORE = b"\xef\xbb\xbf<!DOCTYPE HTML>\r\n<BODY class=x>\r<p>Caf\xe9 &nbsp &amp;<br/>\x0c\xe2\x80\xa8\n"
AFTER = b"\r\n<p>End</BODY >\r\n"


@pytest.fixture
def render(tmp_path):
    def rendered(html, *options):
        (tmp_path / "post.html").write_text(html, "utf-8")
        run("render", tmp_path, *options)
        return (tmp_path / "post.html").read_text("utf-8")

    return rendered


@pytest.mark.parametrize(
    "block",
    [
        BLOCK,
        f"<pre tabindex=0><code class=language-setpress data-lang=setpress>{CARDS}</code></pre>",
        '<div class="highlight"><pre><code data-lang="setpress"><span>title: A &amp; B\n</span>'
        f"{CARDS}</code></pre></div>",
        '<div class="language-setpress highlighter-rouge">'
        f'<div class="highlight"><pre><code>{CARDS}</code></pre>\n</div></div>',
        f'<PRE class="language-Setpress"><code>title: Été<br>{CARDS}</code></PRE>',
    ],
)
def test_a_block_is_replaced_and_every_other_byte_stays(tmp_path, block):
    page = tmp_path / "a/index.HTML"
    page.parent.mkdir()
    page.write_bytes(BEFORE + block.encode() + AFTER)
    run("render", tmp_path)
    drawn = re.fullmatch(
        re.escape(BEFORE) + rb"(<div class=.setpress .*</style>)" + re.escape(AFTER), page.read_bytes()
    )
    assert board_in(drawn[1].decode("ascii")) == FIVE_CARDS

    once = page.read_bytes()
    assert "nothing to draw" in run("render", tmp_path).stdout
    assert page.read_bytes() == once


def test_styles_and_shapes_are_written_once_a_page(render):
    html = render(f"<body><p><code>cards:1111 2222</code></p>{BLOCK * 3}</body>")
    ids = [found["id"] for _, found in tags(html) if "id" in found]
    assert html.count("<style") == 1
    assert sorted(ids) == sorted({found["href"][1:] for name, found in tags(html) if name == "use"})


def test_a_page_with_only_inline_cards_gets_its_styles_at_the_end_of_its_body(render):
    html = render('<body><h1>On <code class="language-plaintext">cards:quads 123</code></h1></body></html>')
    assert re.fullmatch(r'<body><h1>On <span class="setpress-cards.*</h1><svg.*</style></body></html>', html)


@pytest.mark.parametrize(
    "html",
    [
        f'<pre><code class="language-markdown">```setpress\n{CARDS}\n```\n`cards:1111`</code></pre>',
        "<pre><code>cards:1111</code></pre><code>`cards:1111`</code><code>cards: 12</code>",
        f"<!-- {BLOCK} --><script>'{BLOCK}'</script><textarea>{BLOCK}</textarea>",
        BLOCK.replace("language-setpress", "language-setpress-config"),
    ],
)
def test_code_about_blocks_is_left_alone(render, html):
    assert render(html) == html


@pytest.mark.parametrize("more", ["<p>From my notebook</p>", "<img src=a.png>", "<pre>2 + 2</pre>"])
def test_a_box_that_holds_more_than_the_block_stays(render, more):
    html = render(f'<div class="highlight">{BLOCK}{more}</div>')
    assert html.startswith('<div class="highlight"><div class="setpress ')
    assert html.endswith(f"{more}</div>")


def test_every_wrong_block_is_named_and_no_file_is_changed(tmp_path):
    (tmp_path / "a.html").write_text(BLOCK)
    (tmp_path / "b.html").write_text(BLOCK + BLOCK.replace(CARDS, f"title: Teaser\nsets: 5\n{CARDS}"))
    (tmp_path / "c.html").write_text(BLOCK.replace(CARDS, "1111\n2242"))
    before = tree(tmp_path)
    message = refused("render", tmp_path)
    assert "b.html, block 2 ('title: Teaser'): The board holds 2 sets, not 5." in message
    assert "c.html, block 1 ('2242'), line 2: '2242' is not a card." in message
    assert tree(tmp_path) == before


def test_a_span_that_is_no_cards_stays_code_with_a_notice(tmp_path):
    (tmp_path / "a.html").write_text("<code>cards:1119</code>")
    assert "a.html: in `cards:1119`" in run("render", tmp_path).stderr


def test_feeds_and_files_outside_the_site_are_not_touched(tmp_path):
    (tmp_path / "public").mkdir()
    for name in ("outside.html", "public/feed.xml", "public/index.html"):
        (tmp_path / name).write_text(BLOCK)
    (tmp_path / "public/link.html").symlink_to(tmp_path / "outside.html")
    run("render", tmp_path / "public")
    assert (tmp_path / "outside.html").read_text() == (tmp_path / "public/feed.xml").read_text() == BLOCK


def test_a_folder_with_no_pages_is_taken_for_a_slip(tmp_path):
    assert "Build your site first" in refused("render", tmp_path)


def test_the_options_reach_the_cards(render):
    html = render(BLOCK, "--language", "fr", "--shapes", "winter", "--mono")
    labels = [(found["aria-label"], found["data-mono"]) for _, found in tags(html) if "data-mono" in found]
    assert 'lang="fr"' in html
    assert all(label == in_mono for label, in_mono in labels)
    assert labels != re.findall(
        'aria-label="(.*?)" data-mono="(.*?)"', render(BLOCK, "--language", "fr", "--mono")
    )


@pytest.mark.parametrize("cut", ["1111 1112 1113 …", "title: Fri..."])
def test_a_block_that_an_excerpt_has_cut_short_is_no_smaller_puzzle(render, cut):
    assert render(BLOCK.replace(CARDS, cut)) == BLOCK.replace(CARDS, cut)


@pytest.mark.parametrize("line", ["caption: Hello", "level: 3"])
def test_a_title_that_looks_like_a_setting_earns_a_notice(tmp_path, line):
    (tmp_path / "a.html").write_text(BLOCK.replace(CARDS, f"{line}\n{CARDS}"))
    assert f"'{line}' is no setting" in run("render", tmp_path).stderr


def test_a_long_list_of_wrong_pages_says_how_many_it_leaves_out(tmp_path):
    for number in range(23):
        (tmp_path / f"{number}.html").write_text(BLOCK.replace("1111", "1119"))
    assert "in 3 more pages too." in refused("render", tmp_path)


def test_a_box_keeps_its_words_before_the_block(render):
    assert render(f'<div class="highlight">Try:{BLOCK}</div>').startswith('<div class="highlight">Try:')


def test_a_block_is_found_after_the_pages_title(render):
    assert board_in(render(f"<title>Post</title>{BLOCK}")) == FIVE_CARDS
