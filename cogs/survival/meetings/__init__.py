"""Meetings, in which characters talk."""
