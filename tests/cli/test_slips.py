"""A beginner's slips get a message that leads the right way."""

import pytest

from tests.support import refused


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
