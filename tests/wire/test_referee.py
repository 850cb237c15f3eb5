from random import Random

import pytest

from tests.wire.checks import outbox_empty
from tests.wire.party import Party


@pytest.mark.long
@pytest.mark.parametrize("size", [8, 25])
async def test_a_game_with_no_gm_runs_to_its_end_and_every_record_verifies(wire, guild, bot, db, size):
    party = Party(wire, guild, size, Random(size))
    await party.start()
    await party.play_to_the_end()
    await outbox_empty(db)
    assert party.audit() > size
