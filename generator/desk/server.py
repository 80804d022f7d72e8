"""Serving the preview on loopback, under the site's real sub-path.

Any web page can send requests to a loopback address. So a request must name this machine as its host, and an
order must also come from this origin, with a token that only the desk's pages are given.
"""

import json
import mimetypes
import re
import secrets
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote

import msgspec

from generator.desk.coming import FOLDER
from generator.desk.desk import Desk
from generator.desk.live_site import LiveSite
from generator.desk.orders import AnyOrder
from generator.errors import SetpressError, explain
from generator.files import MAX_TEXT_BYTES
from generator.markup.templating import Templates
from generator.player import built
from generator.theme.theme import load_theme

_STATE = "/_setpress/state"
_SCRIPT = "/_setpress/preview.js"
_ORDERS = "/_setpress/desk"
_OWN_HOST = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", re.IGNORECASE)  # any port, for a tunnel
_LARGEST_ORDER = 2 * MAX_TEXT_BYTES
_PAGE = "text/html; charset=utf-8"
_TYPES = mimetypes.MimeTypes()  # Python's own table, since Windows' may call a script plain text


class Server(ThreadingHTTPServer):
    site: LiveSite
    desk: Desk

    def __init__(self, port: int) -> None:
        # Elsewhere this frees a port that was just closed. On Windows it lets two servers share one.
        self.allow_reuse_address = sys.platform != "win32"
        self.allow_reuse_port = False
        self.token = secrets.token_urlsafe()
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
        return self._templates.render(
            "preview.html", script=_SCRIPT, news=_STATE, orders=_ORDERS, **view
        ).encode()

    @contextmanager
    def serving(self, site: LiveSite, desk: Desk) -> Iterator[None]:
        self.site = site
        self.desk = desk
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
        if not self._names_own_host():
            self.send_error(HTTPStatus.FORBIDDEN, explain=f"The preview is at {site.url}")
        elif address == _STATE:
            state = {"build": site.stamp, "error": site.error, "prefix": site.prefix, "notices": site.notices}
            self._send_json(state | {"change": self.server.desk.last_change})
        elif address == _SCRIPT:
            self._send("text/javascript", built("preview.js").encode())
        elif address != site.prefix and address in ("/", site.prefix.rstrip("/")):
            self._redirect(site.prefix)
        else:
            self._send_from_site(address)

    def do_HEAD(self) -> None:
        self.do_GET()

    def do_POST(self) -> None:
        if self.path != _ORDERS or not self._is_from_the_desk():
            self._send_json({"error": "This page is out of date. Reload it."}, HTTPStatus.FORBIDDEN)
            return
        try:
            self._send_json(self.server.desk.carry_out(self._order()))
        except (SetpressError, OSError) as error:
            self._send_json({"error": explain(error)})

    def _names_own_host(self) -> bool:
        return bool(_OWN_HOST.fullmatch(self.headers.get("Host", "")))

    def _is_from_the_desk(self) -> bool:
        is_own_origin = self.headers.get("Origin") == f"http://{self.headers.get('Host')}"
        token = self.headers.get("X-Setpress-Token", "").encode()
        has_token = secrets.compare_digest(token, self.server.token.encode())
        return self._names_own_host() and is_own_origin and has_token

    def _order(self) -> AnyOrder:
        length = self.headers.get("Content-Length", "")
        if not length.isdecimal() or int(length) > _LARGEST_ORDER:
            raise SetpressError(f"A note is limited to {MAX_TEXT_BYTES:,} bytes. Shorten it.")
        try:
            order: AnyOrder = msgspec.json.decode(self.rfile.read(int(length)), type=AnyOrder)
        except (msgspec.DecodeError, UnicodeError) as error:
            raise SetpressError(f"The desk can't do that: {error}.") from None
        return order

    def _send_from_site(self, address: str) -> None:
        site = self.server.site
        path = unquote(address.removeprefix(site.prefix))
        token = self.server.token if self._is_for_the_desk() else ""
        # Before the file is made, so that a change meanwhile reloads the page.
        script = partial(self.server.script, build=site.stamp, prefix=site.prefix, token=token)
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

    def _is_for_the_desk(self) -> bool:
        return self.path.startswith(self.server.site.prefix + FOLDER)

    def _send_json(self, data: object, status: HTTPStatus = HTTPStatus.OK) -> None:
        self._send("application/json", json.dumps(data).encode(), status)

    def _redirect(self, address: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", address)
        self.end_headers()

    def _send(self, media_type: str, body: bytes, status: HTTPStatus = HTTPStatus.OK) -> None:
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        if self._is_for_the_desk():  # so that no other page can have its buttons pressed unseen
            self.send_header("X-Frame-Options", "DENY")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def handle(self) -> None:
        with suppress(OSError):  # the browser moved on
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep the terminal for the site's errors."""
