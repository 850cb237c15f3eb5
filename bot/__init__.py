"""Last Standing: the games, their storage and the program that runs them."""
