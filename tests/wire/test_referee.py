import asyncio
from random import Random

import pytest

from tests.wire.checks import outbox_empty
from tests.wire.party import Party


@pytest.mark.long
async def test_games_with_no_gm_run_to_their_end_and_every_record_verifies(wire, guild, bot, db):
    parties = [Party(wire, guild, size, Random(size)) for size in (2, 3, 25)]
    await asyncio.gather(*(party.start() for party in parties))
    await asyncio.gather(*(party.play_to_the_end() for party in parties))
    await outbox_empty(db)

    for party in parties:
        assert party.audit() > len(party.players)
        actions = {turn["action"] for record in party.records() for turn in record["turns"]}
        assert actions >= {"Lure into a trap", "Guard"}
        assert actions & {"Strike", "Shoot", "Cast"}
