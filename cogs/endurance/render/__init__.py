"""Turns Endurance's views into pages."""
