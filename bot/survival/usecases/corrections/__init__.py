"""Putting a GM's slip right."""
