import gc
import os

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from tests.support import BASE_URL, HEAD, THREE_GAMES, Site  # noqa: E402

pytest_plugins = ["tests.browser.fixtures"]

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, since a test in a browser spends much of its time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Spares the garbage collector from going through all that has been imported, again and again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def cache_folder(tmp_path_factory):
    """Keeps traced shapes out of the developer's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A finished site with all three games, for tests that only read."""
    site = Site(tmp_path_factory.mktemp("built"), f'base_url = "{BASE_URL}"\n{HEAD}{THREE_GAMES}')
    site.write("content/pages/about.md", "---\ntitle: About us\n---\nWe *like* puzzles.")
    site.write("content/days/classic/2026-12-08.md", "A note that links to [the page](../../pages/about.md).")
    site.build()
    return site
