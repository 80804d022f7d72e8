"""A site's address, as its publisher types it."""

import re
from urllib.parse import quote, urlsplit

from generator.errors import SetpressError

_URL = re.compile(r"https?://[\w.:\[\]-]+(/[^?#]*)?", re.IGNORECASE)


def read_base_url(url: str) -> str:
    """Escaped, and with a slash at its end."""
    address = url.strip()
    if not _is_web_address(address):
        raise SetpressError(
            f"'{url}' is not a base URL. Write it in full, like https://example.org/puzzles/."
        )
    return quote(address.rstrip("/"), safe="/:%[]@~+,=") + "/"


def _is_web_address(address: str) -> bool:
    try:
        # A bad address in brackets raises ValueError here, and a bad port does when it is read.
        parts = urlsplit(address)
        return bool(_URL.fullmatch(address) and parts.hostname and parts.port != 0)
    except ValueError:
        return False
