"""The board lists players as they joined. So nothing that one is shown of the others' characters may follow that order.

Markers cannot catch such a leak. Each test plays one game twice, with the players joining in opposite orders.
"""

import hashlib
import re
from random import Random

import pytest

from bot.survival.rules.referee import chance
from tests.flows.conftest import new_world
from tests.flows.survival.referee.party import Party
from tests.flows.survival.table import Table, choice, press, sheet
from tests.flows.world import controls, labels

CAST = {"ann": "Zed", "bob": "Moss", "cat": "Yara", "dan": "Abe", "eve": "Kit"}
DISCORD_ID = re.compile(r"\d{17,}|~[0-9a-f]{14,}")


@pytest.fixture
def told_in_either_order(new_db):
    async def told(play, order):
        async with new_db() as db, new_world(db, lambda: bytes(32)) as world:
            members = {name: world.member(name) for name in CAST}
            forms = await play(world, [members[name] for name in order])
            return {name: [DISCORD_ID.sub("", each) for each in (*seen(world, members[name]), *forms)] for name in CAST}

    async def told_in_either_order(play):
        return await told(play, list(CAST)), await told(play, list(reversed(CAST)))

    return told_in_either_order


def seen(world, member):
    """Each DM and private answer, with the ids of its controls."""
    private = [message for message in world.channel.history(viewer=member) if message.flags.ephemeral]
    for message in (*world.dms(member), *private):
        yield "\n".join([world.text(message), *(item.custom_id for item in controls(message))])


async def seat(table, member):
    table.world.runtime.new_key = lambda: hashlib.sha256(member.name.encode()).digest()
    await table.seat(member, sheet(CAST[member.name]))


async def talk(table, member):
    """Speak in each way, and return the form."""
    await table.say(member, "survival say", text="Hello")
    await member.send_dm("Say: Hello again")
    mine = await member.slash(table.channel, "survival me")
    return str((await press(member, mine, "Say")).modal)


async def with_a_gm(world, members):
    table = await Table.create(world)
    for member in members:
        await seat(table, member)
        await table.command("approve", character=member.name)
    await table.command("start")
    desk = await table.open_desk()
    await desk.tap("Situation")
    await desk.tap("Meetings")
    opened = await desk.tap("Open a meeting")
    await desk.submit(opened, who=[choice(opened, "who", CAST[member.name]) for member in members])
    form = await talk(table, table.ann)
    await table.command("story meet", characters=", ".join(CAST[each.name] for each in members if each.name < "c"))
    await table.say(table.eve, "survival me")
    return [form]


async def with_no_gm(world, members):
    party, luck, forms = await Party.open(world), Random(1), []
    for member in members:
        await seat(party, member)
    await party.start()
    place = (await party.situation(party.ann)).body.place
    for name in CAST:
        is_there = (await party.situation(party.players[name])).body.place == place
        await party.choose(party.players[name], **{"move": "search"} if is_there else {"move": "go", "target": place})
    for _ in range(2):
        for member in map(party.players.get, CAST):
            forms += [await talk(party, member)] if "Say" in labels(party.moves(member)) else []
            forms.append(str(await member.autocomplete(party.channel, "survival choose", "target", "")))
            await party.tap(member, luck)
    return forms


async def test_with_a_gm(told_in_either_order):
    one, other = await told_in_either_order(with_a_gm)
    assert one == other
    assert "You say, to Abe, Kit, Moss, Yara" in "".join(one["ann"])
    assert "No longer in your meeting in The Pines: Moss, Zed" in "".join(one["eve"])


async def test_with_no_gm(told_in_either_order, monkeypatch):
    def with_fixed_numbers(key, question, things, shuffled=chance.shuffled):
        return shuffled(key, question, sorted(things, key=lambda it: it.name) if question == "numbers" else things)

    monkeypatch.setattr(chance, "shuffled", with_fixed_numbers)
    one, other = await told_in_either_order(with_no_gm)
    assert one == other
    assert re.search(r"You say, to \w+, \w+, \w+", "".join(one["ann"]))
