"""Survival with no GM: its moves, and how its turns are told."""
