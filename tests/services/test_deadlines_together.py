"""Turns that are due together do not wait for the database one after another."""

import asyncio
from dataclasses import replace

import pytest

from bot.delivery import boards
from bot.delivery.deadlines import DeadlineWorker
from bot.storage.tables import BoardRow
from bot.survival.usecases.referee.resolving import RESOLVE_DEADLINE


@pytest.mark.logs_errors
async def test_five_turns_are_played_out_side_by_side_and_one_that_fails_stops_no_other(runtime, caplog):
    async def fire(_, row):
        firing.add(row)
        await asyncio.sleep(0)
        company.append(len(firing))
        await asyncio.sleep(0)
        firing.remove(row)
        if row == 2:
            raise ValueError

    firing, company = set(), []
    for number in range(7):
        await boards.keep_current(runtime, boards.PostedBoard("any", number, 1, number, number))
    on_any_rows = replace(RESOLVE_DEADLINE, id=BoardRow.id, alarm=BoardRow.resting_until, fire=fire, guild_id=None)

    await DeadlineWorker(runtime, [on_any_rows]).fire_due()

    assert company == [5] * 5 + [2] * 2
    assert caplog.text.count("of row 2 failed") == 1
