"""Puzzles for other people's pages."""
