from itertools import groupby
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support import FIVE_CARDS, run

INKS = {"1": (0xD4, 0x2A, 0), "2": (0x12, 0xA5, 0x93), "3": (0x2B, 0x1F, 0xA8)}


def drawn(folder, *args):
    run("cards", "-o", folder, *args)
    return {path.stem: Image.open(path).convert("RGBA") for path in folder.iterdir()}


def runs(flags):
    return sum(flag for flag, _ in groupby(flags))


def test_count_colour_and_fill_can_be_read_from_the_pixels_at_phone_size(tmp_path):
    cards = drawn(tmp_path, "--width", 106)
    assert len(cards) == 81
    for code, image in cards.items():
        rgb = image.convert("RGB")
        inked = [
            [max(rgb.getpixel((x, y))) - min(rgb.getpixel((x, y))) > 70 for y in range(76)]
            for x in range(106)
        ]
        assert runs(map(any, inked)) == int(code[0])
        assert INKS[code[1]] in {colour for _, colour in rgb.getcolors()}
        crossings = runs(inked[53 + (15 if code[0] == "2" else 0)])
        assert {"1": crossings == 2, "2": crossings >= 5, "3": crossings == 1}[code[2]], code


@pytest.mark.parametrize(("args", "count"), [([], 81), (["--game", "proset", "--dots", 9], 511)])
def test_mono_cards_all_differ_after_a_photocopier(tmp_path, args, count):
    cards = drawn(tmp_path, "--mono", "--width", 70, *args).values()
    assert len({image.convert("L").point(lambda v: 255 * (v > 128)).tobytes() for image in cards}) == count


def test_a_dot_card_has_its_notch_at_the_top_right(tmp_path):
    card = drawn(tmp_path, "--game", "proset", "--dots", 4, "--width", 140)["1"]
    assert [card.getpixel(at)[3] for at in [(6, 6), (134, 6), (134, 94), (6, 94)]] == [255, 0, 255, 255]


def test_a_board_picture_is_preview_sized_and_anti_aliased(tmp_path):
    run("deal", "--seed", 1, "--image", tmp_path / "board.png")
    image = Image.open(tmp_path / "board.png")
    assert image.size == (1200, 630)
    assert len(image.getcolors()) > 50


def test_svg_pictures_describe_each_card_in_the_themes_words(site):
    site.write("themes/t/theme.toml", '[cards]\ncolours = ["<pink>", "lime", "navy"]')
    file = site.root / "answers.svg"
    run("solve", "--image", file, "--theme", site.root / "themes/t", stdin=" ".join(FIVE_CARDS))
    titles = [title.text for title in ElementTree.parse(file).iterfind(".//{*}title")]
    assert [title[0] for title in titles] == list("ABCADE")
    assert titles[-1] == "E: three <pink> open rectangles"
