"""What a player types is kept, and a line or two puts it right."""

import pytest

from tests.flows.survival.table import Table, prefilled, press, sheet
from tests.flows.world import labels

OVER_BUDGET = sheet(strength=2)


@pytest.mark.parametrize(
    ("refused", "line"),
    [
        (OVER_BUDGET, "Strength: -2"),
        (OVER_BUDGET, "str -2"),
        (sheet(strength="high", lunacy="?"), "Strength: -2, Lunacy: 1"),
        (sheet().replace("Finesse: 3", "Finesse - 3"), "Finesse: 3"),
        (sheet().replace("Lunacy: 1", ""), "**Lunacy:** 1"),
        (sheet(gift=""), "Gift: a hunting bow"),
        (sheet(age="3" * 41), "Age: 31"),
    ],
    ids=lambda text: text[:25].split("\n")[0],
)
async def test_one_line_mends_a_refused_sheet(lobby, refused, line):
    ann = await lobby.seat("ann", refused)
    assert "gone to the GM" in await lobby.dm(ann, line)
    assert "same sheet already" in await lobby.dm(ann, sheet())


async def test_a_line_that_does_not_mend_it_loses_nothing_and_invents_nothing(lobby):
    ann = await lobby.seat("ann", "Name: Wren\nAge: 31\nDescription: A quiet courier.")
    assert "Strength is missing" in await lobby.dm(ann, "Gift: a hunting bow")
    await lobby.dm(ann, "Strength: 2, Finesse: 3, Intellect: 0, Charisma: -4, Lunacy: 1")
    assert "Strength is 9, but must be" in await lobby.dm(ann, "Strength: 9")
    form = prefilled(await press(ann, lobby.last_dm(ann), "Fill in sheet"))
    assert (form["gift"], form["stats"]) == (
        "a hunting bow",
        "Strength: 9?\nFinesse: 3\nIntellect: 0\nCharisma: -4\nLunacy: 1",
    )


async def test_one_line_mends_a_sheet_that_the_gm_returned(lobby):
    ann = await lobby.seat("ann", sheet(gift="a tank"))
    await lobby.command("return", character="ann", reason="No tanks")
    assert "Is this for the GM?" in await lobby.dm(ann, "Gift: is a bow allowed?")
    await lobby.dm(ann, "Gift: a hunting bow")
    assert "same sheet already" in await lobby.dm(ann, sheet())


@pytest.mark.parametrize("mended_first", [False, True])
async def test_a_sheet_that_is_refused_before_join_is_kept(lobby, world, mended_first):
    ann = world.member("ann")
    assert "I have kept it" in await lobby.dm(ann, OVER_BUDGET)
    if mended_first:
        await ann.send_dm("Strength: -2")
    await lobby.seat(ann)
    if not mended_first:
        assert "over budget" in world.text(lobby.last_dm(ann))
        await ann.send_dm("Strength: -2")
    assert "same sheet already" in await lobby.dm(ann, sheet())


async def test_a_latecomer_is_offered_the_waiting_list_of_their_own_servers_game_only(world):
    table = await (await Table.create(world)).start_with(ann="Wren", bob="Boris")
    late, stranger = world.member("late"), world.env.create_user("stranger")
    await late.send_dm(sheet())
    opened = await press(late, table.last_dm(late), labels(table.last_dm(late))[0])
    assert "number 1" in world.text(await late.user.click(opened.response.message, label="Join the waiting list"))

    await stranger.send_dm(sheet())
    assert labels(stranger.dm_channel.last_message) == []
    await world.rest_boards()
    assert "Rules" in labels(table.board)


async def test_a_dm_that_starts_with_say_is_spoken_without_its_label(world):
    table = await (await Table.create(world)).start_with(ann="Wren", bob="Boris")
    assert "not in a meeting" in await table.dm(table.ann, "Say: hello?")
    await table.command("story meet", characters="Wren, Boris")
    for typed in ("Say: Hold on.", "**say:** Hold on.", "*Say：Hold on.*"):
        assert "You said that to Boris" in await table.dm(table.ann, typed)
        assert "Wren says\nHold on." in world.text(table.last_dm(table.bob))
    assert "You have yet to act" in await table.say(table.ann, "survival me")


async def test_a_former_players_buttons_say_that_the_seat_has_changed_hands(world):
    table = await (await Table.create(world)).start_with(ann="Wren", bob="Boris")
    first_turn, sub = table.last_dm(table.ann), world.member("sub")
    await table.command("fix substitute", character="Wren", player=sub)
    await press(sub, table.last_dm(sub), "Take over")
    for label in labels(first_turn):
        assert "changed hands" in world.text(await press(table.ann, first_turn, label))
