from dataclasses import replace

import pytest

from bot import dice
from tests.flows.scenes import after, scene
from tests.flows.survival.referee.party import Party
from tests.flows.survival.referee.staging import four_in_pairs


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
def load_dice(monkeypatch):
    """Give it the die that each of some actions is to show."""
    loaded, honest = {}, dice.roll

    def roll(key, index, nonce, sides):
        die = honest(key, index, nonce, sides)
        return replace(die, value=loaded.get(nonce, die.value))

    monkeypatch.setattr(dice, "roll", roll)
    return lambda by_action: loaded.update({dice.action_nonce(action): die for action, die in by_action.items()})


@pytest.fixture
async def four(world):
    return await after(four_in_pairs, world)
