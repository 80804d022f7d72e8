"""Templates, cards and prose as HTML, for the site and for snippets alike."""
