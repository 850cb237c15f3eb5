"""Anyone can open a lobby with /play, within limits that keep the channel open to others."""

import discord
import pytest
from sqlalchemy import func, select

from bot.survival.storage.tables import Game
from tests.flows.survival.referee.party import Party
from tests.flows.survival.table import press, sheet
from tests.flows.world import labels

HOUR = 3600
CANCEL = "Confirm cancel that game"


@pytest.fixture
def ann(world):
    return world.member("ann")


@pytest.fixture
def bob(world):
    return world.member("bob")


async def games(world):
    async with world.runtime.reading() as tx:
        return await tx.scalar(select(func.count(Game.id)))


async def test_bad_options_are_refused_and_change_nothing(world, ann):
    for options, why in [
        ({"starts": "2020-01-01 20:00 UTC"}, "in the past"),
        ({"starts": "8pm"}, "needs a time zone"),
        ({"starts": "25h"}, "more than a day away needs Manage Events"),
        ({"turn_length": "61m"}, "more than an hour need Manage Events"),
        ({"max_players": 4, "computer_players": 4}, "no seat for a person"),
    ]:
        refused = await ann.slash(world.channel, "play", **options)
        assert refused.response.ephemeral
        assert why in world.text(refused)
    assert await games(world) == 0


async def test_a_members_limits_do_not_hold_for_someone_with_manage_events(world):
    party = await Party.play(world, world.admin, starts="3 days", turn_length="1 day")
    assert "or after 1 day" in world.text(party.board)
    second = await Party.play(world, world.admin, world.guild.create_text_channel("more"))
    await world.wait(2 * HOUR)
    assert await games(world) == 2
    assert not second.is_over


async def test_nobody_opens_a_lobby_where_they_may_not_write(world, ann):
    quiet = world.guild.create_text_channel("news", overwrites={ann: discord.PermissionOverwrite(send_messages=False)})
    assert "cannot send messages" in world.text(await ann.slash(quiet, "play"))
    assert await games(world) == 0


async def test_a_second_lobby_is_refused_with_a_way_into_the_first(world, ann, bob):
    await Party.play(world, ann)
    refused = await bob.slash(world.channel, "play")
    assert "has a lobby already" in world.text(refused)
    assert labels(refused) == ["Join"]
    assert "You have a seat in" in world.text(await press(bob, refused, "Join"))
    assert labels(await press(bob, refused, "Join")) == ["Build one for me", "Fill in sheet"]
    assert await games(world) == 1


async def test_a_member_hosts_one_game_and_can_cancel_it_while_nobody_else_is_in_it(world, ann, bob):
    party, elsewhere = await Party.play(world, ann, name="Oops"), world.guild.create_text_channel("more")
    refused = await ann.slash(elsewhere, "play")
    assert "You host Oops already" in world.text(refused)

    await party.build(bob, "Boris")
    assert "only an admin can cancel" in world.text(await press(ann, refused, CANCEL))
    assert labels(await ann.slash(elsewhere, "play")) == []

    await press(bob, await bob.slash(world.channel, "survival leave"), "Confirm leave")
    assert "is cancelled" in world.text(await press(ann, refused, CANCEL))
    assert "Join" in labels(await ann.slash(elsewhere, "play"))


async def test_a_members_lobby_closes_an_hour_after_it_opened_whatever_happens_in_it(world, ann):
    party = await Party.play(world, ann)
    await world.wait(HOUR - 60)
    await party.build(ann, "Wren")
    assert not party.is_over
    await world.wait(61)
    assert "Nobody started Game night within an hour" in world.text(party.ending)
    assert world.dm_text(ann).count("Nobody started") == 1
    assert "Name: Wren" in world.dm_text(ann)
    await world.rest_boards()
    assert "It never started" in world.text(party.board)


async def test_one_member_cannot_keep_a_channel_for_more_than_an_hour(world, ann, bob):
    await Party.play(world, ann, starts="23h")
    await world.wait(HOUR - 60)
    assert CANCEL not in labels(await bob.slash(world.channel, "play"))
    await press(ann, await ann.slash(world.channel, "play"), CANCEL)
    party = await Party.play(world, ann, starts="23h", max_players=2, computer_players=1)
    await party.build(ann, "Wren")
    await world.wait(61)

    await press(bob, await bob.slash(world.channel, "play"), CANCEL)
    assert "bob has cancelled Game night" in world.text(party.ending)
    assert "bob has cancelled Game night" in world.text(party.last_dm(ann))
    assert "Join" in labels(await bob.slash(world.channel, "play"))


