"""Fewer turns to run: long actions, letting time pass, and the nudge."""
