"""What each audience may see. A field is secret until a view of that audience names it."""
