import pytest

from tests.flows.scenes import scene
from tests.flows.survival.table import Table


@pytest.fixture
async def lobby(world):
    """A lobby with a GM who is not an admin, and no players yet."""
    return await Table.create(world)


@scene
async def table(world):
    """Turn 1 of a game between ann (Wren), bob (Boris) and cat (Cleo)."""
    return await (await Table.create(world)).start_with(ann="Wren", bob="Boris", cat="Cleo")
