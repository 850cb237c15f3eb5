"""A server's tribes."""
