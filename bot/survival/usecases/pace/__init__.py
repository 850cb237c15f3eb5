"""Fewer turns to run: long actions, and letting time pass."""
