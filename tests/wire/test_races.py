"""Requests that arrive together have one effect. Each race is run several times, since any order may win."""

import asyncio
import copy

from tests.wire import play
from tests.wire.checks import assert_verifies, outbox_empty
from tests.wire.play import Table

HEATS = 6


async def test_simultaneous_clicks_roll_once(wire, guild, admin, bot):
    channel = guild.general
    await play.open_event(admin, channel)

    async def mash(player):
        card, steps = await play.start_run(player, channel, player.name), 0
        while label := play.roll_button(card):
            as_it_was = copy.copy(card)
            await asyncio.gather(*(player.click(as_it_was, label) for _ in range(3)))
            card, steps = (await player.slash(channel, "endurance card")).message, steps + 1
        record = await play.endurance_record(player, channel, player.name)
        assert_verifies(record)
        assert record["moves"] == ["roll"] * steps

    await asyncio.gather(*(mash(wire.member(guild, f"Runner{number}")) for number in range(3)))


async def test_of_two_first_actions_one_counts(wire, guild, bot, db):
    table = Table.seat(wire, guild)
    ann, bob = table.players
    await table.start()
    accepted = []

    for turn in range(1, HEATS + 1):
        tries = [ann.slash(table.channel, "survival act", action=f"Try {number}") for number in range(3)]
        replies = [reply.message.text for reply in await asyncio.gather(*tries)]
        [winner] = [number for number, reply in enumerate(replies) if "Locked in" in reply]
        accepted.append(f"Try {winner}")
        await table.act(bob)
        await table.roll()
        await table.publish(*[ann] if turn == HEATS else [])

    await outbox_empty(db)
    assert [turn["action"] for turn in table.revealed_records()[0]["turns"]] == accepted


async def test_an_action_racing_the_roll_is_either_refused_or_holds_the_roll_up(wire, guild, bot, db):
    table = Table.seat(wire, guild)
    ann, bob = table.players
    await table.start()
    turns_acted = []

    for turn in range(1, HEATS + 1):
        await table.act(ann)
        await table.rule(ann)
        acting = bob.slash(table.channel, "survival act", action="Just in time")
        rolling = table.gm.slash(table.channel, "gm roll", skip_late=True)
        acted, rolled = await asyncio.gather(acting, after(0.05 * (turn % 2), rolling))
        in_time = "Locked in" in acted.message.text
        assert in_time == ("Rule on every action first" in rolled.message.text)
        if in_time:
            turns_acted.append(turn)
            await table.roll()
        await table.publish(*[bob] if turn == HEATS else [])

    await outbox_empty(db)
    bobs, anns = table.revealed_records()
    assert [turn["turn"] for turn in bobs["turns"]] == turns_acted
    assert len(anns["dice"]) == HEATS


async def after(seconds, request):
    await asyncio.sleep(seconds)
    return await request
