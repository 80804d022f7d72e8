from datetime import date, datetime

import pytest

from generator.content.config import load_config
from tests.support import HEAD, Site


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        (HEAD + 'titel = "x"\n[series.a]', ["titel", "Did you mean 'title'"]),
        (HEAD + "[series.a]\ncard = 9", ["series.a.card", "'cards'"]),
        (HEAD + "[series.a]\nahead = 9", ["series.a.ahead", "above the first series"]),
        (HEAD + 'timezone = "Paris"\n[series.a]', ["timezone", "Europe/Paris"]),
        (HEAD + 'base_url = "example.org"\n[series.a]', ["base_url", "https://"]),
        *(
            (HEAD + f'base_url = "https://{host}/"\n[series.a]', ["base_url", "not a base URL"])
            for host in ("[x", "[x]", "x]", "a:b", "a:99999", ":80")
        ),
        (HEAD + '[series."../up"]', ["lower-case letters"]),
        (HEAD + "[series.Classic]", ["lower-case letters"]),
        (HEAD + "[series.assets]", ["another name"]),
        (HEAD + "[series.a]\nsets = 0", ["series.a.sets", "1 or more"]),
        (HEAD + "[series.a]\nsets = 15", ["series.a", "impossible"]),
        (HEAD + "[series.a]\ncards = true", ["series.a.cards", "whole number"]),
        (HEAD + "[series.a]\ndots = 5", ["series.a", "no dots"]),
        (HEAD + "[series.a]\ndifficulty = 6", ["series.a.difficulty", "ramp"]),
        (HEAD + "[series.a]\nend = 2020-01-01", ["series.a.end", "before the start"]),
        (HEAD + '[series.a]\nstart = "01/02/2026"', ["2026-01-02 or 2026-02-01"]),
        (HEAD, ["series", "required"]),
        (HEAD + "title = oops", ["line 5"]),
    ],
)
def test_a_mistake_names_the_file_the_key_and_the_remedy(tmp_path, config, expected):
    site = Site(tmp_path, config)
    message = site.error()
    assert all(part in message for part in ["site.toml", *expected]), message
    assert not site.out.exists()


@pytest.mark.parametrize(
    ("series", "cards", "sets"),
    [
        ("", 12, 6),
        ('game = "junior"', 9, 4),
        ('game = "proset"\ndots = 8', 9, 1),
        ('game = "proset"\ncards = 8', 8, 3),
        ("cards = 5", 5, 2),
    ],
)
def test_defaults_follow_the_game_and_the_size(tmp_path, series, cards, sets):
    request = load_config(Site(tmp_path, f"{HEAD}[series.a]\n{series}").config).series[0].request
    assert (request.cards, request.sets) == (cards, sets)


@pytest.mark.parametrize(
    ("zone", "moment", "today"),
    [
        ("Europe/Paris", "2027-03-27T22:59Z", "2027-03-27"),
        ("Europe/Paris", "2027-03-27T23:00Z", "2027-03-28"),
        ("Europe/Paris", "2027-03-28T22:00Z", "2027-03-29"),
        ("Europe/Paris", "2027-10-31T22:30Z", "2027-10-31"),
        ("Pacific/Kiritimati", "2027-01-01T10:00Z", "2027-01-02"),
    ],
)
def test_today_follows_the_sites_zone_across_clock_changes(tmp_path, zone, moment, today):
    config = load_config(Site(tmp_path, f'timezone = "{zone}"\n{HEAD}[series.a]').config)
    assert config.today(None, datetime.fromisoformat(moment)).date == date.fromisoformat(today)
