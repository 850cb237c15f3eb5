"""The longest texts, in characters."""

ACTION = 1000
NARRATION = 3000
NOTE = 2000
REASON = 300
