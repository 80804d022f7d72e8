"""The format of a ledger's line, which is its key `v`."""

import msgspec

from generator.errors import SetpressError


class _Format(msgspec.Struct):
    v: int


def check_format(line: str, newest: int) -> None:
    """Refuse a line from a later release. Only `v` is read, since a later format may have other keys."""
    version = msgspec.json.decode(line, type=_Format).v
    if version > newest:
        raise SetpressError(
            f"this line has format {version}, and this release reads up to format {newest}. Upgrade setpress."
        )
