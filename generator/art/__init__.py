"""How cards look and what they are called: the theme, one geometry, and its SVG and PNG."""
