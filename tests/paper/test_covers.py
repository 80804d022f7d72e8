"""A book's cover, and what a printer checks."""

import re
from io import BytesIO
from itertools import product

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from generator.content.isbn import is_isbn
from generator.games import game_named
from generator.paper.typesetting.cover_colours import cover_colours
from tests.art.drawings import svg
from tests.art.reading import INKS, where
from tests.paper.books import HEAD, JUNIOR, TEXT, Book
from tests.paper.reading import objects, read_cards, text_of, text_sizes
from tests.support import as_letters, run, true_sets

KDP = f'kdp = "white"\n{HEAD}'
FOLD = 6.125 * 72  # where the back ends


def front(book):
    return Image.open(BytesIO((book.folder / f"{book.file.stem}-front.png").read_bytes()))


def save_picture(book, name, size, colour):
    Image.new("RGB", size, colour).save(book.folder / name)


@pytest.fixture(scope="module")
def second_volume(tmp_path_factory):
    book = Book(tmp_path_factory.mktemp("volume"))
    (book.folder / "back.md").write_text('# Try it\n\nA "fine" **blurb**.', "utf-8")
    book.make(f'volume = 2\nauthor = "Ann"\n{KDP}[cover]\nbadge = "Large print"\nback = "back.md"\n{JUNIOR}')
    return book


def test_the_front_has_the_title_count_badge_volume_and_colour_cards_though_the_book_is_mono(second_volume):
    (cover,) = second_volume.pdf("-cover")
    words = text_of(cover, left=FOLD + 4)
    assert all(each in words for each in ("Train", "3 puzzles", "Large print", "Volume 2", "Ann"))
    assert "Volume 2" in text_of(second_volume.pdf()[0])
    picture = front(second_volume)
    assert picture.size == (1707, 2560)
    assert all(where(picture, ink, 10).getbbox() for ink in INKS.values())
    assert min(text_sizes(cover)) >= 7


def test_the_back_has_the_blurb_and_a_new_puzzle_whose_answers_are_inside(second_volume):
    (cover,) = second_volume.pdf("-cover")
    assert "Try it A “fine” blurb. Find all 4 sets." in text_of(cover, right=FOLD)
    sample = [code for name, code in read_cards(cover, game_named("junior"), mono=True) if name][:9]
    assert set(sample) not in map(set, second_volume.boards())
    assert " · ".join(map(as_letters, true_sets("junior", sample))) in text_of(second_volume.pdf()[1])


def test_a_cover_has_its_boxes_and_nothing_for_kdp_has_metadata(second_volume):
    with pikepdf.open(second_volume.folder / "book-cover.pdf") as cover:
        (page,) = cover.pages
        *_, width, height = map(float, page.mediabox)
        assert list(map(float, page.obj.BleedBox)) == [0, 0, width, height]
        assert list(map(float, page.obj.TrimBox)) == pytest.approx([9, 9, width - 9, height - 9])
    for name in ("book.pdf", "book-cover.pdf"):
        with pikepdf.open(second_volume.folder / name) as pdf:
            assert ("/Metadata" in pdf.Root, "/Info" in pdf.trailer) == (False, False)


def test_volumes_differ_as_thumbnails(book, second_volume):
    book.make(f'volume = 1\nauthor = "Ann"\n{HEAD}[cover]\nbadge = "Large print"\n{JUNIOR}')
    assert not (book.folder / "book-cover.pdf").exists()
    first, second = (front(each).resize((107, 160)) for each in (book, second_volume))
    changed = ImageChops.difference(first, second).convert("L").point(lambda change: 255 * (change > 30))
    assert ImageStat.Stat(changed).mean[0] / 255 > 0.12


def test_type_keeps_its_contrast_on_any_colour():
    def luminance(colour):
        channels = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    for volume, channels in enumerate(product(range(0, 256, 17), repeat=3), 1):
        colours = cover_colours("#" + bytes(channels).hex(), volume)
        for ground in ("ground", "accent"):
            ratio = luminance(colours[ground]) / luminance(colours[f"on_{ground}"])
            assert max(ratio, 1 / ratio) >= 4.5


def test_a_picture_fills_the_front_to_the_edge_of_the_bleed_and_a_coarse_one_is_named(book):
    save_picture(book, "art.png", (1000, 1000), "#ff00ff")
    book.make(f'{KDP}[cover]\nstyle = "band"\ncolour = "white"\npicture = "art.png"\n{JUNIOR}')
    assert "art.png prints at 108 ppi" in book.result.stderr
    (cover,) = book.pdf("-cover")
    (image,) = objects(cover, raw.FPDF_PAGEOBJ_IMAGE)
    width, height = cover.get_size()
    assert image.get_bounds() == pytest.approx((width - FOLD, 0, width, height), abs=0.6)


