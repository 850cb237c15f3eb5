"""The demo's own server and the players that it scripts, without a browser."""

import asyncio

import aiohttp
import pytest

from bot.demo import clock, forest, race, story
from bot.demo.camp import open_camp
from bot.demo.visit import visit
from bot.survival.rules.progress import Phase


async def test_the_bar_obeys_only_the_page_at_the_printed_address():
    async with visit() as window, aiohttp.ClientSession() as http:
        address, secret = window.url.split("#")
        ours = {"X-Simcord-Capability": secret}

        async def move(headers, who="Gwen"):
            async with http.post(f"{address}bar/move", params={"who": who, "where": "DMs"}, headers=headers) as reply:
                return reply.status

        assert address.startswith("http://127.0.0.1:")
        assert await move({}) == await move(ours | {"Origin": "https://example.com"}) == 401
        assert await move(ours, who="Nobody") == 400
        assert window.bar()["who"] == "Ivo"
        for path in ("skip", "menu", "command"):
            async with http.post(f"{address}bar/{path}") as reply:
                assert reply.status == 401
        with pytest.raises(KeyError):
            await window.use_menu("Report posted sheet", 1)
        assert await move(ours) == 200
        assert window.bar()["menu"] == []
        assert window.bar()["who"] == "Gwen"

        *_, acted = await asyncio.gather(window.move("Ivo", "DMs"), window.let_others_play(), window.let_others_play())
        assert "The others have acted" in acted


async def test_loading_earlier_messages_keeps_the_newest():
    async with visit() as window, aiohttp.ClientSession() as http:
        address, secret = window.url.split("#")
        for number in range(60):
            await window.viewers[0].send(window.channel, f"Line {number}.")
        await window.refresh()
        http.headers["X-Simcord-Capability"] = secret
        page = await (await http.post(f"{address}api/pages", json={})).json()
        http.headers["X-Simcord-Context"] = page["context"]["id"]
        load_earlier = {"kind": "history", "direction": "older", "sequence": 1, "request_id": "1"}
        versions = {"protocol_version": 3, "generation": page["context"]["generation"]}
        versions |= {"bot_generation": page["botGeneration"], "published_revision": page["publishedRevision"]}
        await http.post(f"{address}api/action", json=load_earlier | versions)
        after = await (await http.get(f"{address}api/state")).json()
        assert (len(page["timeline"]), len(after["timeline"])) == (50, 61)


@pytest.fixture
async def camp():
    async with open_camp() as camp:
        yield camp


async def seat(camp, *players):
    lobby = await forest.open_lobby(camp)
    for player in players:
        await forest.join(camp, lobby, player)


async def test_the_others_finish_a_game_that_the_visitor_only_watches(camp):
    await seat(camp, "Ivo", "Juno", "Kit", "Lark")
    notes = [await forest.others_play(camp, camp.admin) for _ in range(7)]
    assert notes[4].startswith("Everyone was busy, so Gwen let time pass.")
    assert notes[5] == "Gwen published turn 9. The game is over: see #forest."
    assert notes[6] == forest.OVER
    story_told = camp.download(camp.forest.last_message, "chronicle.txt").decode()
    assert [story_told.count(story.TALK[player]) for player in story.PLAYERS] == [1, 1, 0, 0]


async def test_the_others_never_start_without_the_visitor_or_do_the_visitors_job(camp):
    await seat(camp, "Ivo", "Juno")
    await camp.command(camp.admin, camp.forest, "survival join")
    assert "waiting for your sheet" in await forest.others_play(camp, camp.admin)
    assert "Approve their sheets" in await forest.others_play(camp, camp.gm)
    assert (await forest.Game(camp, camp.gm).look()).phase is Phase.LOBBY


async def test_the_others_follow_a_new_game_with_another_gm_and_other_sheets(camp):
    await seat(camp, "Ivo", "Juno")
    await camp.command(camp.admin, camp.forest, "survival-admin cancel")
    await camp.command(camp.admin, camp.forest, "survival-admin create", name="Again")
    assert "needs two sheets" in await forest.others_play(camp, camp.gm)
    for player in ("Gwen", "Kit"):
        await camp.command(camp.people[player], camp.forest, "survival join")
        await camp.dm(camp.people[player], story.PARTS["Juno"].sheet.replace("Boris", f"Old {player}"))
    assert "Ada started" in await forest.others_play(camp, None)
    assert "Ada published turn 1" in await forest.others_play(camp, None)


async def test_skipping_ahead_stops_at_each_reminder_and_deadline_in_order(camp):
    start = camp.env.now()
    assert await clock.skip_ahead(camp) == clock.NOTHING_DUE
    assert camp.env.now() == start

    await race.open_event(camp)
    await race.start(camp, *story.VISITORS_RUN)
    await seat(camp, "Ivo", "Juno")
    await forest.others_play(camp, None)
    hours, written_to = [], []
    for _ in range(4):
        places = {"Ivo": camp.people["Ivo"].user.dm_channel, "Gwen": camp.gm.user.dm_channel, "race": camp.race}
        before = {name: place.last_message.id for name, place in places.items()}
        await clock.skip_ahead(camp)
        hours.append(round((camp.env.now() - start).total_seconds() / 3600))
        written_to.append([name for name, place in places.items() if place.last_message.id != before[name]])
    assert hours == [18, 24, 13 * 24, 14 * 24]
    assert written_to == [["Ivo"], ["Gwen"], ["race"], ["race"]]

    await camp.command(camp.admin, camp.forest, "survival-admin cancel")
    assert "16 January, 00:00 UTC: the cancelled game can no longer be reopened" in await clock.skip_ahead(camp)
    assert await clock.skip_ahead(camp) == clock.NOTHING_DUE
