"""A run: its start, its card, its moves and its finish."""
