"""Wording: the words that readers see, from data."""
