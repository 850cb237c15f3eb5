from tests.flows.survival.table import Desk, Table, choice, fill, prefilled, press, sheet
from tests.flows.world import labels, shown

EIGHT = {f"player{number}": f"Hero{number}" for number in range(1, 9)}


async def test_an_eight_player_turn_by_taps_and_forms_alone(lobby, world, loaded_dice):
    table = await lobby.start_with(**EIGHT)
    for player in table.players.values():
        await fill(player, table.last_dm(player), "Act", action=f"{player.name} climbs a tree")

    desk = table.desk_by_dm()
    assert "All actions are in" in desk.text
    assert all(f"{player} climbs a tree" in desk.text for player in EIGHT)
    await desk.tap("Rule")
    for number in range(1, 9):
        assert desk.title == f"Hero{number} · {number} of 8"
        before = desk.taps
        await desk.pick("Stats", "Finesse (+3)")
        await desk.pick("Difficulty", "−3 A barbed-wire fence")
        assert desk.taps - before == 2
    assert desk.title == "Rulings for turn 1"

    loaded_dice.extend([1, 2, 3, 4, 8, 9, 11, 12])
    await desk.tap("Roll")
    assert "2 +3 Finesse −3 difficulty +1 Lunacy = 3" in desk.text
    await desk.tap("Narrate each")
    for number in range(1, 9):
        await desk.fill("Narrate", text=f"Story number {number}.")
    assert "What the public will get" in desk.text
    await desk.tap("Publish")

    assert (desk.taps, desk.forms) == (28, 8)
    outcomes = ["Failure"] * 2 + ["Moderate Success"] * 3 + ["Complete Success"] * 3
    for number, (player, outcome) in enumerate(zip(table.players.values(), outcomes, strict=True), start=1):
        result = world.text(table.last_dm(player))
        assert outcome in result
        assert f"Story number {number}." in result
        assert result.count("Story number") == 1

    await table.all_act()
    desk = table.desk_by_dm()
    await desk.tap("Rule")
    for _ in range(8):
        await desk.tap("Same as last turn")
    for label in ("Roll", "Preview", "Publish"):
        await desk.tap(label)
    assert desk.taps == 12
    assert "Turn 3" in world.text(table.channel.last_message)


async def test_the_lobby_is_run_from_the_desk(lobby, world):
    ann = await lobby.seat("ann", sheet("Wren"))
    bob = await lobby.seat("bob", sheet("Boris", gift="a tank"))
    cat = await lobby.seat("cat")
    desk = lobby.desk_by_dm()
    assert "a tank" in desk.text
    assert "Finesse **+3** · costs 9" in desk.text

    await desk.fill("Return", reason="No shop sells tanks")
    assert "No shop sells tanks" in world.text(lobby.last_dm(bob))
    assert desk.title.startswith("Wren")
    await desk.tap("Approve")
    assert "approved Wren" in world.text(lobby.last_dm(ann))
    assert "Start game" not in desk.labels

    await bob.send_dm(sheet("Boris"))
    desk = lobby.desk_by_dm()
    await desk.tap("Approve")
    await desk.tap("Start game")
    assert "lose their seats: **cat**" in desk.text
    await desk.tap("Confirm start")
    assert "no approved sheet" in world.text(lobby.last_dm(cat))
    assert "Alive: 2" in world.text(await ann.slash(lobby.channel, "survival status"))


async def test_a_sheet_replaced_behind_the_gms_back_is_not_approved_unseen(lobby):
    ann = await lobby.seat("ann", sheet("Wren"))
    desk = lobby.desk_by_dm()
    await ann.send_dm(sheet("Wren", gift="a tank"))
    await desk.tap("Approve")
    assert "has replaced that sheet" in desk.text
    assert "waiting for you" in desk.text


async def test_the_card_shows_the_sheet_notes_last_result_and_exact_chances(table, loaded_dice):
    await table.command("note", character="Wren", text="Has a limp")
    loaded_dice.append(7)
    await table.roll("I swim the river")
    await table.publish()
    await table.all_act("I climb")
    desk = table.desk_by_dm()
    await desk.tap("Rule")
    for expected in ("I climb", "Fin +3", "a hunting bow", "Has a limp", "I swim the river", "= 8"):
        assert expected in desk.text
    await desk.pick("Stats", "Strength (−2)")
    assert "−10 Leaping a canyon Fail 11/12 · Moderate 0/12 · Complete 1/12" in desk.text
    assert "+10 Walking Fail 1/12 · Moderate 0/12 · Complete 11/12" in desk.text


