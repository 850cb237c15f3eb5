import pytest

from tests.services.endurance.camp import Camp


@pytest.fixture
async def camp(runtime, loaded_dice):
    """A server with an open event and two tribes."""
    camp = Camp(runtime, loaded_dice)
    await camp.open()
    return camp
