"""What `setpress init` writes."""
