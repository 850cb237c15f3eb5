"""Slips put right from the desk, and a desk that does what it showed."""

import io

from PIL import Image

from tests.flows.survival.table import Desk, choice, fill, prefilled, press, sheet
from tests.flows.world import labels


async def test_each_correction_from_the_desk(table, world):
    await table.all_act(players=["ann", "bob"])
    desk = await table.open_desk()
    await desk.tap("Rule on these")
    await desk.tap("Options")
    await desk.fill("Give back", reason="One act, please")
    assert "One act, please" in world.text(table.last_dm(table.ann))
    await fill(table.ann, table.last_dm(table.ann), "Act", action="I leap and cast")

    await table.command("story track", character="Wren", conditions="limp: -2")
    await desk.tap("Refresh")
    await desk.pick("Open an action", "Wren")
    await desk.fill("Type a ruling", stats=["finesse"], difficulty="-10", label="")
    await desk.tap("Options")
    await desk.tap("No roll")
    await desk.pick("Change a ruling", "Wren")
    for label in ("the spark", "the shout"):
        await desk.fill("Add part", stats=["none"], difficulty="0", label=label)
    assert "Part 1: Finesse" in desk.text
    for label in ("Options", "Remove part 2", "Options"):
        await desk.tap(label)
    assert prefilled(await desk.tap("Edit part 2"))["label"] == "the shout"
    await desk.pick("Leave a condition out", "Leave out limp")
    assert "with limp" not in desk.text

    for label in ("All actions", "More"):
        await desk.tap(label)
    await desk.pick("Open a character", "Cleo")
    await desk.fill("Roll for them", stats=["finesse"], difficulty="-2", label="the dodge")
    await table.command("kill", character="Cleo", killer="Wren")
    await desk.tap("Next")
    assert "Dies when you publish" in desk.text
    await desk.tap("Roll")  # Cleo sent no action, but the GM rolls for her, so nobody is left out
    await table.publish()
    assert "No die was rolled" in world.text(table.last_dm(table.bob))
    assert "the GM rolled" in world.text(table.last_dm(table.cat))
    reveal = next(message for message in table.channel.history() if "is revealed" in message.content)
    assert "nobody chose or changed" in world.text(await press(world.admin, reveal, "Check the dice"))

    desk = await table.open_desk()
    assert "Go on without them" not in desk.labels
    for name, label, fields in (
        ("Wren", "Amend part 1", {"stats": ["finesse"], "difficulty": "+10", "label": "", "reason": "A slip"}),
        ("Boris", "Amend narration", {"text": "Click.", "reason": "I forgot"}),
        ("Cleo", "Revive", {"reason": "Wrong one"}),
    ):
        await desk.tap("More")
        await desk.pick("Open a character", name)
        await desk.tap("Correct")
        await desk.fill(label, **fields)
        assert fields["reason"] in world.dm_text(table.players[{"Wren": "ann", "Boris": "bob", "Cleo": "cat"}[name]])
        desk = Desk(table, desk.message)
        while "More" not in desk.labels:
            await desk.tap("Back")
    assert "revived the character of **cat**" in table.public_text
    assert "nobody chose or changed" in world.text(await press(world.admin, reveal, "Check the dice"))


async def test_a_substitute_is_picked_from_the_waiting_list(table, world):
    dan = world.member("dan")
    await press(dan, await dan.slash(table.channel, "survival join"), "Join the waiting list")
    desk = await table.open_desk()
    await desk.tap("More")
    await desk.pick("Open a character", "Boris")
    opened = await desk.tap("Substitute")
    await desk.submit(opened, waiting=[choice(opened, "waiting", "dan")])
    assert "Boris" not in world.dm_text(dan)
    old_act = table.last_dm(table.bob)
    assert "Boris" in world.text(await press(dan, table.last_dm(dan), "Take over"))
    assert "dan takes over from bob" in table.public_text
    assert "Locked in" in await table.dm(dan, "Action: I wake")
    assert "changed hands" in world.text(await press(table.bob, old_act, "My character"))


async def test_a_desk_that_came_by_dm_stays_on_what_it_showed(lobby):
    await lobby.seat("ann", sheet("Wren"))
    await (await lobby.open_desk()).tap("Review sheets")
    await lobby.seat("bob", sheet("Odile"))
    desk = lobby.desk_by_dm()
    await desk.tap("Void")
    await desk.tap("Cancel")
    assert desk.title.startswith("Odile")


async def test_a_newer_draft_is_not_overwritten_without_a_word(table, world):
    await table.roll()
    desk = await table.open_desk()
    scene_form = await desk.tap("Scene")
    await desk.tap("Narrate each")
    narration_form = await desk.tap("Narrate")
    await table.command("narrate", character="Wren", text="Newer narration")
    assert "Older narration" in world.text(await desk.submit(narration_form, text="Older narration"))
    await desk.submit(scene_form, text="Drafted scene")
    assert "Drafted scene" in await table.command("publish", scene="Typed scene")
    assert "Newer narration" in world.dm_text(table.ann)


async def test_the_board_says_when_it_waits_for_the_gm_and_the_desk_shows_a_pause(table, world):
    await table.all_act()
    await table.command("deadline", pause=True)
    await world.rest_boards()
    assert "Waiting for the GM" in world.text(table.board)
    assert "paused" in (await table.open_desk()).text


async def test_a_whisper_can_carry_a_picture_and_be_replied_to(table, world):
    file = io.BytesIO()
    Image.new("RGB", (2000, 1000), "green").save(file, "JPEG")
    desk = await table.open_desk()
    await desk.tap("More")
    opened = await desk.tap("Whisper")
    await desk.submit(opened, to=[choice(opened, "to", "Wren")], text="A *map*", picture=[("map.jpg", file.getvalue())])
    whisper = table.last_dm(table.ann)
    assert Image.open(io.BytesIO(world.files(whisper)["picture.png"])).size == (1280, 640)
    assert labels(whisper) == ["Reply"]
    await fill(table.ann, whisper, "Reply", text="Which way is north?")
    assert "Wren replies\nTo “A *map*”" in world.text(table.last_dm(table.gm))
    assert "See a picture again" in await table.say(table.ann, "survival me")

    refused = await desk.fill("Announce", text="Look!", picture=[("map.png", b"not a picture")])
    assert "not a picture that I can read" in world.text(refused)
    assert "Look!" in world.text(refused)
