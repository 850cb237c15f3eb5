"""Whole games, to each ending."""

import pytest

from bot.survival.rules.record import Record, verify
from tests.flows.survival.table import Table, fill, prefilled, press, sheet
from tests.flows.world import labels


def reveals(table):
    """The record attached to each reveal in the channel, by the character's name."""
    files = [table.world.files(message) for message in table.channel.history()]
    records = [Record.model_validate_json(found["record.json"]) for found in files if "record.json" in found]
    return {record.sheet.name: record for record in records}


async def test_a_lone_survivor_wins_and_every_record_verifies(table, world):
    await table.roll("I set a snare")
    await table.command("kill", character="Boris", killer="Wren", epitaph="He stepped in it.")
    await table.publish(scene="A cry in the dark.")
    assert "A cry in the dark." in table.public_text
    assert "He stepped in it." in table.public_text
    assert "You have died" in world.text(table.last_dm(table.bob))
    assert "Your Lunacy is now **2**" in world.text(table.last_dm(table.ann))
    assert "only the living can act" in await table.say(table.bob, "survival act", action="I get up")

    await table.roll("I fight", players=["ann", "cat"])
    await table.command("kill", character="Cleo", killer="Wren")
    await table.publish()
    assert "**ann** wins, on turn 2" in table.public_text
    assert "last one standing" in world.text(table.last_dm(table.ann))
    records = reveals(table)
    assert list(records) == ["Boris", "Cleo", "Wren"]
    assert [turn.lunacy for turn in records["Wren"].turns] == [1, 2]
    assert len({record.key for record in records.values()}) == 3
    for record in records.values():
        assert "nobody chose or changed these dice" in verify(record)
        assert record.commitment in world.files(table.channel.history()[1])["commitments.txt"].decode()

    fetched = await table.cat.slash(table.channel, "survival record", player=table.ann)
    assert Record.model_validate_json(world.files(fetched)["record.json"]) == records["Wren"]
    assert "Join" in labels((await Table.create(world, "Another")).board)


async def test_the_last_two_kill_each_other(lobby):
    table = await lobby.start_with(ann="Wren", bob="Boris")
    await table.roll()
    await table.command("kill", character="Wren", killer="Boris")
    await table.command("kill", character="Boris", killer="Wren")
    await table.publish()
    assert set(reveals(table)) == {"Wren", "Boris"}
    assert "There is no winner" in table.public_text
    assert "wins," not in table.public_text


@pytest.mark.long
async def test_a_72_turn_game_with_a_long_reveal_on_turn_70_ends_with_everyone_losing(table, world):
    actions = [f"Turn {turn:02} " + "*_`" * 330 + "!!" for turn in range(1, 71)]
    for turn, action in enumerate(actions, start=1):
        if turn % 30 == 0:
            await world.wait(60)  # nobody may send more than 30 DMs in a minute
        await table.bob.send_dm(f"Action: {action}")
        await table.command("rule", character="Boris", stats="strength+finesse", difficulty=-20)
        await table.command("roll", skip_late=True)
        if turn == 70:
            await table.command("kill", character="Boris")
        await table.publish()

    assert {len(action) for action in actions} == {1000}
    posts = "\n".join(embed.description or "" for message in table.channel.history() for embed in message.embeds)
    assert all(f"**Turn {turn}** 🎲" in posts for turn in range(1, 71))
    lines = [message.content for message in table.channel.history()]
    first_page = next(number for number, line in enumerate(lines) if "is revealed" in line)
    assert "turn 71 is open" in lines[first_page + 1]
    assert "is revealed" in lines[first_page + 2]
    assert "reveal.txt has them whole" in posts
    in_full = world.files(table.channel.history()[first_page])["reveal.txt"].decode()
    assert all(action in in_full for action in actions)
    assert "(70 rolls)" in verify(reveals(table)["Boris"])

    assert "only after everyone has lost" in await table.command("reveal")
    await table.pass_turns(1)
    assert "Turn 72 of 72 · day 3, hour 24" in table.public_text
    assert "Turn 72 is the last turn" in table.public_text
    await table.pass_turns(1)
    assert "Everyone loses" in table.public_text
    assert set(reveals(table)) == {"Boris"}
    assert "no revealed character" in await table.say(table.bob, "survival record", player=table.ann)

    desk = await table.open_desk()
    await desk.tap("Reveal survivors")
    await desk.tap("Confirm reveal")
    assert set(reveals(table)) == {"Wren", "Boris", "Cleo"}
    assert "revealed already" in await table.command("reveal")


async def test_only_the_first_action_counts_however_it_is_sent(table, world):
    form = await press(table.ann, table.channel.last_message, "Act")
    assert "Locked in" in await table.dm(table.ann, "**ACTION:** I climb")
    assert "only the first action counts" in await table.dm(table.ann, "Action: I dig")
    refused = await table.say(table.ann, "survival act", action="I swim")
    assert "only the first action counts" in refused
    assert "I swim" in refused
    assert "only the first" in world.text(await table.ann.submit_modal(form, {"action": "I fly"}))
    assert "> I climb" in await table.say(table.ann, "survival me")


async def test_an_action_over_the_limit_is_refused_with_its_length(table):
    assert "1,000 characters at most, and this is 1,001" in await table.dm(table.ann, "Action: " + "x" * 1001)


