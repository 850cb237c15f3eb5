"""Waits for something to happen, so that nothing has to guess how long it takes."""

import asyncio

PATIENCE = 120
"""Seconds after which something will never happen, however busy the machine."""


async def until(condition, seconds=PATIENCE):
    """Return the condition's value once it is truthy, or raise TimeoutError."""
    async with asyncio.timeout(seconds):
        while not (value := condition()):  # noqa: ASYNC110  (any condition at all, so there is no event to wait on)
            await asyncio.sleep(0.01)
    return value
