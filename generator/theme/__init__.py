"""A theme: finding its files, and reading and checking its keys."""
