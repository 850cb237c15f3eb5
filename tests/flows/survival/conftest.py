import pytest

from tests.flows.survival.table import Table


@pytest.fixture
async def lobby(world):
    """A lobby with a GM who is not an admin, and no players yet."""
    return await Table.create(world)


@pytest.fixture
async def table(lobby):
    """Turn 1 of a game between ann (Wren), bob (Boris) and cat (Cleo)."""
    return await lobby.start_with(ann="Wren", bob="Boris", cat="Cleo")
