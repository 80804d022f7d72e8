"""Print: booklets and decks, measured here and typeset by the theme's Typst files."""
