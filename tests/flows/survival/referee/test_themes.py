"""Games in other themes than the forest, and a server's own theme."""

import asyncio
import re
from datetime import timedelta
from random import Random

from bot.app.retention import ServerList, purge_removed_servers
from bot.storage import backups
from bot.storage.database import Database, sqlite_url
from bot.storage.runtime import Runtime
from bot.survival import themes
from bot.survival.rules import record
from bot.survival.rules.referee.forest import PLACES
from bot.survival.storage import stored_themes
from bot.survival.usecases.referee import theming
from bot.survival.views.public import Heading
from cogs.framework import long_text
from tests.flows.survival.referee.party import Party
from tests.flows.survival.referee.staging import stage
from tests.flows.survival.table import press
from tests.flows.world import labels, shown
from tests.services import stored
from tests.services.statements import recorded

SHIP = {place for place in PLACES if themes.whole("liner").places[place]["name"] != place}
OF_THE_FOREST = re.compile("|".join([r"(?i:forest|\bfire\b|\bburn|\btrees?\b)", "🌲", "🔥", "🌿", *SHIP]))
SHIFTED = dict(zip(PLACES, (*PLACES[1:], PLACES[0]), strict=True))


def station(name="Station Nine", places=None):
    named = places or {place: f"Deck {number}" for number, place in enumerate(PLACES)}
    rows = "\n".join(f'"{place}" = "{new}"' for place, new in named.items())
    return f'name = "{name}"\npremise = "You wake on {name}."\nfire = "the vacuum"\n[places]\n{rows}'


async def upload(world, text):
    return await world.admin.slash(world.channel, "survival-admin theme", file=("theme.toml", text.encode()))


async def present(world):
    return await world.admin.slash(world.channel, "survival-admin theme")


async def duel_in(world, **options):
    party = await Party.open(world, **options)
    await party.build("ann", "Wren")
    await party.build("bob", "Boris")
    return await party.start()


def apart(work):
    """Run a test's own look at a game in another task, so that the theme which it puts in use cannot reach the bot."""
    return asyncio.create_task(work)


def everything_read(party, *answers):
    """All but `record.json`, which stays English."""
    world, dms = party.world, [dm for member in party.players.values() for dm in party.world.dms(member)]
    return "\n".join(
        world.text(message).replace(world.files(message).get("record.json", b"\0").decode(), "")
        for message in [*party.channel.history(), *dms, *answers]
    )


async def test_a_whole_game_on_the_liner_has_no_word_of_the_forest(world, monkeypatch):
    party, luck = await duel_in(world, theme="the sinking LINER", turns=9), Random(1)
    ann, bob = party.ann, party.bob
    rules = await press(ann, party.board, "Rules")
    answers = [rules, await press(ann, await press(ann, rules, "Rules with a GM"), "Rules with no GM")]
    answers += [await ann.user.slash("survival rules"), await press(ann, party.moves(ann), "Explain")]
    said = [str(await ann.autocomplete(party.channel, "survival choose", "target", ""))]
    monkeypatch.setattr(long_text, "MOST_COST_AT_ONCE", 0)  # so that a worker process lays out a character's page
    said.append(await party.say(ann, "survival me"))
    while not party.is_over:
        now = await apart(party.situation(ann))
        said += [await party.choose(ann, "go", target=each.name) for each in now.landmarks if each.is_burning(now.turn)]
        ways = [each.name for each in now.landmarks if not each.burns_on and each.name != now.body.place]
        if ways:
            typed = themes.whole("liner").places[luck.choice(ways)]["the"]
            said.append(await party.choose(ann, "go", target=typed, words="Run"))
            assert "Locked in" in said[-1]
        else:
            said.append(await party.choose(ann, "search"))
        if now.turn == 1:
            doomed = next(each.name for each in now.landmarks if each.burns_on)
            await apart(stage(party, bob={"place": doomed}))
        await party.choose(bob, "search")
    said += [await party.say(bob, "survival me"), await party.say(bob, "survival watch")]

    every = "\n".join([everything_read(party, *answers), *said])
    assert OF_THE_FOREST.findall(every) == []
    for words in ("drowned **Boris**, played by bob", "🌊 **This place is flooding", "🌊 Floods", "The chronicle of"):
        assert words in every
    assert all("**A flood takes the places" in world.text(each) for each in answers[:3])
    assert "so there is nowhere to go" in every
    for each in party.records():
        record.verify(record.Record.model_validate(each))
    assert {turn["action"] for each in party.records() for turn in each["turns"]} & {
        f"Go to the {p}: Run" for p in SHIP
    }


async def test_a_game_keeps_its_theme_through_uploads_a_restart_and_again(world, db):
    assert "is now **Station Nine (this server's own)**" in world.text(await upload(world, station()))
    party = await duel_in(world)
    for name in ("Second", "Third", "Fourth"):
        await upload(world, station(name))
    await party.host("remove", player=party.bob)
    await press(world.admin, await present(world), "Go back to the forest")
    stored_themes._loaded.clear()
    await world.restart()
    await party.choose(party.ann, "search")
    over = next(post for post in party.channel.history() if "Again" in labels(post))
    again = await press(world.admin, over, "Again")

    every = everything_read(party)
    assert set(OF_THE_FOREST.findall(every)) <= {"🌲", "tree", "trees"}  # its mark and most of its lines are left out
    assert "The vacuum reaches the Deck" in every
    assert "You wake on Station Nine." in world.text(again)
    kept = [themes.whole(row.source).name for row in (await stored.rows(db))["survival_themes"]]
    assert sorted(kept) == ["Fourth", "Station Nine"]


