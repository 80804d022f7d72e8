"""An indexed picture as a PNG file. Pillow's own encoder takes ten times as long as ISA-L's."""

import struct

from isal import isal_zlib
from PIL import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL = 8
_INDEXED = 3  # as a colour type
_EFFORT = 1  # in compressing
_STRIP = 50  # rows


class Canvas:
    """A picture of palette indexes.

    A PNG's rows each start with a 0, so it has one more column at its left.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self._image = Image.new("L", (1 + width, height))

    def paste(self, image: Image.Image, left: int, top: int, mask: Image.Image | None = None) -> None:
        self._image.paste(image, (1 + left, top), mask)

    def compressed(self) -> bytes:
        """A strip at a time. Copying it whole would ask the system for fresh memory, which is slow."""
        compressor = isal_zlib.compressobj(_EFFORT)
        pieces = []
        for top in range(0, self.height, _STRIP):
            strip = self._image.crop((0, top, self._image.width, min(top + _STRIP, self.height)))
            pieces.append(compressor.compress(strip.tobytes()))
        return b"".join(pieces) + compressor.flush()


def png_file(canvas: Canvas, palette: list[int], opacity: bytes = b"") -> bytes:
    """`palette` has red, green and blue for each index, and `opacity` a byte for each of the first few."""
    # The three bytes of padding choose the standard compression and filters, and no interlacing.
    header = struct.pack(">IIBB3x", canvas.width, canvas.height, _BITS_A_PIXEL, _INDEXED)
    chunks = [_chunk(b"IHDR", header), _chunk(b"PLTE", bytes(palette))]
    if opacity:
        chunks.append(_chunk(b"tRNS", opacity))
    chunks.append(_chunk(b"IDAT", canvas.compressed()))
    chunks.append(_chunk(b"IEND", b""))
    return _SIGNATURE + b"".join(chunks)


def _chunk(name: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + name + data + isal_zlib.crc32(name + data).to_bytes(4)
