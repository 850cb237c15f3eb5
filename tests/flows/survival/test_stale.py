"""Buttons and forms from a moment that has passed, and games that have."""

import pytest

from bot.survival.rules.drafts import version
from cogs.framework.controls import option
from tests.flows.survival.table import Table, fill, prefilled, press, sheet


async def test_agreeing_to_leave_a_lobby_is_not_agreeing_to_die(lobby, world):
    ann = await lobby.seat("ann", sheet("Wren"))
    asked = await ann.slash(lobby.channel, "survival leave")
    await lobby.command("approve", character="Wren")
    await lobby.start_with(bob="Boris")
    assert "meant for the lobby" in world.text(await press(ann, asked, "Confirm leave"))
    assert "You have yet to act" in await lobby.say(ann, "survival me")


async def test_a_start_confirmed_after_the_lobby_changed_drops_nobody(lobby):
    for player in ("ann", "bob", "cat"):
        await lobby.seat(player, sheet(player.title() * 2))
        await lobby.command("approve", character=player)
    desk = await lobby.open_desk()
    await desk.tap("Start game")
    await lobby.cat.send_dm(sheet("Cleo"))
    await desk.tap("Confirm start")
    assert "The lobby has changed" in desk.text
    assert "The game begins" not in lobby.public_text


async def test_a_player_who_loses_their_seat_gets_back_what_they_typed(lobby, world):
    cat = await lobby.seat("cat")
    form = {"name": "Cleo", "age": "9", "description": "An hour of writing", "gift": "rope", "stats": "Strength: 6"}
    await fill(cat, world.dms(cat)[0], "Fill in sheet", **form)
    await lobby.start_with(ann="Wren", bob="Boris")
    assert "Description: An hour of writing" in world.text(lobby.last_dm(cat))


async def test_magic_picked_from_a_card_drawn_before_the_lunacy_went_is_refused(table):
    await table.all_act()
    desk = table.desk_by_dm()
    await desk.tap("Rule")
    await table.command("lunacy", character="Wren", change=-1, reason="Sleep")
    await desk.pick("Stats", "Magic")
    assert "has no magic" in desk.text
    assert "Magic (" not in (await table.open_desk()).text


async def test_same_as_last_turn_does_not_replace_a_ruling_made_since(table):
    await table.roll()
    await table.publish()
    await table.all_act()
    desk = table.desk_by_dm()
    await desk.tap("Rule")
    await table.command("rule", character="Wren", stats="charisma", difficulty=7)
    await desk.tap("Same as last turn")
    assert "Charisma, difficulty +7" in desk.text


async def test_a_notes_form_does_not_erase_a_line_added_since(table, world):
    desk = await table.open_desk()
    await desk.tap("More")
    assert (await desk.tap("Whisper")).modal["custom_id"] != (await desk.tap("Whisper")).modal["custom_id"]
    await desk.pick("Open a character", "Wren")
    opened = await desk.tap("Notes")
    await table.command("note", character="Wren", text="Has a limp")
    assert "Lost a boot" in world.text(await desk.submit(opened, text="Lost a boot"))
    assert prefilled(await desk.tap("Notes"))["text"] == "Has a limp"


async def test_adding_an_epitaph_keeps_the_killer(table):
    await table.roll()
    await table.command("kill", character="Boris", killer="Wren")
    assert "killed by **Wren**" in await table.command("kill", character="Boris (bob)", epitaph="Alas")


async def test_a_new_lobby_does_not_hide_the_finished_game(table, world):
    await table.roll()
    for victim in ("Boris", "Cleo"):
        await table.command("kill", character=victim)
    await table.publish()
    await Table.create(world, "Another", gm=world.member("next"))
    assert "The record of **Boris**" in await table.say(world.admin, "survival record", player=table.bob)
    assert "You rolled" in await table.say(table.ann, "survival me")
    assert "Wren, played by ann" in await table.command("export", game="the pines")
    assert "You have a seat in **Another**" in await table.say(table.ann, "survival join")


@pytest.mark.parametrize(
    ("module", "button", "box"), [("turns.narrating", "Narrate", "text"), ("story.keeping", "State", "carrying")]
)
async def test_a_form_of_an_earlier_release_hands_its_text_back_and_changes_nothing(
    table, world, monkeypatch, module, button, box
):
    desk = await table.open_desk()
    await desk.tap("More")
    await desk.pick("Open a character", "Wren")
    before = prefilled(await desk.tap(button))
    with monkeypatch.context() as earlier:  # releases 1.1 and 1.2 made the version from one value more
        earlier.setattr(f"cogs.survival.{module}.version", lambda *shown: version(*shown, ""))
        opened = await desk.tap(button)
    answer = world.text(await desk.submit(opened, **{box: "An hour of writing", "place": "The ford"}))
    assert "Open the form again" in answer
    assert "An hour of writing" in answer
    assert "The ford" in answer
    assert prefilled(await desk.tap(button)) == before


async def test_an_option_that_the_menu_of_difficulties_no_longer_has_rules_nothing(table, monkeypatch):
    await table.all_act()
    desk = table.desk_by_dm()
    with monkeypatch.context() as earlier:
        earlier.setattr("cogs.survival.turns.choices.difficulty_options", lambda *_: [option("Other", "other")])
        await desk.tap("Rule")
        await desk.pick("Stats", "Finesse")
    await desk.pick("Difficulty", "Other")
    assert "no longer in use" in desk.text
    assert "Type a ruling" in desk.labels
