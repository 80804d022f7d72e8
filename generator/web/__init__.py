"""The website: its pages, feeds and embeds, its output folder and its preview server."""
