"""A server's own words and colours for the race."""
