"""The benchmark: `last-standing run` against a bot that stores nothing. See docs/performance.md."""
