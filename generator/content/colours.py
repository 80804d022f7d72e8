"""A colour as a publisher writes it."""

from PIL.ImageColor import getrgb

from generator.errors import SetpressError


def as_hex(colour: str) -> str:
    try:
        red, green, blue, *_alpha = getrgb(colour.strip())
        return "#" + bytes([red, green, blue]).hex()
    except ValueError:
        raise SetpressError(f"'{colour}' is not a colour. Write it like '#d42a00'.") from None
