"""Puzzles: dealing them, proving them, rating them and reading typed ones."""
