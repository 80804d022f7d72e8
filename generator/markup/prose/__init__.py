"""The body of a Markdown file: as HTML, and what is wrong with it."""
