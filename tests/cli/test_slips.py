"""A beginner's slips get a message that leads the right way."""

import pytest

from tests.support import refused, run


def test_a_command_in_the_wrong_folder_says_to_go_to_the_sites(tmp_path):
    assert "Go to your site's folder" in refused("build", "--config", tmp_path / "content/site.toml")


def test_a_theme_inside_content_is_told_where_to_go(site):
    site.write("content/themes/mine/theme.toml", "")
    site.edit("ahead", 'theme = "mine"\nahead')
    assert "beside content/" in site.error("check")


def test_a_theme_file_with_a_second_suffix_is_reported(site):
    site.write("themes/mine/theme.toml.txt", "")
    site.edit("ahead", 'theme = "mine"\nahead')
    assert "Rename it to theme.toml" in site.run("check").stderr


def test_a_key_that_is_set_twice_is_not_blamed_on_its_quotes(site):
    site.edit("ahead", 'title = "Again"\nahead')
    assert "is set twice" in site.error("check")


@pytest.mark.parametrize(("name", "level"), [("easy", 2), ("Fiendish", 5)])
def test_a_levels_name_leads_to_its_number(name, level):
    assert f"Write {level}" in refused("deal", "--difficulty", name)


def test_recover_says_that_it_leaves_the_coming_days(site):
    site.build()
    site.ledger_path().unlink()
    assert "2026-12-11 to 2026-12-12" in site.run("recover").stderr
    site.build()
    assert site.run("recover").stderr == ""


def test_a_page_with_a_second_suffix_is_reported(site):
    site.write("content/pages/more.md.txt", "# More")
    assert "more.md.txt isn't published" in site.run("check").stderr


@pytest.mark.parametrize("cards", [["1111", "2222", "3333"], ["1111 2222, 3333"]])
@pytest.mark.parametrize("command", [["solve"], ["draw", "-o", "cards.png"]])
def test_cards_in_place_of_a_file_are_told_to_come_through_a_pipe(command, cards):
    assert f"| setpress {command[0]}" in run(*command, *cards, status=2).stderr


def test_a_file_may_be_named_like_a_card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "1111").write_text("1111 2222 3333")
    assert run("solve", "1111").stdout == run("solve", stdin="1111 2222 3333").stdout


def test_a_pdf_is_written_under_any_name_but_a_missing_suffix_is_pointed_out(tmp_path):
    assert "doesn't end in .pdf" in run("booklet", "--count", 1, "-o", tmp_path / "class").stderr
    assert (tmp_path / "class").read_bytes().startswith(b"%PDF")
    assert run("booklet", "--count", 1, "-o", tmp_path / "class.PDF").stderr == ""
