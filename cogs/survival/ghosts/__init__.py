"""Ghosts: dead players who watch the story, and talk among themselves."""