async def test_a_notice_loads_its_theme_once(world, db):
    await upload(world, station())
    await Party.open(world)
    (game,) = (await stored.rows(db))["survival_games"]
    heading = Heading(game.id, "", "", 0, theme=game.theme)
    stored_themes._loaded.clear()
    await theming.use_theme_of(world.runtime, heading)
    assert themes.in_use().name == "Station Nine"
    statements = recorded(db.reader, db.writer)
    await theming.use_theme_of(world.runtime, heading)
    assert not statements


async def test_a_host_picks_among_the_shipped_themes_and_the_servers_own(world):
    async def opened(**options):
        text = world.text(await world.admin.slash(world.channel, "survival-admin auto", name="A", **options))
        await world.admin.slash(world.channel, "survival-admin cancel")
        return text

    assert "There is no such theme here. Pick The Forest or The Sinking Liner." in await opened(theme="server")
    assert "You wake in a forest" in await opened()
    await upload(world, station("The Forest"))
    offered = await world.admin.autocomplete(world.channel, "survival-admin auto", "theme", "")
    assert [each["value"] for each in offered] == ["server", "forest", "liner"]
    for offer, premise in zip(offered, ("on The Forest", "in a forest", "aboard"), strict=True):
        for typed in (offer["value"].upper(), offer["name"].lower()):
            assert f"You wake {premise}" in await opened(theme=typed)
    assert "You wake on The Forest" in await opened()
    assert "You wake in a forest" in world.text(
        await world.admin.slash(world.channel, "survival-admin create", name="B")
    )


async def test_a_bad_file_changes_nothing_and_a_change_can_be_undone(world, db):
    plain = await present(world)
    assert labels(shown(plain)) == []
    assert "has already" in world.text(await upload(world, world.files(plain)["theme.toml"].decode()))
    first, second = await upload(world, station()), await upload(world, station("Second"))
    before = await stored.rows(db)
    assert "At lines.hid" in world.text(await upload(world, 'name = "Bad"\nlines.hid = "{b}"'))
    assert "256 KB at most" in world.text(await upload(world, "#" * 300_000))
    assert "has changed since" in world.text(await press(world.admin, first, "Undo"))
    assert await stored.rows(db) == before

    assert "is now **Station Nine (this server's own)**" in world.text(await press(world.admin, second, "Undo"))
    assert b'name = "Station Nine"' in world.files(await present(world))["theme.toml"]


async def test_a_suggested_place_is_the_one_meant_though_another_has_its_name_as_an_id(world):
    await upload(world, station(places=SHIFTED))
    party = await duel_in(world)
    there, *_ = await party.ann.autocomplete(party.channel, "survival choose", "target", "·")
    name = there["name"].partition(" · ")[0]
    assert f"Go to the {name}" in await party.choose(party.ann, "go", target=there["value"])


async def test_a_themes_text_stays_text(world):
    trick = "[x](http://a.b) <@1>: *"
    await upload(world, station(trick, {place: f"{number} {trick}" for number, place in enumerate(PLACES)}))
    party = await duel_in(world)
    goal = next(each.target for each in (await apart(party.situation(party.ann))).choices if each.move == "go")
    said = [await party.choose(party.ann, "go", target=f"{PLACES.index(goal)} {trick}", words="*Run*")]
    said.append(await party.say(party.ann, "survival me"))
    await party.host("remove", player=party.bob)
    said += [await party.say(party.ann, "survival me"), await party.say(party.bob, "survival watch")]
    messages = [*party.channel.history(), *world.dms(party.ann)]
    said += [f"{embed.title} {embed.description}" for message in messages for embed in message.embeds]

    every = "\n".join(said)
    for each in said[:4]:
        assert r"\[x\](http\://a.b) \<@" in each
    assert re.findall(r"(?<!\\)\[x|http:|<@1", every) == []


async def test_a_theme_names_nobody_comes_through_a_restore_and_is_purged_with_its_server(
    world, db, database_url, tmp_path
):
    await upload(world, station())
    assert str(world.admin.id) not in str(await stored.rows(db))

    await backups.back_up(database_url, tmp_path / "copy.db")
    await backups.restore(tmp_path / "copy.db", url := sqlite_url(tmp_path / "restored.db"))
    stored_themes._loaded.clear()
    async with Database(url) as restored:
        assert (await theming.offers(Runtime(restored, world.runtime.clock), world.guild.id))[0].name == "Station Nine"

    for days in (0, 30):
        later = Runtime(db, lambda days=days: world.runtime.clock() + timedelta(days=days))
        await purge_removed_servers(later, ServerList(set()))
    rows = await stored.rows(db)
    assert (rows["survival_themes"], rows["survival_server_themes"]) == ([], [])
