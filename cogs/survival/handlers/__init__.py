"""Answers players' buttons, forms, DMs and posts."""
