"""Endurance: kin race for their tribes."""
