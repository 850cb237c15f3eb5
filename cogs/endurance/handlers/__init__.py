"""Answers Endurance's buttons and forms, and prepares its notices."""
