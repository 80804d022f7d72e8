"""The colours of a cover, chosen so that its type can be read on any ground."""

from generator.art.colours import READABLE, contrast

_PAPER = "#fffaf0"
_INK = "#16130f"
_DISTINCT = 1.8  # the least contrast that keeps two areas apart
_SEEN = 1.3  # the least contrast that shows where a light area ends
# A volume's own colour. Neighbours are far apart in hue, and each has a deep twin for a light ground.
_BRIGHT = ("#ffc933", "#5fd6c2", "#ff8f6b", "#b9e35a", "#f7a1d4", "#7cc4ff")
_DEEP = ("#8a1538", "#0b5d55", "#4a2a8a", "#8a4300", "#1c3f94", "#2f5d12")


def cover_colours(ground: str, volume: int | None) -> dict[str, str]:
    turn = ((volume or 1) - 1) % len(_BRIGHT)
    accent = _BRIGHT[turn] if contrast(_BRIGHT[turn], ground) >= _DISTINCT else _DEEP[turn]
    return {
        "ground": ground,
        "on_ground": type_on(ground),
        "accent": accent,
        "on_accent": type_on(accent),
        "paper": _PAPER,
        "around_paper": ground if contrast(_PAPER, ground) >= _SEEN else accent,  # a ring or an edge
        "ink": _INK,
    }


def type_on(ground: str) -> str:
    """Pure black or white can be read on anything, but the softer pair looks better."""
    for choices in ((_PAPER, _INK), ("#ffffff", "#000000")):
        best = max(choices, key=lambda colour: contrast(colour, ground))
        if contrast(best, ground) >= READABLE:
            break
    return best
