"""An indexed picture as a PNG file. Pillow's own encoder takes ten times as long as ISA-L's."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS, _INDEXED = 8, 3


def png_file(indexes: Image.Image, palette: list[int], opacity: bytes = b"") -> bytes:
    """`palette` has red, green and blue for each index, and `opacity` a byte for each of the first few."""
    # Each row opens with its filter, and 0 is none.
    rows = indexes.crop((-1, 0, *indexes.size)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">2I5B", *indexes.size, _EIGHT_BITS, _INDEXED, 0, 0, 0),
        b"PLTE": bytes(palette),
        **({b"tRNS": opacity} if opacity else {}),
        b"IDAT": isal_zlib.compress(rows, 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + name + data + isal_zlib.crc32(name + data).to_bytes(4)
        for name, data in chunks.items()
    )
