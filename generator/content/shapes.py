"""How a publisher names a set of shapes. The theme knows which sets there are."""

CLASSIC_SHAPES = "classic"
SHAPES_NAME = r"\w[\w-]*"  # a pattern


def shapes_name(typed: str | None) -> str:
    """The name as the theme spells it, or an empty one if none was typed."""
    return (typed or "").strip().lower()
