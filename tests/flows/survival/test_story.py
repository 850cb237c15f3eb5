"""A story played from the desk, with no spreadsheet beside it."""

import io

from PIL import Image

from tests.flows.survival.table import Table, choice, fill, prefilled, press
from tests.flows.world import labels

SIX = {"ann": "Wren", "bob": "Boris", "cat": "Cleo", "dan": "Dara", "eve": "Edda", "fay": "Finn"}


async def play_turn(table, actions, stories=(), *, scene=None):
    """Have these players act, and run the turn as a GM would. Return the desk, which has counted the taps."""
    for player, action in actions.items():
        await table.players[player].send_dm(f"Action: {action}")
    desk = await table.open_desk()
    await desk.tap("Rule" if "Rule" in desk.labels else "Rule on these")
    desk.cards = {}
    for _ in actions:
        name = desk.title.split(" · ")[0]
        await desk.pick("Stats", "Finesse (")
        desk.cards[name] = desk.text
        await desk.pick("Difficulty", "−3")
    await desk.tap("Roll" if "Roll" in desk.labels else "Roll without them")
    desk.results = desk.text
    for name, fields in dict(stories).items():
        if not desk.title.startswith(name):
            await (desk.tap("Narrate each") if len(stories) == len(SIX) else open_result(desk, name))
        opened = await desk.tap("Narrate")
        await desk.submit(opened, **prefilled(opened) | fields)
    if scene:
        await desk.fill("Scene", text=scene)
    return desk


async def open_result(desk, name):
    if "All results" in desk.labels:
        await desk.tap("All results")
    await desk.pick("Open a result", name)


async def publish(desk):
    if "Publish" not in desk.labels:
        for label in ["All results", "Preview"]["All results" not in desk.labels :]:
            await desk.tap(label)
    await desk.tap("Publish")


