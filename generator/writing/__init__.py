"""Writing files without harm to those that are there."""
