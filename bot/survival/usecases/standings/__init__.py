"""A server's standings: counting a finished game, looking them up, and forgetting a person."""
