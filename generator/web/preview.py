"""Serving a preview on loopback, under the site's real sub-path, and rebuilding it on change."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from hashlib import sha256
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from watchfiles import watch

from generator.errors import SetpressError, explain
from generator.files import bundled
from generator.web.build import Builder
from generator.web.output import MANIFEST

_STATE = "/_setpress/state"
_SCRIPT = "/_setpress/preview.js"
_ROUND = 0.5  # seconds between looks for changes


class Preview(ThreadingHTTPServer):
    def __init__(self, port: int, folder: Path) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = "/"
        self.build = ""  # changes when the site does
        self.error = ""

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def rebuild(self, builder: Builder) -> None:
        """Snippets have the site's real address, or without one, the preview's."""
        address = builder.config.base_url or f"http://127.0.0.1:{self.server_port}/"
        replace(builder, config=replace(builder.config, base_url=address)).preview(self.folder)
        self.prefix = urlsplit(address).path
        self.build = sha256((self.folder / MANIFEST).read_bytes()).hexdigest()[:12]
        self.error = ""

    def follow(self, builder: Builder, load: Callable[[], Builder]) -> Iterator[str]:
        """Rebuild after each change, for ever, and say how it went. The last good site stays up."""
        while True:
            sources = _sources(builder)
            for number, has_changed in enumerate(_rounds(sources)):
                # The first round rebuilds too, for an edit made before the watch began.
                if has_changed or number == 0:
                    was_broken = bool(self.error)
                    builder = self._try_rebuild(load) or builder
                    if self.error:
                        yield self.error
                    elif was_broken:
                        yield f"The error is mended. Rebuilt {self.url}"
                    elif has_changed:
                        yield f"Rebuilt {self.url}"
                if _sources(builder) != sources:  # as when the config names another theme
                    break

    def _try_rebuild(self, load: Callable[[], Builder]) -> Builder | None:
        """Returns the new builder if the config and the theme could be read, even if the site then fails."""
        builder = None
        try:
            builder = load()
            self.rebuild(builder)
        except (SetpressError, OSError) as error:
            self.error = f"Error: {explain(error)}\nStill serving the last good site."
        return builder


@contextmanager
def previewing(port: int) -> Iterator[Preview]:
    with TemporaryDirectory(prefix="setpress-") as folder:
        try:
            server = Preview(port, Path(folder))
        except OSError as error:
            raise SetpressError(
                f"Can't serve on port {port}: {error.strerror}. Choose another with --port."
            ) from None
        with server:
            Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield server
            finally:
                server.shutdown()


def _rounds(folders: list[Path]) -> Iterator[bool]:
    """Whether anything has changed, twice a second. It may end, and must then be begun again."""
    try:
        for changes in watch(*folders, rust_timeout=round(1000 * _ROUND), yield_on_timeout=True):
            yield bool(changes)
    except (RuntimeError, FileNotFoundError):  # a name that isn't UTF-8, or a folder that has just gone
        time.sleep(_ROUND)
        yield True


def _sources(builder: Builder) -> list[Path]:
    folders = [builder.config.content, builder.config.root / "themes", *builder.theme.folders]
    return [folder for folder in folders if folder.is_dir()]


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def send_head(self) -> Any:
        server = self.server
        path = urlsplit(self.path).path
        if path == _STATE:
            state = {"build": server.build, "error": server.error}
            return self._send("application/json", json.dumps(state).encode())
        if path == _SCRIPT:
            script = bundled("themes") / "default/static/js/preview.min.js"
            return self._send("text/javascript", script.read_bytes())
        if path != server.prefix and path in ("/", server.prefix.rstrip("/")):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", server.prefix)
            return self.end_headers()
        if not self.path.startswith(server.prefix) or "%00" in self.path:
            return self.send_error(HTTPStatus.NOT_FOUND)
        file = Path(self.translate_path(self.path))
        if path.endswith("/"):
            file /= "index.html"
        if file.suffix == ".html" and file.is_file():
            return self._send_page(file, HTTPStatus.OK)
        del self.headers["If-Modified-Since"]  # too coarse: a file can change twice in a second
        return super().send_head()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = self.server.folder / "404.html"
        if code != HTTPStatus.NOT_FOUND or not page.exists():
            return super().send_error(code, message, explain)
        return self._send_page(page, code)

    def _send_page(self, file: Path, code: int) -> None:
        """With the script that reloads it after a rebuild."""
        tag = f'<script src="{_SCRIPT}" data-news="{_STATE}" data-build="{self.server.build}"></script>'
        self._send("text/html; charset=utf-8", file.read_bytes() + tag.encode(), code)

    def _send(self, media_type: str, body: bytes, code: int = HTTPStatus.OK) -> None:
        self.send_response(code)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(OSError):  # the browser moved on, or asked for a name that no file can have
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for build errors."""
