"""Joining, character sheets and the start."""
