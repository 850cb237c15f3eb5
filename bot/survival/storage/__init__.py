"""Survival's tables, loading a game, and turning its rows into views."""
