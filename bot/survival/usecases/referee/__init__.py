"""Survival with no GM: the referee does the GM's part of each turn, through the same roll and publish."""
