"""Leaving, the waiting list and substitutes."""
