from io import BytesIO
from itertools import groupby
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageOps, ImageStat

import generator
from tests.art.reading import DOTS, INKS, across, read_card, read_picture, spans, where
from tests.support import FIVE_CARDS, dealt, run, true_sets


def drawn(folder, *args):
    run("cards", "-o", folder, *args)
    return {path.stem: Image.open(path).convert("RGBA") for path in folder.iterdir()}


def runs(flags):
    return sum(flag for flag, _ in groupby(flags))


@pytest.mark.long
def test_count_colour_fill_and_shape_can_be_read_from_the_pixels_at_phone_size(tmp_path):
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
        assert {"1": crossings in (2, 3), "2": crossings >= 5, "3": crossings == 1}[code[2]], code
        assert read_card("set", image) == code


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


def mark_in(dot):
    """What a person would call the hole in a dot, given a mask of the dot's ink."""
    framed = ImageOps.expand(dot, 1)
    ImageDraw.floodfill(framed, (0, 0), 255)
    hole = ImageOps.invert(framed)
    hole = hole.crop(hole.getbbox())

    def share(mask):
        return ImageStat.Stat(mask).mean[0] / 255

    if share(ImageChops.difference(hole, ImageOps.mirror(hole))) > 0.2:
        return "moon"
    if share(hole) > 0.9:
        return "bar" if hole.width > 2 * hole.height else "square"
    top, bottom = across(hole, 0.05), across(hole, 0.9)
    if len(top) == 2 or len(bottom) == 2:
        return "heart" if len(top) == 2 else "star"
    if bottom[0][1] - bottom[0][0] > 0.8 * hole.width:
        return "triangle"
    if share(hole) > 0.7:
        return "ring"
    return "cross" if top[0][1] - top[0][0] > 0.2 * hole.width else "diamond"


def test_dots_run_row_by_row_each_with_the_colour_and_mark_of_its_name():
    card = Image.open(BytesIO(generator.draw({"game": "proset", "dots": 9, "cards": ["123456789"]})))
    corners = []
    for name, ink in DOTS.values():
        dot = where(card, ink)
        left, top, *_ = box = dot.getbbox()
        corners.append((round(top / 40), left))
        assert mark_in(dot.crop(box)) == name.split()[1]
    assert corners == sorted(corners)


def test_in_mono_red_green_and_blue_become_a_straight_a_dotted_and_a_zigzag_border(tmp_path):
    for code, card in drawn(tmp_path, "--game", "junior", "--mono", "--width", 140).items():
        border = where(card.crop((15, 4, 125, 17)), "black", 127)
        border = border.crop(border.getbbox())
        pieces = len(spans(border.getprojection()[0]))
        seen = "dotted" if pieces > 3 else "zigzag" if len(across(border, 0.5)) > 3 else "straight"
        assert seen == {"1": "straight", "2": "dotted", "3": "zigzag"}[code[1]], code


@pytest.mark.parametrize("game", ["set", "proset"])
def test_a_dealt_picture_shows_the_board_row_by_row_and_nothing_else(tmp_path, game):
    (puzzle,) = dealt("--game", game, "--seed", 1, "--image", tmp_path / "board.png")
    rows = read_picture(game, Image.open(tmp_path / "board.png"))
    assert [card for row in rows for card in row] == puzzle["cards"]


def test_the_api_draws_the_answers_only_when_asked_and_then_a_set_to_a_row():
    board, answers = (
        read_picture("set", Image.open(BytesIO(generator.draw({"cards": FIVE_CARDS}, **options))))
        for options in ({}, {"answers": True})
    )
    assert [card for row in board for card in row] == FIVE_CARDS
    assert answers == [[FIVE_CARDS[at] for at in group] for group in true_sets("set", FIVE_CARDS)]


def test_stripes_only_add_ink_to_an_outline(tmp_path):
    cards = drawn(tmp_path, "--width", 106)
    for code in (code for code in cards if code[2] == "2"):
        striped, outline = (cards[code[:2] + fill + code[3]].convert("L") for fill in "21")
        assert ImageChops.subtract(striped, outline).getbbox() is None, code
