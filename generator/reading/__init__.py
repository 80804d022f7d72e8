"""Reading boards as people type them."""
