import pytest

from tests.flows.endurance.race import Race


@pytest.fixture
def race(world, loaded_dice):
    return Race(world, loaded_dice)


@pytest.fixture
async def ann(world, race):
    """A player in a server whose event is open."""
    await race.open()
    return world.member("ann")
