"""The longest texts, in characters."""

ACTION = 1000
NARRATION = 3000
NOTE = 2000
REASON = 300
PREMISE = 2000
TALK = 1000
CARRYING = 500
CONDITION = 80
CONDITIONS = 1600
"""Ten conditions with their numbers, as the GM types them."""
