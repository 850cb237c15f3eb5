"""Survival: secret characters, hidden rolls and a human GM."""