async def test_an_admins_command_offers_to_cancel_a_members_game_but_not_an_admins(world, ann, bob):
    party = await Party.play(world, ann)
    await party.build(bob, "Boris")
    refused = await world.admin.slash(world.channel, "survival-admin create", name="The Pines")
    assert "A member opened Game night, and 1 person is in it." in world.text(refused)
    await press(world.admin, refused, CANCEL)
    assert "admin has cancelled this game" in world.text(party.ending)

    await Party.open(world)
    await world.wait(2 * HOUR)
    for who in (world.admin, ann):
        assert CANCEL not in labels(await who.slash(world.channel, "play"))


async def test_someone_who_has_lost_manage_events_cannot_confirm_the_cancel(world, ann):
    party, former = await Party.play(world, ann), world.member("former", admin=True)
    refused = await former.slash(world.channel, "survival-admin auto", name="The Wilds")
    await (await world.env.bot.get_guild(world.guild.id).fetch_member(former.id)).edit(roles=[])
    assert "Manage Events" in world.text(await press(former, refused, CANCEL))
    assert not party.is_over


async def test_someone_who_was_removed_cannot_join_that_game_again(world, ann, bob):
    party = await Party.play(world, ann)
    await party.build(bob, "Boris")
    assert "No living character has that name" in await party.host("remove", character="Boris")
    await party.host("remove", player=bob)
    assert "cannot join it again" in world.text(await press(bob, party.board, "Join"))


async def test_an_admin_removes_by_a_characters_name_unless_they_are_a_rival(world, ann):
    party = await Party.play(world, ann, computer_players=0)
    rival = world.member("rival", admin=True)
    await party.build(ann, "Rude Name")
    await party.build(rival, "Boris")
    await party.start(ann)
    for name in ("Rude Name", "Nobody"):  # the same answer, so that it tells them no names
        assert "cannot remove a rival" in await party.say(rival, "survival-admin remove", character=name)
    assert "either a player or" in await party.host("remove")
    assert "**ann** is out of the game" in await party.host("remove", character="rude name")
    assert "admin has removed ann" in party.public_text


async def test_the_lobby_shows_its_host_and_its_computer_players(world, ann):
    party = await Party.play(world, ann, max_players=4, computer_players=2)
    await party.build(ann, "Wren")
    await world.rest_boards()
    assert "**Players: 3 of 4**\n• ann · *host*\n🤖 2 computer players" in world.text(party.board)


async def test_a_game_that_a_member_hosted_long_ago_does_not_count_towards_their_hour(world, ann, bob):
    await Party.play(world, ann)
    await world.wait(2 * HOUR + 1)
    await Party.play(world, ann)
    assert labels(await bob.slash(world.channel, "play")) == ["Join"]


async def test_a_seat_with_no_character_and_a_player_who_has_left_do_not_keep_a_channel(world, ann, bob):
    party, cat = await Party.play(world, ann, starts="23h", turn_length="1h"), world.member("cat")
    await press(bob, party.board, "Join")
    await world.wait(HOUR)
    assert "nobody else is playing, so you may cancel it" in world.text(await cat.slash(world.channel, "play"))

    await bob.send_dm(sheet())
    await party.build(ann, "Wren")
    await party.start(ann)
    assert labels(await cat.slash(world.channel, "play")) == []
    await press(bob, await bob.slash(world.channel, "survival leave"), "Confirm leave")
    assert labels(await cat.slash(world.channel, "play")) == [CANCEL]


async def test_a_lobby_passes_to_its_first_player_when_its_host_is_removed_or_forgotten(world, ann, bob):
    party = await Party.play(world, ann)
    await party.build(ann, "Wren")
    await party.host("remove", player=ann)
    assert "for this game's host" in world.text(await press(ann, party.board, "Start"))
    assert "Start" in labels(await party.build(bob, "Boris"))

    await party.build("cat", "Cleo")
    await party.build("dan", "Teo")
    await press(bob, await bob.slash(world.channel, "forget-me"), "Forget me")
    await world.rest_boards()
    assert "cat · *host*" in world.text(party.board)
    await party.host("remove", player=party.cat)
    await party.start(party.dan)
