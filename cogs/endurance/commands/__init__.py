"""Endurance's slash commands."""
