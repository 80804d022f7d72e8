"""How a book fits on its pages. Lengths are in points."""
