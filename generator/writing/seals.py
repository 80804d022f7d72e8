"""The seal by which setpress knows a PDF, PNG or SVG for its own.

A seal is a comment that holds a digest of the rest of the file. So it goes wherever the file is copied, and
any edit breaks it. It is not metadata, which KDP doesn't want in a PDF.
"""

import zlib
from hashlib import sha256

_LABEL = b"setpress"
_DIGEST_LENGTH = 16  # hex digits
_PNG_END = 12  # the bytes of its last chunk, which is empty


def sealed(data: bytes, suffix: str) -> bytes:
    place = _place(data, suffix)
    return data[:place] + _seal(data, suffix) + data[place:]


def is_sealed(data: bytes, suffix: str) -> bool:
    end = _place(data, suffix)
    start = end - len(_seal(b"", suffix))
    return start > 0 and data[start:end] == _seal(data[:start] + data[end:], suffix)


def _place(data: bytes, suffix: str) -> int:
    """Near the end, where a seal moves nothing that the file points to."""
    if suffix == ".pdf":
        return data.rfind(b"startxref")
    if suffix == ".png":
        return len(data) - _PNG_END
    return len(data)


def _seal(data: bytes, suffix: str) -> bytes:
    digest = sha256(data).hexdigest()[:_DIGEST_LENGTH].encode()
    if suffix == ".pdf":
        return b"%% %b %b\n" % (_LABEL, digest)
    if suffix == ".png":
        text = _LABEL + b"\0" + digest
        chunk = b"tEXt" + text
        return len(text).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return b"<!-- %b %b -->" % (_LABEL, digest)
