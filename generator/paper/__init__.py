"""Print: books, booklets, newspaper columns and decks."""
