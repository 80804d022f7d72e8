"""A browser for any test that asks for one."""

from contextlib import ExitStack
from datetime import datetime
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.chromium import system_chromium
from tests.serving import serving
from tests.support import TODAY


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=system_chromium(),
            args=["--disable-gpu", "--enable-bfcache"],
            ignore_default_args=["--disable-back-forward-cache"],  # as readers have it
        )


@pytest.fixture(scope="session")
def url(built):
    """The built site over HTTP, under the sub-path of its base URL."""
    (built.root / "puzzles").symlink_to(built.out)
    with serving(built.root) as origin:
        yield f"{origin}puzzles/"


@pytest.fixture
def visit(browser):
    """Opens a page on a faked clock. A console error or a request that leaves this machine fails the test.

    The page asks for reduced motion unless the test says `**ANIMATED`, since painting an animation with no
    graphics card doubles the cost of a click.
    """
    problems = []

    def note_request(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1", "localhost"):
            problems.append(request.url)

    def open_page(address, *, now=f"{TODAY}T12:00Z", size=(1100, 900), before=None, **options):
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.callback(context.close)
        context.set_default_timeout(10_000)
        context.on("console", lambda message: message.type == "error" and problems.append(message.text))
        context.on("weberror", lambda error: problems.append(str(error.error)))
        context.on("request", note_request)
        if now and options.get("java_script_enabled", True):
            context.clock.install(time=datetime.fromisoformat(now))
        if before:
            context.add_init_script(before)
        page = context.new_page()
        page.problems = problems
        page.goto(address)
        return page

    with ExitStack() as contexts:
        yield open_page
    assert problems == []
