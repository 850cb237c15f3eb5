"""The referee of a game with no GM: pure functions that supply each ruling and its consequences."""
