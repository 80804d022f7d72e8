"""A day's puzzle for a newspaper's column."""

import re
import shutil
from xml.etree import ElementTree

import pypdfium2
import pytest
import zxingcpp
from PIL import Image

from generator.games import game_named
from tests.paper.reading import MM, colours_set, read_cards, text_of, text_sizes
from tests.support import BASE_URL, FIVE_CARDS, TODAY, Site, as_letters, obeys, true_sets


@pytest.fixture
def export(built, tmp_path):
    shutil.copytree(built.root / "content", tmp_path / "content")  # an export is recorded there
    site = Site(tmp_path, built.config.read_bytes())

    def run(series, *args):
        site.run("export", series, "-o", tmp_path / "desk", *args)
        return sorted((tmp_path / "desk").iterdir(), key=lambda file: file.stem)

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


@pytest.mark.parametrize("width", ["45mm", "85mm"])
def test_a_column_can_have_a_line_for_each_answer_and_its_days_address(export, width):
    (page,) = pypdfium2.PdfDocument(export("classic", "--qr", "--blanks", "--width", width)[0])
    (code,) = zxingcpp.read_barcodes(page.render(scale=5).to_pil())
    assert code.text == f"{BASE_URL}classic/{TODAY}/"
    assert "L 1 2 3 4 5 6 Play it online" in text_of(page)
    assert f"example.org/puzzles/classic/{TODAY}" in text_of(page).replace(" /", "/")


def test_a_wide_column_shows_a_set_beside_the_rule_that_is_no_answer(export, built):
    (page,) = pypdfium2.PdfDocument(export("classic", "--width", "200mm")[0])
    example = [code for _, code in read_cards(page, game_named("set"))][:3]
    assert obeys("set", example)
    assert not set(example) <= set(built.puzzle()["cards"])


def test_a_qr_code_needs_the_sites_address(site):
    assert "has no base_url" in site.error("export", "classic", "-o", site.root / "desk", "--qr")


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
    assert len(inks) == (4 if ink == "cmyk" else 0)  # the cards' three, and the accent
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
    [
        ("--width 44mm", "45 to 400 mm"),
        ("--width 85in", "2,159 mm"),
        ("--width 44.99mm", "44.99 mm"),
        ("--width 85", "like 85mm"),
        ("--to 2027-01-01", "2026-12-13"),
    ],
)
def test_a_refusal_writes_nothing(built, tmp_path, args, expected):
    assert expected in built.error("export", "classic", "-o", tmp_path, *args.split())
    assert list(tmp_path.iterdir()) == []


TOMORROW, NEXT_DAY = "2026-12-11", "2026-12-12"


def solution_in(site, day):
    """The number and the letters of the solution in a day's column."""
    pdf = pypdfium2.PdfDocument((site.root / f"desk/classic-{day}.pdf").read_bytes())
    number, letters = re.search(r"Solution to No. (\d+) (.*)", text_of(pdf[0])).groups()
    return int(number), " ".join(re.findall("[A-Z]", letters))


def key_of(site, day):
    return " ".join(map(as_letters, true_sets("set", site.ledger()[day]["cards"])))


def export_day(site, day, *args):
    return site.run("export", "classic", "-o", site.root / "desk", "--from", day, *args).stderr


def redeal_tomorrow(site):
    return site.run("redeal", "classic", "--to", TOMORROW, "--force").stderr


def pin_tomorrow(site):
    site.write(f"content/days/classic/{TOMORROW}.md", f"sets: 2\ncards: {' '.join(FIVE_CARDS)}")
    return site.build("--force").stderr


@pytest.mark.parametrize("replace", [redeal_tomorrow, pin_tomorrow])
def test_a_column_solves_the_board_that_was_last_exported_for_the_day_before(site, replace):
    site.build()
    export_day(site, TOMORROW)
    printed = key_of(site, TOMORROW)
    assert f"Export again: 'setpress export classic --from {TOMORROW}" in replace(site)
    assert key_of(site, TOMORROW) != printed

    assert f"exported for {TOMORROW}" in export_day(site, NEXT_DAY)
    assert solution_in(site, NEXT_DAY) == (5, printed)

    assert f"{NEXT_DAY} has the solution of an earlier board" in export_day(site, TOMORROW)
    assert "exported" not in export_day(site, NEXT_DAY) + site.build().stderr
    assert solution_in(site, NEXT_DAY) == (5, key_of(site, TOMORROW))


def test_a_range_that_is_exported_again_solves_its_own_new_boards(site):
    site.build()
    export_day(site, TOMORROW, "--to", NEXT_DAY)
    assert f"--from {TOMORROW} --to {NEXT_DAY}" in redeal_tomorrow(site)
    assert "exported" not in export_day(site, TOMORROW, "--to", NEXT_DAY)
    assert solution_in(site, NEXT_DAY) == (5, key_of(site, TOMORROW))


def test_a_solution_keeps_the_number_that_its_puzzle_was_printed_with(site):
    site.build()
    export_day(site, TODAY)
    site.edit("2026-12-07", "2026-12-05")
    site.build("--force")
    export_day(site, TOMORROW)
    assert solution_in(site, TOMORROW) == (4, key_of(site, TODAY))


def test_a_solution_that_is_lost_in_a_gap_is_reported(site):
    site.build()
    site.write(site.ledger_path(), re.sub(f".*{TODAY}.*", "", site.ledger_path().read_text()))
    assert f"has no puzzle for {TODAY}, so the column of {TOMORROW} has no solution" in export_day(
        site, TOMORROW
    )


def test_a_damaged_record_of_exports_stops_an_export_but_no_build(site):
    site.build()
    export_day(site, TODAY)
    site.write("content/puzzles/classic.exported", "{")
    assert "classic.exported, line 1" in site.build().stderr
    assert "classic.exported, line 1" in site.error("export", "classic", "-o", site.root / "desk")


def test_a_column_is_stale_when_the_day_before_is_replaced_before_its_own_export(site):
    site.build()
    export_day(site, NEXT_DAY)
    assert f"--from {NEXT_DAY} --to {NEXT_DAY}" in redeal_tomorrow(site)
    assert f"{NEXT_DAY} has the solution of an earlier board" in export_day(site, TOMORROW)


def test_exporting_a_day_whose_pin_is_not_built_yet_is_reported(site):
    site.build()
    site.write(f"content/days/classic/{TOMORROW}.md", f"sets: 2\ncards: {' '.join(FIVE_CARDS)}")
    assert "pins another board" in export_day(site, TOMORROW)


@pytest.mark.long
def test_a_very_wide_png_keeps_its_size_at_a_coarser_resolution(export):
    files = export("dots", "--format", "png", "--width", "400mm")
    for png in (Image.open(file) for file in files):
        assert png.width * png.height < 31_000_000
        assert png.width / png.info["dpi"][0] * 25.4 == pytest.approx(400, abs=0.5)
