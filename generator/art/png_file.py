"""An indexed picture as a PNG file. Pillow's own encoder takes ten times as long as ISA-L's."""

import struct
from typing import cast

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BITS, _INDEXED = 8, 3


class Canvas:
    """A picture that lies in memory as a PNG's rows do, each after a 0 for "no filter", to save copies."""

    def __init__(self, size: tuple[int, int]) -> None:
        stride = size[0] + 1
        memory = memoryview(bytearray(stride * size[1] + 1))
        self.rows, self.image = (
            memory[:-1],
            Image.frombuffer("L", size, cast(bytes, memory[1:]), "raw", "L", stride, 1),
        )
        self.image.readonly = 0  # or else Pillow would paint on a copy


def png_file(canvas: Canvas, palette: list[int], opacity: bytes = b"") -> bytes:
    """`palette` has red, green and blue for each index, and `opacity` a byte for each of the first few."""
    chunks = {
        b"IHDR": struct.pack(">2I5B", *canvas.image.size, _EIGHT_BITS, _INDEXED, 0, 0, 0),
        b"PLTE": bytes(palette),
        **({b"tRNS": opacity} if opacity else {}),
        b"IDAT": isal_zlib.compress(canvas.rows, 1),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(
        len(data).to_bytes(4) + name + data + isal_zlib.crc32(name + data).to_bytes(4)
        for name, data in chunks.items()
    )
