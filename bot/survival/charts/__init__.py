"""The chronicle's picture."""
