"""How a publisher names a set of shapes. The theme knows which sets there are."""

CLASSIC_SHAPES = "classic"
SHAPES_NAME = r"\w[\w-]*"  # a pattern


def shapes_name(typed: str | None) -> str:
    """Nothing, where none is given."""
    return (typed or "").strip().lower()
