"""Last Standing: the games, their storage and the program that runs them."""

from bot import old_paths

old_paths.install()
