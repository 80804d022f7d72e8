"""The preview server, and the editor's pages."""
