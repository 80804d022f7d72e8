"""The manual's advice on WordPress, in Debian's."""

import getpass
import json
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import pytest

from tests.hosts.install import WORDPRESS
from tests.serving import serving
from tests.support import TODAY, Site, board_in, tags


@pytest.fixture(scope="module")
def puzzles(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("puzzles"))
    with serving(site.out) as site.url:
        site.build("--base-url", site.url)
        site.snippet = lambda form: (
            site.run("embed", "classic", TODAY, "--as", form, "--base-url", site.url).stdout
        )
        yield site


@pytest.fixture(scope="module")
def publish(puzzles):
    with TemporaryDirectory() as folder:  # whose path is short enough for a socket
        options = ["--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}"]
        subprocess.run(["mariadb-install-db", *options], check=True, capture_output=True)
        options += [f"--socket={folder}/socket", "--skip-networking", "--skip-grant-tables"]
        with subprocess.Popen(["mariadbd", *options], stderr=subprocess.DEVNULL) as server:
            while not Path(folder, "socket").exists() and server.poll() is None:
                time.sleep(0.1)

            def post(role, text):
                command = ["php", Path(__file__).with_name("wordpress.php"), WORDPRESS, folder, role]
                command.append(str(urlsplit(puzzles.url).port))
                output = subprocess.run(
                    command, input=text, text=True, stdout=subprocess.PIPE, check=True
                ).stdout
                return json.loads(output.splitlines()[-1])

            yield post
            server.terminate()


def in_html_block(snippet):
    return f"<!-- wp:html -->\n{snippet}<!-- /wp:html -->"


@pytest.mark.parametrize(("path", "frame"), [(f"classic/{TODAY}/",) * 2, ("classic/",) * 2, ("", "classic/")])
def test_an_authors_link_unfolds_into_a_frame_as_wide_as_its_column(publish, puzzles, path, frame):
    iframe = dict(tags(publish("author", puzzles.url + path)["content"]))["iframe"]
    assert iframe["src"].startswith(f"{puzzles.url}{frame}embed.html#?secret=")
    assert iframe["width"] == "100%"


@pytest.mark.parametrize("form", ["script", "iframe", "html", "play"])
def test_an_administrators_snippet_comes_through_whole(publish, puzzles, form):
    post = publish("administrator", in_html_block(puzzles.snippet(form)))
    assert [name for name, _ in tags(post["content"])] == [name for name, _ in tags(puzzles.snippet(form))]
    assert board_in(post["content"]) == (puzzles.puzzle()["cards"] if form in ("html", "play") else [])
    assert "{" not in post["excerpt"]


def test_an_author_keeps_the_email_snippet_and_as_the_manual_warns_not_the_html_one(publish, puzzles):
    email, html = (
        publish("author", in_html_block(puzzles.snippet(form)))["content"] for form in ("email", "html")
    )
    assert dict(tags(email))["img"]["src"] == f"{puzzles.url}classic/{TODAY}/board.png"
    assert not dict(tags(html))["img"]["src"].startswith("data:")
