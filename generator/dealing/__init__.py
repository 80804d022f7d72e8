"""Dealing: finding boards by algebra and search. Whatever it finds goes to the verifier."""