async def test_a_sheet_by_form_is_kept_when_refused(lobby, world):
    ann = world.member("ann")
    joined = await ann.slash(lobby.channel, "survival join")
    assert "Name:\nAge:" in world.dm_text(ann)
    form = {"name": "Wren", "age": "31", "description": "Quiet.", "gift": "a bow"}
    stats = "Strength: 2\nFinesse: {}\nIntellect: 0\nCharisma: 0\nLunacy: 0"
    refused = await fill(ann, joined, "Fill in sheet", **form, stats=stats.format(0))
    assert "1 point" in world.text(refused)

    await world.restart()
    opened = await press(ann, refused, "Fill in sheet")
    assert prefilled(opened) == form | {"stats": stats.format(0)}
    accepted = await ann.submit_modal(opened, form | {"stats": stats.format(-1)})
    assert accepted.response.ephemeral
    assert "Points left: 0" in world.text(accepted)
    assert "a bow" in lobby.desk_by_dm().text


async def test_the_board_is_kept_current(table, world):
    await table.all_act(players=["ann"])
    await world.rest_boards()
    assert "Actions in: **1 of 3**" in world.text(table.board)
    await table.command("rule", character="ann", stats="none", difficulty=0)
    await table.command("roll", skip_late=True)
    await table.command("kill", character="bob")
    await table.publish()
    await world.rest_boards()
    board = world.text(table.board)
    assert "Turn 2 of 72 · day 1, hour 2" in board
    assert "**Alive: 2**\n• ann\n• cat" in board
    assert "• bob (turn 1)" in board


async def test_status_replaces_a_board_that_was_deleted(table, world):
    await world.admin.delete(table.board)
    status = await table.bob.slash(table.channel, "survival status")
    copy = world.text(await table.cat.slash(table.channel, "survival status"))
    assert "This copy will not change" in copy
    assert f"/{table.channel.id}/{status.response.message.id}\n" in copy
    await table.all_act(players=["ann", "bob"])
    await world.rest_boards()
    assert "Actions in: **2 of 3**" in world.text(status)


async def test_me_pages_through_the_story_newest_first(table, world):
    for turn in (1, 2):
        await table.roll(players=["ann"])
        await table.command("narrate", character="Wren", text=f"Chapter {turn} " + "x" * 2900)
        await table.publish()
    me = await table.ann.slash(table.channel, "survival me")
    assert "Chapter 2" in world.text(me)
    assert "Chapter 1" in world.text(await press(table.ann, me, "Next page"))


@pytest.mark.slow
async def test_a_player_who_closes_their_dms_on_turn_20_loses_nothing(table, world):
    await table.pass_turns(19)
    dm = table.bob.user.dm_channel
    world.env.inject_error("POST", f"/channels/{dm.id}/messages", status=403, code=50007, times=None)
    for _ in range(2):
        await table.roll()
        for name in ("Wren", "Boris", "Cleo"):
            await table.command("narrate", character=name, text=f"Only for {name}")
        await table.publish()
    assert world.dm_text(table.ann).count("Only for Wren") == world.dm_text(table.cat).count("Only for Cleo") == 2
    assert (await table.say(table.bob, "survival me")).count("Only for Boris") == 2
    assert world.dm_text(table.gm).count(f"I could not DM **bob** (<@{table.bob.id}>)") == 1
    assert "DMs closed" in (await table.open_desk()).text
    assert "Only for" not in table.public_text
    assert "could not" not in table.public_text


async def test_the_one_awaited_player_leaves_the_server(table, world):
    await table.all_act(players=["ann", "cat"])
    for player in ("ann", "cat"):
        await table.command("rule", character=player, stats="none", difficulty=0)
    world.guild.remove_member(table.bob)
    assert "Still waiting for Boris" in await table.command("roll")
    await table.command("roll", skip_late=True)
    await table.publish()
    assert "missed 1 turn in a row" in (await table.open_desk()).text

    await table.all_act(players=["ann", "cat"])
    for player in ("ann", "cat"):
        await table.command("rule", character=player, stats="none", difficulty=0)
    await table.command("remove", character="Boris")
    assert "Results of turn 2" in await table.command("roll")
    await table.publish()
    assert reveals(table)["Boris"].turns == ()
    for player in (table.ann, table.cat):
        assert "Lunacy 1" in await table.say(player, "survival me")


async def test_leaving_asks_first(table, world):
    asked = await table.bob.slash(table.channel, "survival leave")
    assert "dies" in world.text(asked)
    assert "You have yet to act" in world.text(await press(table.bob, asked, "Stay"))
    await press(table.bob, await table.bob.slash(table.channel, "survival leave"), "Confirm leave")
    assert "A player has left" in table.desk_by_dm().text
    assert "nothing to leave" in await table.say(table.bob, "survival leave")


async def test_commands_work_in_dms_and_ask_when_there_are_two_games(table, world):
    assert "Wren" in world.text(await table.ann.user.slash("survival me"))
    assert "Turn 1" in world.text(await table.gm.user.slash("gm desk"))

    second = await Table.create(world, "The Marsh", channel=world.guild.create_text_channel("marsh"), gm=table.gm)
    await second.seat(table.ann, sheet("Heron"))
    asked = await table.gm.user.slash("gm announce", text="Dinner is served")
    assert "Which game" in world.text(asked)
    assert "Dinner is served" in world.text(asked)
    assert "Dinner" not in table.public_text + second.public_text
    assert "The lobby" in world.text(await press(table.gm, asked, "The Marsh · The Camp"))
    asked = await table.ann.user.slash("survival me")
    assert "Heron" in world.text(await press(table.ann, asked, "The Marsh · The Camp"))


async def test_the_rules_show_the_cost_table(lobby, world):
    assert "  +3     -9     -3     +4" in world.text(await press(world.admin, lobby.board, "Rules"))
    assert "72 turns" in await lobby.say(world.admin, "survival rules")