@pytest.mark.parametrize("style", ["pattern", "plain"])
def test_a_long_word_in_a_title_is_hyphenated(book, style):
    head = KDP.replace('"Train"', '"Konzentrationstrainingsaufgaben"')
    pdf = book.make(f'language = "de"\n{head}[cover]\nstyle = "{style}"\n{JUNIOR}')
    for words in (text_of(pdf[0]), text_of(book.pdf("-cover")[0], left=FOLD + 4)):
        first, second = re.search(r"(Konz\w+)\W+(\w*gaben)", words).groups()
        assert first + second == "Konzentrationstrainingsaufgaben"
        assert first in ("Konzentrations", "Konzentrationstrai", "Konzentrationstrainings", "Konzentrati")


@pytest.mark.long
def test_accents_on_the_spine_keep_clear_of_the_folds(book):
    head = KDP.replace('"Train"', '"ÅÉÎ çgję"')
    pdf = book.make(
        f'answers = "none"\nper_page = 1\n{head}[cover]\nstyle = "plain"\n{JUNIOR.replace("3", "110")}'
    )
    spine = len(pdf) * 0.002252 * 72
    sheet = book.pdf("-cover")[0].render(scale=8).to_pil().convert("L")
    strip = sheet.crop((round(8 * FOLD), 0, round(8 * (FOLD + spine)), sheet.height))
    left, _, right, _ = strip.point(lambda grey: 255 * (grey > 160)).getbbox()
    assert min(left, strip.width - right) / 8 / 72 >= 0.0625 - 0.002


def test_a_right_to_left_book_is_bound_on_the_right(book):
    (book.folder / "rtl").mkdir()
    (book.folder / "rtl/theme.toml").write_text('direction = "rtl"')
    book.file.write_text(f'{KDP}[cover]\nbadge = "Badge"\n{JUNIOR}')
    run("book", book.file, "--theme", book.folder / "rtl")
    assert "Badge" in text_of(book.pdf("-cover")[0], right=FOLD)
    seventh = book.pdf()[6]
    assert text_of(seventh, right=100, top=60) == "7"
    run("booklet", "-o", book.folder / "book.pdf", "--count", 1, "--fold", "--theme", book.folder / "rtl")
    sheet = book.pdf()[0]
    assert "Find All the" in text_of(sheet, right=sheet.get_width() / 2)


def test_a_grey_picture_of_sixteen_bits_keeps_its_shades(book):
    Image.new("I;16", (600, 400), 0x8080).save(book.folder / "scan.png")
    page = book.make(HEAD + TEXT, "![](scan.png)")[4]
    (image,) = objects(page, raw.FPDF_PAGEOBJ_IMAGE)
    assert image.get_bitmap().to_pil().convert("L").getextrema() == (0x80, 0x80)


def test_what_a_printer_would_refuse_in_a_text_is_named(book):
    save_picture(book, "coarse.png", (400, 300), "red")
    save_picture(book, "fine.png", (2000, 300), "red")
    (book.folder / "a.svg").write_text(svg('<rect width="9" height="9" opacity="0.5"/><text y="9">a</text>'))
    (book.folder / "b.svg").write_text(svg('<rect width="9" height="9" opacity="1"/>'))
    book.make(f'isbn = "123"\n{KDP}{TEXT}', "![](coarse.png) ![](fine.png) ![](a.svg) ![](b.svg)")
    notices = book.result.stderr
    for words in ("coarse.png prints at 150 ppi", "a.svg has transparency", "a.svg has text", "'123' don't"):
        assert words in notices
    assert ("fine.png" in notices, "b.svg" in notices) == (False, False)


@pytest.mark.parametrize(
    ("text", "checks"),
    [
        ("978-0-306-40615-7", True),
        ("978 0 306 40615 8", False),
        ("0-8044-2957-x", True),
        ("0804429571", False),
    ],
)
def test_an_isbns_digits_are_checked(text, checks):
    assert is_isbn(text) == checks


@pytest.mark.parametrize(
    ("toml", "message"),
    [
        ('[cover]\nstyle = "bands"', "cover.style: 'bands' won't do. Did you mean 'band'?"),
        ('[cover]\ncolour = "bleu"', "cover.colour: 'bleu' is not a colour"),
        ('[cover]\npicture = "gone.jpg"', "cover.picture: there is no file"),
        ("[cover]\nvolume = 2", "Move it above [cover]"),
        ("volume = 0", "volume: 0 is out of range"),
    ],
)
def test_a_mistake_in_the_cover_is_named(book, toml, message):
    assert message in book.error(f"{HEAD}{toml}\n{JUNIOR}")
