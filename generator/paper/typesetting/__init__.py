"""How things are typeset: the data that the theme's Typst layouts get, and the PDFs that they make."""
