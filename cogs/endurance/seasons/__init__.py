"""Seasons: their table, their ledger and their board."""
