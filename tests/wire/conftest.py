import math

import pytest

from tests.wire.standin import Wire


@pytest.fixture
def wire_options():
    """Override it for more shards, or for the Message Content intent."""
    return {}


@pytest.fixture
async def wire(wire_options):
    """The stand-in, without the three-second deadline, which a busy machine may miss. The benchmark measures that."""
    async with Wire(ack_deadline=math.inf, **wire_options) as wire:
        yield wire
    assert not wire.api.unknown


@pytest.fixture
def guild(wire):
    return wire.world.add_guild("The Camp")
