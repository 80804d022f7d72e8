"""Every test here runs for each registered game, and each kind of puzzle that it has."""

from types import SimpleNamespace

import pytest

from generator.games import GAMES
from generator.puzzles import KINDS
from tests.support import BASE_URL, TODAY, Site

PAIRS = [(game, kind) for game in GAMES for kind in KINDS if KINDS[kind].sizes(GAMES[game])]


@pytest.fixture(scope="session")
def everything(tmp_path_factory):
    head = f'title = "All"\nseed = "s"\nstart = {TODAY}\nahead = 0\nbase_url = "{BASE_URL}"\n'
    series = "".join(f'[series.{game}-{kind}]\ngame = "{game}"\nkind = "{kind}"\n' for game, kind in PAIRS)
    site = Site(tmp_path_factory.mktemp("everything"), head + series)
    site.build()
    return site


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture(params=PAIRS, ids="-".join)
def case(request, everything):
    game, kind = request.param
    series = f"{game}-{kind}"
    return SimpleNamespace(
        game=game,
        kind=kind,
        options=["--game", game, "--kind", kind],
        series=series,
        puzzle=everything.puzzle(series),
        url=(everything.out / series / TODAY / "index.html").as_uri(),
    )
