from contextlib import ExitStack

import pytest

from tests.flows.scenes import after, scene
from tests.flows.survival.referee.party import Party
from tests.flows.survival.referee.staging import four_in_pairs, loaded


@pytest.fixture
async def lobby(world):
    return await Party.open(world)


@scene
async def duel(world):
    """Turn 1 for ann and bob, who wake at one place."""
    lobby = await Party.open(world)
    await lobby.build("ann", "Wren")
    await lobby.build("bob", "Boris")
    return await lobby.start()


@pytest.fixture
def load_dice():
    """Give it the die that each of some actions is to show, for the rest of the test."""
    with ExitStack() as stack:
        yield lambda by_action: stack.enter_context(loaded(by_action))


@pytest.fixture
async def four(world):
    return await after(four_in_pairs, world)
