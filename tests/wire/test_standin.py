"""The stand-in itself, with the floor bot: what the other tests and the benchmark take for granted."""

import asyncio
import sys

from tests.wire import floor_bot
from tests.wire.standin import until


async def test_a_click_made_while_the_gateway_is_cut_is_answered_after_the_resume(wire, guild):
    ash = wire.member(guild, "ash")
    await wire.bot([sys.executable, floor_bot.__file__]).start()
    card = (await ash.slash(guild.general, "endurance start", kin="Ash")).message
    assert "Turn\n0" in card.text

    wire.gateway.cut()
    await asyncio.gather(ash.click(card, "Roll"), until(lambda: wire.gateway.resumes))

    assert "Turn\n1" in card.text
