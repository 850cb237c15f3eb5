import pytest

from tests.flows.survival.referee.party import Party


@pytest.fixture
async def lobby(world):
    return await Party.open(world)


@pytest.fixture
async def duel(lobby):
    """Turn 1 for ann and bob, who wake at different places."""
    await lobby.build("ann", "Wren")
    await lobby.build("bob", "Boris")
    return await lobby.start()
