"""The preview: the build's own targets, each made when the browser asks for it."""
