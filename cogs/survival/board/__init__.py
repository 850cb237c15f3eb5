"""A game's public board, with the rules and the premise."""