async def test_any_difficulty_can_be_typed_and_parts_added(table, world, loaded_dice):
    await table.all_act(players=["ann"])
    desk = await table.open_desk()
    await desk.tap("Rule on these")
    await desk.pick("Stats", "Magic")
    opened = await desk.tap("Type a ruling")
    refused = await desk.submit(opened, stats=["magic"], difficulty="hard", label="the spark")
    assert "whole number" in world.text(refused)
    assert "the spark" in world.text(refused)

    opened = await desk.tap("Type a ruling")
    await desk.submit(opened, stats=["magic"], difficulty="−7", label="the spark")
    assert desk.title == "Rulings for turn 1"
    await desk.pick("Change a ruling", "Wren")
    await desk.fill("Add part", stats=["strength+finesse"], difficulty="+2", label="the leap")
    assert "the leap: Strength & Finesse, difficulty +2" in desk.text
    await desk.tap("Next")
    loaded_dice.append(8)
    for label in ("Roll without them", "Preview", "Publish"):
        await desk.tap(label)
    result = world.text(table.last_dm(table.ann))
    assert "the spark: **Failure**" in result
    assert "the leap: **Complete Success**" in result


async def test_changing_a_ruling_stays_on_its_card_and_clear_takes_it_back(table):
    await table.all_act()
    desk = table.desk_by_dm()
    await desk.tap("Rule")
    await desk.pick("Difficulty", "0")
    await desk.pick("Stats", "No stat")
    await desk.tap("Back to Wren")
    await desk.pick("Stats", "Charisma")
    assert "Charisma, difficulty 0" in desk.text
    await desk.tap("Clear")
    assert "⚖️" not in desk.text
    assert "Still to rule: Wren" in await table.command("roll")


async def test_the_desk_resumes_where_it_was_left_after_a_restart(table, world):
    await table.all_act()
    desk = table.desk_by_dm()
    await desk.pick("Open an action", "Boris")
    await desk.pick("Stats", "Strength (")
    await world.restart()
    desk = await table.open_desk()
    assert desk.title == "Boris · 2 of 3"
    await desk.pick("Difficulty", "+3")
    assert "Strength, difficulty +3" in desk.text
    assert desk.title == "Cleo · 3 of 3"


async def test_the_preview_is_exactly_what_is_then_sent_and_sends_nothing(table, world):
    await table.roll()
    desk = await table.open_desk()
    await desk.fill("Scene", text="Rain falls.")
    await desk.pick("Open a result", "Boris")
    opened = await desk.tap("Death")
    await desk.submit(opened, killer=[choice(opened, "killer", "Wren")], epitaph="He never looked up.")
    await desk.fill("Narrate", text="An arrow finds you.")
    await desk.tap("All results")
    before = len(table.channel.history()), len(world.dms(table.bob))

    await desk.tap("Preview")
    assert "A reveal cannot be taken back" in desk.text
    assert "shown when you publish" in desk.text
    assert '"key": null' in desk.text
    public = [embed.title for embed in desk.message.embeds[1:]]  # under the desk's own note
    await desk.tap("Next page")
    public += [embed.title for embed in desk.message.embeds[1:]]
    previews = {}
    for player, name in (("ann", "Wren"), ("bob", "Boris")):
        await desk.pick("See what a player will get", name)
        previews[player] = [embed.to_dict() for embed in desk.message.embeds[1:]]
    assert (len(table.channel.history()), len(world.dms(table.bob))) == before

    await desk.tap("Publish")
    assert [embed.title for message in table.channel.history()[before[0] :] for embed in message.embeds] == public
    for player, embeds in previews.items():
        assert [embed.to_dict() for embed in table.last_dm(table.players[player]).embeds] == embeds


async def test_a_preview_that_is_out_of_date_publishes_nothing(table):
    await table.roll()
    desk = await table.open_desk()
    await desk.tap("Preview")
    await press(table.bob, await table.bob.slash(table.channel, "survival leave"), "Confirm leave")
    await desk.tap("Publish")
    assert "Something has changed" in desk.text
    assert "Dying: **Boris**" in desk.text
    assert "Boris" not in table.public_text


