"""Stats, the leaderboard, and how a game moved a rating."""
