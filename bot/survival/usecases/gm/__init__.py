"""What a game's GM can do."""
