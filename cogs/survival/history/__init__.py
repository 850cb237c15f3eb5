"""Reports of what has happened: a player's own story, the transcript and the chronicle."""
