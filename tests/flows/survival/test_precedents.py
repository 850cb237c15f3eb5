"""Less work in a turn: earlier rulings, the ladder, and what the others are doing."""

from bot.survival.views.public import GameWentBack
from tests.flows.survival.table import Table, prefilled, press
from tests.flows.survival.test_story import SIX
from tests.services.restores import restore

FIRST = {
    "I sneak along the river bank": ("finesse", -2),
    "I search the cabin for something to eat": ("charisma", 2),
    "I build a snare on the deer path": ("intellect", -1),
    "I climb the tallest pine": ("strength+finesse", -3),
    "I walk north": ("none", 10),
    "I hide in the ferns": ("finesse", 1),
}
SECOND = {
    "Climbing onto the cabin roof to look around": "Str & Fin −3",
    "Boris keeps walking north, following the stream.": "No stat +10",
    "i hide behind the woodpile and wait": "Finesse +1",
    "I carefully search the cave": "Charisma +2",
    "*Sneaks up on whoever lit that fire*": "Finesse −2",
    "I shout for help": None,
}


def offers(desk):
    return [label for label in desk.labels if " · " in label]


async def test_a_six_player_turn_with_its_bookkeeping_takes_18_taps(lobby):
    table = await lobby.start_with(**SIX)
    for player, (action, (stats, difficulty)) in zip(SIX, FIRST.items(), strict=True):
        await table.all_act(action, [player])
        await table.command("rule", character=player, stats=stats, difficulty=difficulty)
    await table.command("roll")
    await table.publish()
    for player, action in zip(SIX, SECOND, strict=True):
        await table.all_act(action, [player])

    desk = table.desk_by_dm()
    await desk.tap("Rule")
    for ruling in SECOND.values():
        if ruling:
            await desk.tap(next(label for label in offers(desk) if label.startswith(f"{ruling} · I ")))
        else:
            assert not offers(desk)
            await desk.pick("Stats", "Charisma (")
            await desk.pick("Difficulty", "0 A fair test")
    assert "Strength & Finesse, difficulty −3" in desk.text
    await desk.tap("Roll")
    await desk.tap("Narrate each")
    for name in SIX.values():
        opened = await desk.tap("Narrate")
        state = {"place": "The ford", "carrying": "a rope", "conditions": "soaked: -1, 2 turns"}
        await desk.submit(opened, **prefilled(opened) | state | {"text": f"{name} goes on."})
    await desk.fill("Scene", text="Mist rises.")
    await desk.tap("Publish")

    assert (desk.taps, desk.forms) == (18, 7)
    assert "Finn goes on." in table.world.text(table.last_dm(table.fay))


async def test_a_precedent_brings_no_label_and_is_gone_once_its_player_is_forgotten(table, world):
    await table.all_act("I leap the gorge", ["cat"])
    await table.command("rule", character="cat", stats="finesse", difficulty=-8, label="Cleo's secret")
    await table.all_act("I leap the brook", ["ann", "bob"])
    desk = await table.open_desk()
    await desk.pick("Open an action", "Wren")
    await desk.tap("Finesse −8 · I leap the gorge")
    assert "Finesse, difficulty −8" in desk.text
    assert "secret" not in desk.text
    await table.command("rule", character="ann", stats="none", difficulty=5)
    desk = await table.open_desk()

    await press(table.cat, await table.cat.slash(table.channel, "survival leave"), "Confirm leave")
    asked = await table.cat.slash(table.channel, "forget-me")
    await press(table.cat, asked, asked.response.message.components[0].children[0].label)
    await desk.tap("Finesse −8 · I leap the gorge")
    assert "nothing was ruled" in desk.text
    assert offers(desk) == ["No stat +5 · I leap the brook"]


async def test_a_card_shows_what_the_others_at_that_place_do_even_when_it_runs_to_two_pages(table):
    for name, place in {"Wren": "The ford", "Boris": "The ford", "Cleo": "The ridge"}.items():
        await table.command("story track", character=name, place=place)
    await table.all_act("I strike at Wren", ["bob"])
    await table.all_act("I hum", ["cat"])
    await table.command("rule", character="bob", stats="strength", difficulty=3)
    await table.all_act("I strike back. " * 60, ["ann"])
    desk = await table.open_desk()
    await desk.pick("Open an action", "Wren")
    assert "**Boris**: “I strike at Wren” · ⚖️ Strength +3" in desk.text
    assert "I hum" not in desk.text
    await table.command("note", character="Wren", text="A note. " * 240)
    await table.command("story world", place="The ford", text="Deep. " * 300)
    desk = await table.open_desk()
    assert offers(desk)
    await desk.tap("Next page")
    assert "Page 2 of 2" in desk.text


async def test_a_precedent_can_be_followed_in_a_game_that_began_after_a_restore(world):
    await restore(world.runtime, GameWentBack)
    table = await (await Table.create(world)).start_with(ann="Wren", bob="Boris")
    await table.all_act("I leap the gorge")
    await table.command("rule", character="bob", stats="finesse", difficulty=-8)
    desk = await table.open_desk()
    await desk.pick("Open an action", "Wren")
    await desk.tap("Finesse −8 · I leap the gorge")
    assert "**Wren**\n⚖️ Finesse, difficulty −8" in desk.text
