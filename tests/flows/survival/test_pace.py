"""Deadlines, pauses and changes of GM."""

from datetime import timedelta

from tests.flows.scenes import scene
from tests.flows.survival.table import Table, press
from tests.flows.world import labels

HOUR = 3600


@scene
async def timed(world):
    return await (await Table.create(world, turn_hours=24)).start_with(ann="Wren", bob="Boris", cat="Cleo")


def stamp(world, hours):
    return f"<t:{int((world.env.now() + timedelta(hours=hours)).timestamp())}:R>"


async def test_late_players_get_one_reminder_that_mentions_an_action_not_locked_in(timed, world):
    assert stamp(world, 24) in world.text(timed.channel.last_message)
    await timed.all_act(players=["ann"])
    await timed.bob.send_dm("I build a raft")
    await world.wait(17 * HOUR)
    assert "running out" not in world.dm_text(timed.bob)
    await world.wait(2 * HOUR)
    await world.restart()
    await world.wait(2 * HOUR)
    assert [world.dm_text(player).count("running out") for player in timed.players.values()] == [0, 1, 1]
    assert "**not locked in**:\n\n> I build a raft" in world.text(timed.last_dm(timed.bob))
    assert "Locked in" in world.text(await press(timed.bob, timed.last_dm(timed.bob), "Lock in"))


async def test_when_time_is_up_the_gm_chooses_and_no_timer_rolls(timed, world):
    await timed.all_act(players=["ann"])
    await world.wait(72 * HOUR)
    assert world.dm_text(timed.gm).count("Time is up") == 1
    assert "You rolled" not in world.dm_text(timed.ann)
    desk = timed.desk_by_dm()
    assert {"Extend", "Go on without them"} <= set(desk.labels)

    await desk.tap("Extend")
    assert stamp(world, 24) in world.text(timed.channel.last_message)
    await timed.all_act(players=["bob"])
    await world.wait(24 * HOUR)
    assert world.dm_text(timed.cat).count("running out") == 1
    desk = timed.desk_by_dm()
    assert "Time is up" in desk.text
    await desk.tap("Go on without them")
    for _ in range(2):
        await desk.pick("Stats", "No stat")
        await desk.pick("Difficulty", "+10")
    for label in ("Roll without them", "Preview", "Publish"):
        await desk.tap(label)
    assert "You did nothing this turn" in world.text(timed.last_dm(timed.cat))
    assert "missed 1 turn in a row" in desk.text


async def test_a_pause_keeps_the_time_that_was_left(timed, world):
    await world.wait(4 * HOUR)
    desk = await timed.open_desk()
    await desk.tap("More")
    await desk.tap("Pause")
    await world.wait(200 * HOUR)
    assert "Paused" in world.text(timed.board)
    assert "running out" not in world.dm_text(timed.ann)
    await timed.command("deadline", extend="2h")
    assert stamp(world, 22) in await timed.command("deadline", pause=False)
    await world.wait(22 * HOUR)
    assert "Time is up" in timed.desk_by_dm().text


async def test_an_admins_transfer_needs_the_gms_consent(table, world):
    await table.say(world.admin, "survival-admin transfer", gm=world.admin)
    assert "An admin has asked" in table.public_text
    assert "Only this game's GM" in await table.say(world.admin, "gm desk")
    await press(table.gm, table.last_dm(table.gm), "Stay as GM")
    await world.wait(100 * HOUR)
    assert "Only this game's GM" in await table.say(world.admin, "gm desk")

    await table.say(world.admin, "survival-admin transfer", gm=world.admin)
    await press(table.gm, await press(table.gm, table.last_dm(table.gm), "Hand it over"), "Confirm handover")
    assert "Wren" in await table.say(world.admin, "gm desk")
    assert "Only this game's GM" in await table.command("desk")


async def test_or_three_days_without_an_answer(lobby, world):
    heir = world.member("heir")
    await lobby.say(world.admin, "survival-admin transfer", gm=heir)
    await world.wait(71 * HOUR)
    assert "is now the GM" not in lobby.public_text
    await world.wait(HOUR)
    assert "heir is now the GM" in lobby.public_text
    assert "Nobody who has been" in await lobby.say(lobby.gm, "survival join")
    assert "admin is now the GM" not in lobby.public_text
    assert "**admin** is now the GM" in await lobby.say(heir, "gm handover", gm=world.admin)


async def test_a_cancelled_game_reveals_nothing_and_frees_the_channel(timed, world):
    await timed.roll()
    await timed.command("narrate", character="Wren", text="Never published")
    await timed.say(world.admin, "survival-admin cancel")
    assert "cancelled this game" in timed.public_text
    assert "Wren" not in timed.public_text
    assert "Never published" not in await timed.say(timed.ann, "survival me")
    assert "Join" in labels((await Table.create(world, "Another")).board)
