"""Discord in, Discord out: no rule arithmetic and no SQL."""
