"""Leaderboards, results, past events and the export."""
