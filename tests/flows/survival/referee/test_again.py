"""Again, under the ending of a game with no GM."""

import re
from dataclasses import replace

from sqlalchemy import select, update

from bot.survival.storage.tables import Character, Game
from tests.flows.scenes import scene
from tests.flows.survival.referee.party import Party
from tests.flows.survival.referee.staging import loaded, play_turn, stage
from tests.flows.survival.table import fill, press
from tests.flows.world import labels, shown


@scene
async def over(world):
    """ann, a Warden, has killed bob and won. cat left, dan was removed, and fay died away."""
    party = await Party.open(world, turns=12, turn_length="2m")
    party.players["ann"] = world.member("ann")
    await fill(party.ann, await press(party.ann, party.board, "Join"), "Build one for me", name="Wren", kind=["warden"])
    for player in ("bob", "cat", "dan", "fay"):
        await party.build(player, player.title())
    await party.start()
    await press(party.cat, await party.cat.slash(world.channel, "survival leave"), "Confirm leave")
    await party.host("remove", player=party.dan)
    burning = (await party.situation(party.fay)).body.place
    await stage(party, bob={"wounds": 3, "place": (await party.situation(party.ann)).body.place}, fay={"wounds": 3})
    async with world.runtime.transaction() as tx:
        await tx.execute(update(Character).filter_by(player_id=party.fay.id).values(missed=2))
        game = await tx.scalar(select(Game))
        places = (replace(each, burns_on=1 if each.name == burning else None) for each in game.forest.places)
        game.forest = replace(game.forest, places=tuple(places))
    with loaded(usually=12):
        await play_turn(party, without=("cat", "dan", "fay"), ann="strike Bob")
    assert party.is_over
    return party


def pinged(party):
    return [user.name for post in party.channel.history() for user in post.mentions]


async def test_a_player_opens_the_same_game_once_and_those_who_played_it_out_are_mentioned(over, world):
    for outsider in (world.member("eve"), over.dan):
        assert "for those who played" in world.text(await press(outsider, over.ending, "Again"))
    lobby = await press(over.bob, over.ending, "Again")
    assert re.search(r"(?s)The Wilds.*after 2 minutes.*12 turns.*Otherwise it closes", world.text(lobby))
    assert pinged(over) == ["ann"]
    call = next(post for post in over.channel.history() if post.mentions)
    assert "You have a seat" in world.text(await press(over.ann, call, "Join"))

    first_ending = over.ending
    await over.host("cancel")
    assert "pressed Again already" in world.text(await press(over.ann, first_ending, "Again"))
    assert "Join" in labels(await press(over.bob, over.ending, "Again"))
    assert pinged(over) == ["ann"]


async def test_after_an_hour_nobody_is_mentioned(over, world):
    await world.wait(3601)
    assert "Join" in labels(await press(world.admin, over.ending, "Again"))
    assert pinged(over) == []


async def test_again_follows_the_servers_limits_on_play(over, world):
    world.guild.set_command_permissions(world.env.bot.command_ids["play"], {over.bob: False})
    assert "an admin has limited it" in world.text(await press(over.bob, over.ending, "Again"))
    assert "Join" in labels(await press(over.ann, over.ending, "Again"))


async def test_a_mention_outlives_a_restart_but_not_a_request_to_be_forgotten(over, world):
    world.env.inject_error("POST", f"/channels/{over.channel.id}/messages", status=503, times=1)
    await press(world.admin, over.ending, "Again")
    assert pinged(over) == []
    asked = await over.bob.slash(world.channel, "forget-me")
    await press(over.bob, asked, labels(asked)[0])
    await world.restart(down_for=60)
    assert pinged(over) == ["ann"]


async def test_a_player_can_take_the_same_kind_again_with_a_new_name_and_stats(over, world):
    seat = await press(over.ann, shown(await press(over.ann, over.ending, "Again")), "Join")
    again = world.text(await press(over.ann, seat, "Same kind again: Warden"))
    assert "You have a character" in again
    assert "Wren" not in again
    assert re.search("staff|machete|spear", again)


async def test_again_is_under_the_last_post_too_and_the_last_dms_lead_to_it(over, world):
    assert "🏆 **Wren**, played by ann, wins on turn 1." in world.text(over.ending)
    for player in (over.ann, over.bob):
        assert f"are in <#{over.channel.id}>" in world.text(over.last_dm(player))
    assert "Join" in labels(await press(over.bob, over.channel.last_message, "Again"))
    assert "pressed Again already" in world.text(await press(over.bob, over.ending, "Again"))
