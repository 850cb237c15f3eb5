"""Markers are planted in a game with no GM, whose host plays, and then all that each person could see is searched."""

import re

import pytest

from bot import dice
from bot.app.retention import ServerList, purge_removed_servers
from bot.survival.views.public import GameWentBack
from tests.flows.survival.table import press, sheet
from tests.flows.survival.test_inbox import deafen
from tests.flows.survival.test_secrecy import GM_COMMANDS, SHEET, everything_seen_by, marker, markers_in
from tests.flows.world import labels
from tests.services import stored
from tests.services.restores import restore


async def marked(lobby, world):
    """Four characters in three places, so two of them wake together."""
    for member in (world.admin, *map(world.member, ("ann", "bob", "cat"))):
        await lobby.seat(member, sheet(**{field: marker(field, member.name) for field in SHEET}))
    return await lobby.start()


async def test_a_player_learns_only_the_names_of_those_in_sight_and_the_host_no_more(lobby, world):
    party, onlooker = await marked(lobby, world), world.member("dan")
    places = {name: (await party.situation(member)).body.place for name, member in party.players.items()}
    for command, options in GM_COMMANDS.items():
        assert "no GM" in await party.say(world.admin, f"gm {command}", **options)
    assert "no GM" in await party.host("transfer", gm=onlooker)
    assert await world.admin.autocomplete(party.channel, "gm kill", "character", "") == []
    for name, member in party.players.items():
        offered = await member.autocomplete(party.channel, "survival choose", "target", "")
        company = {("name", other) for other in places if other != name and places[other] == places[name]}
        assert markers_in(str(offered)) == company
        await party.choose(member, "hide", words=marker("words", name))
    await world.rest_boards()

    assert markers_in(everything_seen_by(world, party, onlooker)) == set()
    for name, member in party.players.items():
        await party.say(member, "survival me")
        company = {("name", other) for other in places if places[other] == places[name]}
        own = {(field, name) for field in (*SHEET, "words")}
        assert markers_in(everything_seen_by(world, party, member)) == own | company
        assert not [dm.content for dm in world.dms(member) if markers_in(dm.content)]
        assert "difficulty" not in world.dm_text(member)

    await party.say(world.member("mod", admin=True), "survival-admin remove", player=party.cat)
    await world.wait(200)
    assert markers_in(everything_seen_by(world, party, onlooker)) == {(field, "cat") for field in (*SHEET, "words")}


async def test_forgetting_the_host_leaves_nothing_of_them_and_the_game_goes_on(lobby, world, db, runtime, clock):
    party, host = await marked(lobby, world), world.admin
    await party.choose(host, "search", words=marker("words", "admin"))
    await press(host, await host.slash(party.channel, "survival leave"), "Confirm leave")
    await press(host, await host.slash(party.channel, "forget-me"), "Forget me")
    await world.wait(200)

    everything = str(await stored.rows(db))
    assert "admin" not in {player for _, player in markers_in(everything + party.public_text)}
    assert str(host.id) not in everything
    assert "result for turn 1" in world.dm_text(party.ann)

    await purge_removed_servers(runtime, ServerList(set()))
    clock.advance(days=30)
    await purge_removed_servers(runtime, ServerList(set()))
    left = {table for table, rows in (await stored.rows(db)).items() if rows and "survival" in table}
    assert left == {"survival_inboxes"}


async def test_a_restore_renews_the_game_key_and_the_end_shows_both(duel, world):
    before = await duel.situation(duel.ann)
    notice = await restore(world.runtime, GameWentBack)
    await world.wait(1)
    assert await duel.situation(duel.ann) == before
    assert f"The game key is now committed to: {notice.game_commitment}" in duel.public_text
    await duel.host("remove", player=duel.bob)
    await duel.choose(duel.ann, "hide")
    _, new_key = re.search(r"The game key was (\w+), then (\w+)", duel.public_text).groups()
    assert dice.commitment(bytes.fromhex(new_key)) == notice.game_commitment


async def test_words_for_one_companion_do_not_reach_those_who_have_arrived_since(lobby, world):
    await marked(lobby, world)
    speaker, friend = (each for each in lobby.players.values() if "Say" in labels(lobby.last_dm(each)))
    strangers = [each for each in lobby.players.values() if each not in (speaker, friend)]
    place = (await lobby.situation(speaker)).body.place
    form = await press(speaker, lobby.last_dm(speaker), "Say")
    for member in lobby.players.values():
        await (lobby.choose(member, "go", target=place) if member in strangers else lobby.choose(member, "search"))
    assert len((await lobby.situation(speaker)).seen) > 1

    answer = await speaker.user.submit_modal(form, {"text": "Just between us two"})

    assert "nobody has heard it" in world.text(answer)
    assert not any("between us two" in world.dm_text(stranger) for stranger in strangers)


async def test_a_ghost_reads_no_more_than_the_channel_until_the_chronicle_is_out(lobby, world):
    await lobby.seat("spy", sheet("Spy"))
    party = await marked(lobby, world)
    spy, *living = party.players.values()
    await press(spy, await spy.slash(party.channel, "survival leave"), "Confirm leave")
    await world.wait(200)
    known = markers_in(everything_seen_by(world, party, spy))

    async def read_every_page():
        page = await spy.slash(party.channel, "survival watch")
        pages = [world.text(page)]
        for label in ("From the start", *["Next page"] * 3):
            pages += [world.text(await press(spy, page, label))] if label in labels(page) else []
        return "\n".join(pages)

    assert "**Spy**, played by spy" in await read_every_page()
    await party.say(spy, "survival say", text="Boo")
    for member in living:
        await party.choose(member, "trap", words=marker("words", member.name))
    pages = await read_every_page()
    assert "Boo" in pages
    assert not markers_in(pages)
    assert "📍" not in pages
    assert markers_in(everything_seen_by(world, party, spy)) == known

    await party.host("cancel")
    assert not markers_in(await read_every_page())
    await party.host("reopen")
    for member in living[1:]:
        await press(member, await member.slash(party.channel, "survival leave"), "Confirm leave")
    await party.choose(living[0], "hide")
    assert markers_in(await read_every_page()) >= {("words", member.name) for member in living}


@pytest.mark.parametrize(("die", "parts"), [(1, 1), (9, 2)], ids=["turned back", "sprang it"])
async def test_a_reveal_tells_of_no_trap_that_is_still_set(duel, world, load_dice, die, parts):
    trapped = (await duel.situation(duel.ann)).body.place
    load_dice({"Set a trap": 9, f"Go to the {trapped}": die})
    await duel.choose(duel.ann, "trap")
    await duel.choose(duel.bob, "search")
    await duel.choose(duel.ann, "search")
    await duel.choose(duel.bob, "go", target=trapped)
    assert (await duel.situation(duel.ann)).has_trap == (parts == 1)

    await press(duel.bob, await duel.bob.slash(duel.channel, "survival leave"), "Confirm leave")
    await duel.choose(duel.ann, "search")

    (boris,) = (each for each in duel.records() if each["sheet"]["name"] == "Boris")
    assert len(boris["turns"][1]["parts"]) == parts


async def test_talk_that_is_read_late_is_not_spoken_to_the_next_turns_company(lobby, world):
    await marked(lobby, world)
    speaker, _ = (each for each in lobby.players.values() if "Say" in labels(lobby.last_dm(each)))
    deafen(world)
    await speaker.send_dm("Say: Just between us two")
    await world.wait(1)
    for member in lobby.players.values():
        await lobby.choose(member, "search")
    await world.restart()
    assert [each for each in lobby.players.values() if "between us two" in world.dm_text(each)] == [speaker]
