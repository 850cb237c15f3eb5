"""Endurance's tables, and the queries that load and save them."""
