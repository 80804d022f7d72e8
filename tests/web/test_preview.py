from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import BASE_URL, TODAY, spawn


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=10) as response:
        return response.read().decode()


def test_serve_uses_the_sub_path_survives_a_broken_edit_and_writes_nothing(site):
    site.edit("ahead", f'base_url = "{BASE_URL}"\nahead')
    server = spawn("serve", "--config", site.config, "--port", 0, "--date", TODAY)
    try:
        url = server.stdout.readline().split()[1]
        assert url.startswith("http://127.0.0.1:")
        assert url.endswith("/puzzles/")
        assert "Daily" in fetch(url.removesuffix("puzzles/"))
        with pytest.raises(HTTPError) as missing:
            fetch(f"{url}nothing/here")
        assert "No page here" in missing.value.read().decode()

        site.edit('"Daily"', '"Nightly')
        assert "line 1" in server.stderr.readline()
        assert "Daily" in fetch(url)
        site.edit('"Nightly', '"Nightly"')
        assert any("Rebuilt" in line for line in server.stderr)
        assert "Nightly" in fetch(f"{url}classic/{TODAY}/")
    finally:
        server.terminate()
        server.communicate()
    assert [path.name for path in site.root.rglob("*")] == ["content", "site.toml"]
