"""Publishing a site on GitHub Pages."""
