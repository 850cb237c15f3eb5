"""Survival with no GM: its lobby, its moves, and how its turns are told."""
