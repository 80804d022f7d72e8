"""A day's puzzle for a newspaper's column."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image

from generator.games import game_named
from tests.paper.reading import MM, colours_set, read_cards, text_of, text_sizes
from tests.support import TODAY, as_letters


@pytest.fixture
def export(built, tmp_path):
    def run(series, *args):
        built.run("export", series, "-o", tmp_path, *args)
        return sorted(tmp_path.iterdir(), key=lambda file: file.stem)

    return run


@pytest.mark.parametrize(("width", "points"), [("45mm", 45 * MM), ("3.3in", 237.6)])
@pytest.mark.parametrize("series", ["classic", "dots"])
def test_a_day_has_its_board_and_yesterdays_solution_and_its_own_apart(export, built, series, width, points):
    puzzle, yesterday = built.puzzle(series), built.puzzle(series, "2026-12-09")
    (front,), (back,) = map(pypdfium2.PdfDocument, export(series, "--width", width))
    assert re.search(r"No. 4 Thursday 10 December 2026 \w+ Find all \d sets. A set is", text_of(front))
    if width != "45mm":  # whose smallest cards are below what the reader of pixels takes for one
        seen = [code for _, code in read_cards(front, game_named(puzzle["game"]))]
        assert seen[: len(puzzle["cards"])] == puzzle["cards"]
    for page, number, solved in [(front, 3, yesterday), (back, 4, puzzle)]:
        letters = re.findall("[A-Z]", text_of(page).partition(f"Solution to No. {number}")[2])
        assert " ".join(letters) == " ".join(map(as_letters, solved["sets"]))
        assert page.get_width() == pytest.approx(points, abs=0.001)
        assert min(text_sizes(page)) >= 6


def test_a_range_gives_two_files_a_day_and_the_first_day_has_no_yesterday(export):
    files = export("classic", "--from", "2026-12-07", "--to", "2026-12-08")
    assert [file.name for file in files] == [
        f"classic-2026-12-0{day}{ending}.pdf" for day in (7, 8) for ending in ("", "-answers")
    ]
    assert "Solution" not in text_of(pypdfium2.PdfDocument(files[0])[0])


@pytest.mark.parametrize("ink", ["cmyk", "black"])
def test_press_inks_have_no_rgb_and_set_text_in_black_alone(export, ink):
    colours = colours_set(export("classic", "--ink", ink)[0])
    assert {operator for operator, *_ in colours} == {"k"}
    assert {values for _, is_text, values in colours if is_text} == {(0, 0, 0, 1)}
    inks = [values for *_, values in colours if any(values[:3])]
    assert len(inks) == (3 if ink == "cmyk" else 0)
    assert any(cyan > 0.5 < yellow + 0.1 and not magenta for cyan, magenta, yellow, _ in inks) == (
        ink == "cmyk"
    )


def test_an_svg_has_outlined_text_and_a_png_knows_its_size(export):
    svg = ElementTree.parse(export("dots", "--format", "svg", "--width", "2in")[0]).getroot()
    assert (svg.get("width"), svg.findall(".//{*}text")) == ("144pt", [])
    files = export("dots", "--format", "png", "--width", "2in", "--ink", "black")
    png = Image.open(next(file for file in files if file.name == f"dots-{TODAY}.png"))
    assert (png.width / round(png.info["dpi"][0]), png.mode) == (2, "L")


@pytest.mark.parametrize(
    ("args", "expected"),
    [("--width 44mm", "45 to 400 mm"), ("--width 85", "like 85mm"), ("--to 2027-01-01", "2026-12-13")],
)
def test_a_refusal_writes_nothing(built, tmp_path, args, expected):
    assert expected in built.error("export", "classic", "-o", tmp_path, *args.split())
    assert list(tmp_path.iterdir()) == []
