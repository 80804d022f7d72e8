"""The three shapes that the cards of Set and its kin show: the classic ones, or others from a theme."""
