"""Survival's slash commands."""
