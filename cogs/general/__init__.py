"""Features that belong to neither game."""
