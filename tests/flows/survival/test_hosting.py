"""What admins and GMs do to a game is announced, and no game is left stranded or open for ever."""

import pytest

from tests.flows.survival.referee.party import Party
from tests.flows.survival.table import Table, press, sheet
from tests.flows.world import labels

DAY = 86400


@pytest.fixture
async def party(world):
    """The admin plays, against ann and bob."""
    party = await Party.open(world)
    for member, name in ((world.admin, "Wren"), ("ann", "Boris"), ("bob", "Cleo")):
        await party.build(member, name)
    return party


async def test_nobody_with_a_living_character_removes_a_rival_and_every_removal_is_announced(party, world):
    await party.host("remove", player=await party.seat("cat"))
    assert "admin has removed cat from the lobby" in party.public_text
    await party.start()

    assert "cannot remove a rival" in await party.host("remove", player=party.ann)
    await party.host("remove", player=world.admin)
    assert "cannot remove a rival" in await party.host("remove", player=party.ann)
    assert "removed ann" not in party.public_text

    await party.all_search(party.ann, party.bob)
    await party.host("remove", player=party.ann)
    assert "admin has removed ann, whose character dies" in party.public_text
    assert "Boris" not in party.public_text


async def test_a_pause_and_a_cancel_say_who_did_it(party):
    await party.start()
    await party.host("pause")
    await party.host("cancel")
    assert "admin has paused the game" in party.public_text
    assert "admin has cancelled this game" in party.public_text


async def test_a_gms_removal_is_announced_and_so_is_its_undoing(table):
    await table.command("remove", character="ann")
    await table.command("spare", character="ann")
    assert "gm has removed ann" in table.public_text
    assert "gm has taken back the removal of ann" in table.public_text


async def test_a_game_that_ended_after_its_channel_was_deleted_can_be_moved_once(party, world):
    await party.start()
    other = await Table.create(world, channel=world.guild.create_text_channel("other"))
    world.env.inject_error("POST", f"/channels/{party.channel.id}/messages", status=404, code=10003, times=None)
    for member in (party.ann, party.bob):
        await press(member, await member.user.slash("survival leave"), "Confirm leave")
    await press(world.admin, party.moves(world.admin), "Search")
    assert "/survival-admin move" in world.dm_text(world.admin).replace("</", "/")

    (offered,) = await world.admin.autocomplete(other.channel, "survival-admin move", "game", "Wilds")
    await world.admin.slash(other.channel, "survival-admin move", game=offered["value"])

    assert sum("record.json" in world.files(post) for post in other.channel.history()) == 3
    assert "The chronicle of The Wilds" in other.public_text
    assert await world.admin.autocomplete(other.channel, "survival-admin move", "game", "Wilds") == []
    assert "a seat in **The Pines**" in await other.say(party.ann, "survival join")


@pytest.mark.parametrize("has_gm", [True, False])
@pytest.mark.slow
async def test_an_idle_lobby_closes_after_a_warning_and_takes_no_more_sheets(world, has_gm):
    lobby = await (Table.create(world) if has_gm else Party.open(world))
    await world.wait(50 * DAY)
    ann = await lobby.seat("ann", sheet("Wren"))
    await world.wait(52 * DAY)
    assert "idle" not in lobby.public_text
    await world.wait(DAY)
    assert "this lobby is idle" in world.dm_text(lobby.gm or world.admin)
    assert "Only whoever runs it" in world.text(
        await press(world.member("bob"), lobby.channel.history()[-1], "Keep it open")
    )
    await press(ann, lobby.channel.history()[-1], "Keep it open")

    await world.wait(60 * DAY - 1)
    await world.rest_boards()
    assert "Join" not in labels(lobby.board)
    assert "for 60 days, so it is closed" in lobby.public_text
    assert "Name: Wren" in world.text(lobby.last_dm(ann))
    assert "I will keep it for 30 days" in await lobby.dm(ann, sheet("Moss"))

    await lobby.say(world.admin, "survival-admin reopen")
    await world.wait(53 * DAY)
    assert "this lobby is idle" in world.text(lobby.channel.history()[-1])


async def test_a_game_that_has_started_is_never_idle(table, world):
    await world.wait(61 * DAY)
    assert "idle" not in table.public_text
    assert "Locked in" in await table.say(table.ann, "survival act", action="I wake")
