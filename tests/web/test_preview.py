import os
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
from playwright.sync_api import expect

from tests.support import BASE_URL, TODAY, as_letters, board_in, spawn


def fetch(url):
    with build_opener(ProxyHandler({})).open(url, timeout=10) as response:
        return response.read().decode()


@contextmanager
def served(site):
    server = spawn("serve", "--config", site.config, "--port", 0, "--date", TODAY)
    try:
        yield server, server.stdout.readline().split()[1]
    finally:
        server.terminate()
        server.communicate()


def test_serve_uses_the_sub_path_survives_a_broken_edit_and_writes_nothing(site):
    site.edit("ahead", f'base_url = "{BASE_URL}"\nahead')
    with served(site) as (server, url):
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
        assert any("The error is mended. Rebuilt" in line for line in server.stderr)
        assert f"{BASE_URL}embed.js" in fetch(f"{url}classic/{TODAY}/")
        assert "Nightly" in fetch(f"{url}classic/{TODAY}/")
    assert [path.name for path in site.root.rglob("*")] == ["content", "site.toml"]


@pytest.mark.long
def test_serve_shows_drafts_with_a_label_and_outlives_a_name_that_is_not_utf_8(site):
    site.write("content/pages/plan.md", "---\ndraft: true\n---\nSoon ![](plan.png)")
    site.write("content/pages/plan.png", "picture")
    site.write(f"content/days/classic/{TODAY}.md", "Status: draft\n\nUnfinished")
    with served(site) as (server, url):
        page = fetch(f"{url}plan/").partition("<footer")[0]
        assert page.index(">Draft<") < page.index("Soon")
        assert fetch(f"{url}plan.png") == "picture"
        note = fetch(f"{url}classic/{TODAY}/")
        assert note.index(">Draft<") < note.index("Unfinished")
        site.edit("Soon", "Later", "content/pages/plan.md")
        assert any("Rebuilt" in line for line in server.stderr)

        site.write(os.fsdecode(b"content/pages/caf\xe9.txt"), "odd")
        assert any("Rebuilt" in line for line in server.stderr)
        site.edit('"Daily"', '"Nightly')
        assert any("line 1" in line for line in server.stderr)


def test_serve_has_a_page_of_the_coming_week_with_its_answers(site):
    site.build()
    with served(site) as (server, url):
        assert server.stdout.readline().endswith(f"{url}_coming/\n")
        page = fetch(f"{url}_coming/")
    tomorrow = site.puzzle(date="2026-12-11")
    assert board_in(page)[:12] == tomorrow["cards"]
    assert len(board_in(page)) == 7 * 12
    assert all(as_letters(group) in page for group in tomorrow["sets"])
    assert f"Difficulty {tomorrow['difficulty']} of 5" in page


@pytest.mark.long
def test_an_open_page_shows_an_error_and_reloads_after_a_rebuild(site, visit):
    with served(site) as (_, url):
        page = visit(url, now=None)
        site.edit('"Daily"', '"Nightly')
        expect(page.get_by_role("alert")).to_contain_text("line 1", timeout=20_000)
        site.edit('"Nightly', '"Nightly"')
        expect(page).to_have_title("Nightly", timeout=20_000)
        expect(page.get_by_role("alert")).to_have_count(0)
        page.close()
