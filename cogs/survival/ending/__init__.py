"""The end of a game, and reveals."""
