"""Nothing goes out before its time: drafts, notes, and the files that belong to them."""

import pytest

from tests.support import FIVE_CARDS, TODAY, tree

BAD_BLOCK = f"```setpress\nsets: 3\n{' '.join(FIVE_CARDS)}\n```"


def mentions(site, text):
    return [name for name, data in tree(site.out).items() if text.encode() in data or text in name]


DRAFTS = [
    "---\ntitle: T\ndraft: true\n---",
    '---\nDraft: "Yes"  # for now\n---',
    '+++\ntitle = "T"\ndraft = true\n+++',
    '{\n  "title": "T",\n  "draft": true\n}\n',
    '{"draft": true}\n',
    "---\npublished: false\n---",
    "Title: T\nStatus: draft\n",
    "Date: 2026-01-02\nStatus: Draft\nTitle: T\n",
    "status: skip\n",
    "---\n  title: T\n  draft: true\n---",
    "---\ndraft:\n  true\n---",
]


def test_drafts_are_withheld_however_they_are_marked(site):
    for number, head in enumerate(DRAFTS):
        site.write(f"content/pages/surprise{number}.md", f"{head}\nsurprise")
    site.write("content/pages/_drafts/surprise.md", "surprise")
    site.write("content/pages/_drafts/surprise.png", "")
    assert f"Withholding {len(DRAFTS) + 1} drafts" in site.build("--base-url", "https://example.org").stderr
    assert mentions(site, "surprise") == []


def test_pages_that_are_not_drafts_are_published_and_their_marks_earn_no_word(site):
    heads = [
        "---\ndraft: false\n---",
        "---\npublished: true\n---",
        "---\npublished: 2026-01-02\n---",
        "Title: T\nStatus: published\n",
        "Status: all well\n",
        "+++\ndraft = false\n[params]\ndraft = true\n+++",
        "Our rule:\n\ndraft: true\n",
    ]
    for number, head in enumerate(heads):
        site.write(f"content/pages/{number}.md", f"{head}\nText")
    (notice,) = [line for line in site.build().stderr.splitlines() if "content/pages" in line]
    assert "doesn't use 'params'," in notice
    assert all((site.out / f"{number}/index.html").exists() for number in range(len(heads)))


def test_a_draft_takes_its_files_and_its_pin_with_it(site):
    site.edit("[series.classic]", "[series.classic]\ncards = 5\nsets = 2")
    site.write("content/pages/trip/index.md", "draft: true\n\n![](../map.png) ![](../logo.png)")
    site.write("content/pages/about.md", "![](logo.png) [Soon](trip/index.md)")
    for name in ("trip/photo.jpg", "map.png", "logo.png", "robots.txt"):
        site.write(f"content/pages/{name}", "")
    site.write(
        f"content/days/classic/{TODAY}.md", f"draft: true\ncards: {' '.join(FIVE_CARDS)}\n\nHalf-written"
    )
    assert "links to the draft" in site.build().stderr
    published = tree(site.out).keys() & {"trip/photo.jpg", "map.png", "logo.png", "robots.txt"}
    assert published == {"logo.png", "robots.txt"}
    assert mentions(site, "Half-written") == []
    assert site.puzzle()["cards"] != FIVE_CARDS


def test_a_notes_files_go_out_with_its_day(site):
    site.edit("ahead = 2", "ahead = 0")
    files = {
        "plain.png": "![](plain.png 'A title')",
        "my photo (1).JPG": "![](<my photo (1).JPG>)",
        "é t.png": '<img src="%C3%A9%20t.png">',
        "large.png": '<img srcset="shared.png 1x, large.png 2x">',
        "sub/sheet.pdf": "[Sheet][1]\n\n[1]: ./sub/sheet.pdf",
    }
    for name in [*files, "shared.png"]:
        site.write(f"content/days/classic/{name}", "")
    site.write("content/days/classic/2026-12-11.md", "\n\n".join(files.values()))
    site.write(f"content/days/classic/{TODAY}.md", "![](shared.png)")
    site.build()
    early = tree(site.out / "assets/notes/classic").keys()
    assert early == {"shared.png"}
    site.build(date="2026-12-11")
    assert tree(site.out / "assets/notes/classic").keys() == early | files.keys()


@pytest.mark.parametrize("body", [BAD_BLOCK, "```setpress\n1111"], ids=["miscounted", "unclosed"])
def test_a_fault_in_a_future_note_is_found_today(site, body):
    site.write("content/days/classic/2027-06-01.md", body)
    assert "2027-06-01.md" in site.error("check")
    assert "2027-06-01.md" in site.build().stderr


def test_a_fault_in_a_draft_stops_nothing(site):
    site.write("content/days/classic/2027-06-01.md", f"draft: true\n\n{BAD_BLOCK}")
    assert "2 sets, not 3" in site.run("check").stderr


def test_a_drafts_pictures_wait_however_another_generator_names_them(site):
    head = "---\nstatus:\n  - draft\nimage: surprise1.png\n---\n"
    site.write(
        "content/pages/p.md", head + "![[surprise2.png]] ![]({static}/surprise3.png) ![](/surprise4.png)"
    )
    for number in range(1, 5):
        site.write(f"content/pages/surprise{number}.png", "")
    site.build()
    assert mentions(site, "surprise") == []
