"""What a publisher writes: the config, pages, notes and a book's file."""
