"""A whole site: gathering its content, making its targets, and its output folder."""