async def test_a_trap_a_wound_spent_bullets_a_meeting_and_a_betrayal(world):
    table = await Table.create(world, premise="*No magic* after dark.", chronicle=True)
    assert "the GM may post a **chronicle**" in world.text(table.board)
    await table.start_with(**SIX)
    assert "*No magic* after dark." in world.text(await press(table.ann, table.last_dm(table.ann), "Premise"))

    # Turn 1: all six act, and all of the bookkeeping is done.
    places = ["The ford", "The ridge", "The ford", "The ridge", "The cave", "The cave"]
    stories = {
        name: {"text": f"{name} sets out.", "place": place} for name, place in zip(SIX.values(), places, strict=True)
    }
    stories["Wren"] |= {"conditions": "sprained ankle: finesse -2, 2 turns"}
    stories["Boris"] |= {"carrying": "a revolver with six bullets", "conditions": "feverish: secret"}
    desk = await play_turn(table, dict.fromkeys(SIX, "I explore"), stories, scene="Mist rises.")
    await desk.tap("Publish")
    assert (desk.taps, desk.forms) == (23, 7)
    result = world.text(table.last_dm(table.ann))
    assert (
        "**Place:** The ford\n🎒 **Carrying:** a hunting bow\n🩹 **Conditions:** sprained ankle (2 turns left)"
        in result
    )

    # Turn 2: a snare is set, and the wound counts by itself, in the odds too.
    await desk.tap("Situation")
    await desk.fill("Note a place", place="the ford", text="Cleo's snare", turns="2")
    await desk.tap("Back")
    shot = {"Boris": {"text": "You miss twice.", "carrying": "a revolver with four bullets"}}
    desk = await play_turn(table, {"ann": "I run", "bob": "I shoot at a crow", "cat": "I set a snare"}, shot)
    assert list(desk.cards) == ["Wren", "Cleo", "Boris"]  # those at one place come together
    for expected in ("here**\n• **Cleo**", "Cleo's snare", "Wren sets out.", "−3 A barbed-wire fence Fail 4/12"):
        assert expected in desk.cards["Wren"]
    assert "−3 A barbed-wire fence Fail 2/12" in desk.cards["Cleo"]
    assert "−5 difficulty" in desk.results
    await publish(desk)
    assert "four bullets" in await table.say(table.bob, "survival me")

    # Turn 3: two meet and talk, at no cost of a turn.
    await desk.tap("Situation")
    await desk.tap("Meetings")
    opened = await desk.tap("Open a meeting")
    await desk.submit(
        opened, who=[choice(opened, "who", name) for name in ("Wren", "Boris")], strangers="Boris as a tall man"
    )
    await fill(table.bob, table.last_dm(table.bob), "Say", text="Trust me. ||I lie.||")
    assert "a tall man says\nTrust me. ||I lie.||" in world.text(table.last_dm(table.ann))
    await table.ann.send_dm("Very well.")
    assert labels(table.last_dm(table.ann)) == ["Say", "Ask the GM", "Lock in"]
    await press(table.ann, table.last_dm(table.ann), "Say")
    assert "Very well." in await table.say(table.bob, "survival me")
    await desk.tap("Back")
    desk = await play_turn(table, {"ann": "I rest"}, {"Dara": {"text": "You fall.", "conditions": "HP: 5/10"}})
    assert "I did not understand “HP: 5/10”" in desk.text
    await desk.tap("Show as written")
    opened = await desk.tap("Narrate")
    assert prefilled(opened) | {"carrying": ""} == {
        "text": "You fall.",
        "place": "The ridge",
        "carrying": "",
        "conditions": "HP: 5/10",
        "secret": "",
    }
    await desk.submit(opened, **prefilled(opened) | {"secret": "infected"})
    await publish(desk)
    assert "**Conditions:** HP: 5/10\n" in world.text(table.last_dm(table.dan))

    # Turn 4: the wound has healed, and the snare is remembered.
    assert "sprained ankle has run out" in desk.text
    assert "⏰ **The ford**: “Cleo's snare”" in desk.text
    await desk.tap("Talk")
    assert "**Boris** to Wren, turn 3" in desk.text
    await desk.tap("Back")
    await table.roll("I walk on", ["eve"])
    for victim in ("Edda", "Finn"):
        await table.command("kill", character=victim, killer="Cleo")
    await table.publish()

    # Turns 5 and 6: the betrayal, and the end.
    await table.roll("I shoot her in the back", ["bob"])
    await table.command("kill", character="Wren", killer="Boris", epitaph="She trusted him.")
    await table.publish()
    assert "not in a meeting" in await table.say(table.bob, "survival say", text="Sorry")
    await table.roll("I wait", ["bob"])
    for victim in ("Cleo", "Dara"):
        await table.command("kill", character=victim)
    await table.publish()

    posts = len(table.channel.history())
    preview = await (await table.open_desk()).tap("Chronicle")
    assert len(table.channel.history()) == posts
    await press(table.gm, preview, "Post chronicle")
    files = world.files(table.channel.last_message)
    assert Image.open(io.BytesIO(files["lives.png"])).width == 720
    story = files["chronicle.txt"].decode()
    for told in (
        "Mist rises.",
        "What happens: You miss twice.",
        "Boris (as a tall man) says",
        "Wren is killed by Boris.",
    ):
        assert told in story
    assert "Cleo's snare" not in story
    assert "feverish" not in story
    assert "Posted already" in world.text(await table.gm.slash(table.channel, "gm story chronicle"))


async def test_the_command_hands_back_what_it_replaces_and_offers_each_unclear_line(world):
    table = await Table.create(world)
    await table.start_with(ann="Wren", bob="Boris")
    await table.command("story track", character="Wren", carrying="a lantern", conditions="limp -1", secret="cursed")
    typed = {"carrying": "rope", "conditions": "Dazed [2]; feverish (do not tell her)"}
    answer = await table.gm.slash(table.channel, "gm story track", character="Wren", **typed)
    assert "Carrying: a lantern\nConditions: limp: -1" in world.text(answer)
    await press(table.gm, answer.followups[-1].message, "Show as written: Dazed [2]")
    me = await table.say(table.ann, "survival me")
    assert "Dazed" in me
    assert not any(hidden in me for hidden in ("feverish", "cursed"))


async def test_a_long_action_stays_whole_in_the_narrate_form_of_a_game_without_conditions(world):
    table = await Table.create(world)
    await table.start_with(ann="Wren", bob="Boris")
    await table.roll("I climb and climb. " * 10 + "Then I jump.")
    desk = await table.open_desk()
    await desk.tap("Narrate each")
    assert "Then I jump." in str((await desk.tap("Narrate")).modal)
    await table.command("story track", character="Boris", conditions="limp")
    assert "secret" in prefilled(await desk.tap("Narrate"))
