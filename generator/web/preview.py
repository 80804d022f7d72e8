"""Serving a preview on loopback, under the site's real sub-path, and rebuilding it on change."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any
from urllib.parse import urlsplit

from watchfiles import watch

from generator.errors import SetpressError
from generator.web.build import Builder


class Preview(ThreadingHTTPServer):
    def __init__(self, port: int, folder: Path) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.folder = folder
        self.prefix = "/"

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}{self.prefix}"

    def rebuild(self, builder: Builder) -> None:
        prefix = urlsplit(builder.config.base_url or "/").path
        config = replace(builder.config, base_url=f"http://127.0.0.1:{self.server_port}{prefix}")
        replace(builder, config=config).preview(self.folder)
        self.prefix = prefix

    def follow(
        self, builder: Builder, load: Callable[[], Builder]
    ) -> Iterator[SetpressError | OSError | None]:
        """Rebuild after each change, for ever, and yield what went wrong. The last good site stays up."""
        while True:
            sources = _sources(builder)
            # The first round rebuilds too, for an edit made before the watch began.
            for number, has_changed in enumerate(_rounds(sources)):
                if has_changed or not number:
                    try:
                        builder = load()
                        self.rebuild(builder)
                    except (SetpressError, OSError) as error:
                        yield error
                    else:
                        if has_changed:
                            yield None
                if _sources(builder) != sources:
                    break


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
        yield from map(bool, watch(*folders, rust_timeout=500, yield_on_timeout=True))
    except (RuntimeError, FileNotFoundError):  # a name that isn't UTF-8, or a folder that has just gone
        time.sleep(0.5)
        yield True


def _sources(builder: Builder) -> list[Path]:
    folders = [builder.config.content, builder.config.root / "themes", *builder.theme.folders]
    return [folder for folder in folders if folder.is_dir()]


class _Handler(SimpleHTTPRequestHandler):
    server: Preview

    def send_head(self) -> Any:
        if urlsplit(self.path).path in {"/", self.server.prefix.rstrip("/")} - {self.server.prefix}:
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", self.server.prefix)
            return self.end_headers()
        if not self.path.startswith(self.server.prefix) or "%00" in self.path:
            return self.send_error(HTTPStatus.NOT_FOUND)
        del self.headers["If-Modified-Since"]  # too coarse: a file can change twice in a second
        return super().send_head()

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path[len(self.server.prefix) - 1 :])

    def list_directory(self, path: Any) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        page = self.server.folder / "404.html"
        if code != HTTPStatus.NOT_FOUND or not page.exists():
            return super().send_error(code, message, explain)
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else page.read_bytes())
        return None

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser moved on
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for build errors."""
