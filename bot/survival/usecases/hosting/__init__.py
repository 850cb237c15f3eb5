"""Creating a game, and changing its channel or its GM."""
