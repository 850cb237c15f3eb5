"""The benchmark: `last-standing run` under Discord's limits, and against a bot that stores nothing.

See docs/performance.md.
"""
