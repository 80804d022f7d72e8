"""Serving the preview on loopback, under the site's real sub-path."""

import json
import mimetypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote

from generator.desk.live_site import LiveSite
from generator.errors import SetpressError
from generator.markup.templating import Templates
from generator.player import built
from generator.theme.theme import load_theme

_STATE = "/_setpress/state"
_SCRIPT = "/_setpress/preview.js"
_PAGE = "text/html; charset=utf-8"
_TYPES = mimetypes.MimeTypes()  # Python's own table, since Windows' may call a script plain text


class Server(ThreadingHTTPServer):
    site: LiveSite

    def __init__(self, port: int) -> None:
        # Elsewhere this frees a port that was just closed. On Windows it lets two servers share one.
        self.allow_reuse_address = sys.platform != "win32"
        self.allow_reuse_port = False
        self._templates = Templates(load_theme())
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as error:
            raise SetpressError(
                f"Can't serve on port {port}: {error.strerror}. Choose another with --port."
            ) from None

    @property
    def address(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/"

    def script(self, **view: object) -> bytes:
        """It is made with the default theme, since the site's own may be what is broken."""
        return self._templates.render("preview.html", script=_SCRIPT, news=_STATE, **view).encode()

    @contextmanager
    def serving(self, site: LiveSite) -> Iterator[None]:
        self.site = site
        Thread(target=self.serve_forever, daemon=True).start()
        try:
            yield
        finally:
            self.shutdown()


class _Handler(BaseHTTPRequestHandler):
    server: Server

    def do_GET(self) -> None:
        site = self.server.site
        address, _, _query = self.path.partition("?")
        if address == _STATE:
            state = {"build": site.stamp, "error": site.error, "prefix": site.prefix}
            self._send("application/json", json.dumps(state).encode())
        elif address == _SCRIPT:
            self._send("text/javascript", built("preview.js").encode())
        elif address != site.prefix and address in ("/", site.prefix.rstrip("/")):
            self._redirect(site.prefix)
        else:
            self._send_from_site(address)

    def do_HEAD(self) -> None:
        self.do_GET()

    def _send_from_site(self, address: str) -> None:
        site = self.server.site
        # Before the file is made, so that a change meanwhile reloads the page.
        script = partial(self.server.script, build=site.stamp, prefix=site.prefix)
        path = unquote(address.removeprefix(site.prefix))
        status = HTTPStatus.OK
        if address.endswith("/"):
            path += "index.html"
        if site.has(f"{path}/index.html"):
            self._redirect(f"{address}/")
            return
        if not site.has(path):
            path = "404.html"
            status = HTTPStatus.NOT_FOUND
        try:
            body = site.file(path) or b""
        except (SetpressError, OSError):  # the page's script shows why
            self._send(_PAGE, script(is_alone=True), HTTPStatus.INTERNAL_SERVER_ERROR)
            return
        if path.endswith(".html"):
            self._send(_PAGE, body + script(is_alone=False), status)
        else:
            media_type, _encoding = _TYPES.guess_type(path)
            self._send(media_type or "application/octet-stream", body)

    def _redirect(self, address: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", address)
        self.end_headers()

    def _send(self, media_type: str, body: bytes, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def handle(self) -> None:
        with suppress(OSError):  # the browser moved on
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the site's errors."""
