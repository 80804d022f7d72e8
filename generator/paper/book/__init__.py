"""What a book is: its style, its sections, and where their texts and puzzles come from."""
