import pytest

from tests.services.survival.forest import Forest


@pytest.fixture
async def lobby(runtime):
    return await Forest.create(runtime)


@pytest.fixture
async def game(lobby):
    """Turn 1, with Wren, Boris and Cleo played by ANN, BOB and CAT."""
    return await lobby.start("Wren", "Boris", "Cleo")