async def test_a_death_can_be_taken_back(table):
    await table.roll()
    desk = await table.open_desk()
    await desk.pick("Open a result", "Cleo")
    await desk.fill("Death", killer=["0"], epitaph="")
    assert "with no killer" in desk.text
    await desk.tap("Spare")
    await table.publish()
    assert "has died" not in table.public_text


async def test_a_form_opened_on_turn_11_and_sent_on_turn_12_is_refused_with_its_text(table, world):
    await table.pass_turns(10)
    action_form = await press(table.bob, table.last_dm(table.bob), "Act")
    await table.roll(players=["ann"])
    desk = await table.open_desk()
    await desk.tap("Narrate each")
    narration_form = await desk.tap("Narrate")
    await table.publish()

    refused = world.text(await desk.submit(narration_form, text="Ten minutes of typing"))
    assert "meant for turn 11" in refused
    assert "Ten minutes of typing" in refused
    refused = world.text(await table.bob.user.submit_modal(action_form, {"action": "I run `far` away"}))
    assert "meant for turn 11" in refused
    assert "I run `far` away" in refused
    assert "You have yet to act" in await table.say(table.bob, "survival me")


async def test_two_quick_taps_on_extend_roll_or_publish_act_once(world):
    table = await (await Table.create(world, turn_hours=24)).start_with(ann="Wren", bob="Boris")
    await table.all_act(players=["ann"])
    await table.command("rule", character="Wren", stats="none", difficulty=0)

    async def twice(way_there, label):
        """The same button on two copies of the desk, neither redrawn before both have been pressed."""
        desks = [await table.open_desk() for _ in range(2)]
        for desk in desks:
            for step in way_there:
                await desk.tap(step)
        for desk in desks:
            await desk.tap(label)
        return desks[1].text

    assert "moved already" in await twice([], "Extend")
    assert table.public_text.count("more time") == 1
    await (await table.open_desk()).tap("Go on without them")
    assert "rolled already" in await twice([], "Roll without them")
    await (await table.open_desk()).tap("Preview")
    assert "Nothing was changed" in await twice([], "Publish")
    assert world.dm_text(table.ann).count("You rolled") == 1
    assert "Turn 3" not in table.public_text


async def test_forms_for_two_characters_never_share_an_id(table):
    ids = []
    for _ in range(2):
        await table.all_act()
        desk = table.desk_by_dm()
        for name in ("Wren", "Boris", "Cleo"):
            await desk.pick("Open an action", name)
            ids.append((await desk.tap("Type a ruling")).modal["custom_id"])
            await desk.tap("Character")
            ids += [(await desk.tap(label)).modal["custom_id"] for label in ("Notes", "Whisper", "Lunacy")]
            await desk.tap("Back")
            await desk.tap("All actions")
            await table.command("rule", character=name, stats="none", difficulty=0)
        await table.command("roll")
        desk = await table.open_desk()
        await desk.tap("Narrate each")
        for _ in range(3):
            ids += [(await desk.tap(label)).modal["custom_id"] for label in ("Narrate", "Death")]
            await desk.tap("Next")
        await desk.tap("Publish")
    assert len(ids) == len(set(ids)) == 36


async def test_a_narration_form_opened_before_a_restart_is_not_lost(table, world):
    await table.roll()
    desk = await table.open_desk()
    await desk.tap("Narrate each")
    opened = await desk.tap("Narrate")
    await world.restart()
    await desk.submit(opened, text="Typed during a deploy.")
    await desk.tap("Back to Wren")
    assert prefilled(await desk.tap("Narrate"))["text"] == "Typed during a deploy."
    await table.publish()
    assert "Typed during a deploy." in world.text(table.last_dm(table.ann))


async def test_whispers_notes_lunacy_announcements_and_removal_from_the_desk(table, world):
    desk = await table.open_desk()
    await desk.tap("More")
    opened = await desk.tap("Whisper")
    await desk.submit(
        opened, to=[choice(opened, "to", name) for name in ("Wren", "Cleo")], text="You hear a twig snap."
    )
    heard = ["twig snap" in world.dm_text(player) for player in table.players.values()]
    assert heard == [True, False, True]
    assert "twig snap" in await table.say(table.cat, "survival me")

    await desk.fill("Announce", text="Night falls.")
    assert "Night falls." in table.public_text

    await desk.pick("Open a character", "Boris")
    await desk.fill("Notes", text="Lost a boot")
    await table.command("note", character="bob", text="Found a hat")
    assert prefilled(await desk.tap("Notes"))["text"] == "Lost a boot\nFound a hat"
    await desk.fill("Lunacy", change="+2", reason="A shared kill")
    assert "Lunacy 3" in desk.text
    assert "now 3. The GM says: A shared kill" in world.dm_text(table.bob)

    await desk.tap("Remove")
    await desk.tap("Cancel")
    assert "removed you" not in world.dm_text(table.bob)
    await desk.tap("Remove")
    await desk.tap("Confirm removal")
    assert "removed you" in world.dm_text(table.bob)


