"""Discord in, Discord out: no rule arithmetic and no SQL."""

import bot  # noqa: F401  (importing it makes the old import paths of this package work too)