async def test_questions_are_answered_from_their_dm_or_the_desk(table, world):
    for player, question in ((table.ann, "Is it raining?"), (table.bob, "Any berries?"), (table.cat, "thanks!")):
        await player.send_dm(question)
        await press(player, table.last_dm(player), "Ask the GM")
    desk = Desk(table, world.dms(table.gm)[-3])
    assert "Wren asks" in desk.text
    await desk.fill("Answer", text="Pouring.")
    assert "Is it raining?" in world.text(table.last_dm(table.ann))
    assert "Pouring." in world.text(table.last_dm(table.ann))

    await desk.tap("Questions (2)")
    await desk.fill("Answer", text="A few.")
    assert "thanks!" in desk.text
    await desk.tap("Dismiss")
    assert not any(label.startswith("Questions") for label in desk.labels)
    assert "A few." in await table.say(table.bob, "survival me")
    assert "You have yet to act" in await table.say(table.ann, "survival me")


async def test_the_game_is_handed_over_from_the_desk_in_the_server(table, world):
    heir = world.member("heir")
    by_dm = table.desk_by_dm()
    await by_dm.tap("Approve")
    await by_dm.tap("More")
    assert "Hand over" not in by_dm.labels
    assert "open this desk from the board" in by_dm.text

    desk = Desk(table, shown(await press(table.gm, table.board, "GM desk")))
    assert "is playing in this game" in world.text(await desk.fill("Hand over", gm=[table.ann]))
    await desk.fill("Hand over", gm=[heir])
    assert "heir is now the GM" in table.public_text
    assert "More" in labels(table.last_dm(heir))
    assert "Only this game's GM" in world.text(await by_dm.tap("Export"))


async def test_the_transcript_holds_the_whole_game(table, world, loaded_dice):
    await table.command("whisper", character="Wren", text="A whisper")
    await table.command("note", character="Wren", text="A note")
    loaded_dice.extend([5, 6])
    await table.roll("First line\nNarration: forged", players=["ann", "bob"])
    await table.command("narrate", character="Wren", text="A narration")
    await table.command("kill", character="Boris", killer="Wren", epitaph="An epitaph")
    await table.publish(scene="A scene")
    transcript = world.files(await table.gm.slash(table.channel, "gm export"))["transcript.txt"].decode()
    for expected in (
        "Wren, played by ann",
        "  GM's notes: A note",
        "  Action: First line\n    Narration: forged",
        "  Roll: 5 +3 Finesse −3 difficulty +1 Lunacy = 6, Moderate Success",
        "  Narration: A narration",
        "  Died: killed by Wren. An epitaph",
        "Cleo\n  Action: (none)",
        "Whisper (Wren)\n  A whisper",
        "Scene\n  A scene",
    ):
        assert expected in transcript


async def test_a_gm_whose_dms_are_closed_finds_everything_on_the_desk(table, world):
    world.env.inject_error(
        "POST", f"/channels/{table.gm.user.dm_channel.id}/messages", status=403, code=50007, times=None
    )
    world.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=1)
    await table.command("announce", text="Night falls.")
    post = await table.ann.send(table.channel, sheet())
    await table.bob.context_menu(table.channel, "Report posted sheet", post)

    desk = await table.open_desk()
    assert "Your DMs are closed" in desk.text
    await desk.tap("Questions (1)")
    assert post.jump_url in desk.text
    assert "reported" not in await table.say(table.ann, "survival me")
    await desk.tap("Dismiss")
    await desk.tap("Send again")
    assert "More" in desk.labels
    assert "Night falls." in table.public_text


async def test_handing_over_by_command_in_a_dm_says_where_to_do_it(table, world):
    assert "Use this in the server" in world.text(await table.gm.user.slash("gm handover", gm=world.admin.user))
    assert len(world.env.errors) <= 1  # simcord notes a command's failure even when it is handled
