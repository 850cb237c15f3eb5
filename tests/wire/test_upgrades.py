"""Games in progress go on after an upgrade, a move to PostgreSQL, or a restore."""

import asyncio
import json

import pytest

from bot.storage.database import Database, sqlite_url
from tests import releases
from tests.databases import needs_postgres
from tests.releases.scene import Scene
from tests.wire import play
from tests.wire.checks import assert_verifies, outbox_empty


async def play_on(wire, new_bot, url, version="1.0.0"):
    """Finish both games of a release's database, starting with a button that that release posted."""
    scene = Scene(wire)
    table, channel, ann, bob = scene.table, scene.camp.general, scene.ann, scene.bob
    table.turn, table.living = 3, [ann, bob]
    buttons = json.loads((releases.FOLDER / f"{version}.json").read_text())
    card = wire.world.post(channel, wire.world.bot, {"components": buttons})
    await new_bot(DATABASE_URL=url).start()

    if version != "1.0.0":
        await assert_story_and_theme_are_kept(scene)
    await play.run_to_the_end(ann, card)
    await play.run_to_the_end(ann, await play.start_run(ann, channel, "Alder"))
    await table.act(bob, by_dm=True)
    await table.roll()
    await table.publish(bob)
    async with Database(url) as db:
        await outbox_empty(db)

    runs = [await play.endurance_record(ann, channel, kin) for kin in ("Ash", "Birch", "Alder")]
    for record in [*runs, *table.revealed_records()]:
        assert_verifies(record)
    assert runs[0]["posts"] == {"1": "Ash sets off at a trot."}
    assert play.stories_told(ann) == play.stories_told(bob) == play.stories_due(3)[2:]
    assert [len(record["turns"]) for record in table.revealed_records()] == [2, 3, 3]
    assert table.revealed_records()[-1]["turns"][-1]["action"] == play.action(ann, 3)


async def assert_story_and_theme_are_kept(scene):
    for person, channel, command, kept in (
        (scene.ann, scene.camp.general, "endurance rules", ["Across the Great Salt."]),
        (scene.ann, scene.table.channel, "survival me", ["The mill", "a lantern", "limp", "Who goes there?"]),
        (scene.host, scene.table.channel, "gm story situation", ["The floor is rotten."]),
    ):
        shown = (await person.slash(channel, command)).message.text
        assert [words for words in kept if words not in shown] == []


@pytest.mark.parametrize("version", releases.VERSIONS)
async def test_the_games_of_every_release_play_on(wire, new_bot, tmp_path, version):
    await play_on(wire, new_bot, sqlite_url(releases.unpack(tmp_path, version)), version)


@needs_postgres
async def test_games_in_progress_move_to_postgres(wire, new_bot, last_standing, tmp_path, blank_url):
    source = sqlite_url(releases.unpack(tmp_path))

    moved = await last_standing("move-to-postgres", blank_url, DATABASE_URL=source)
    again = await last_standing("move-to-postgres", blank_url, DATABASE_URL=source)

    assert moved.status == 0, moved.output
    assert again.status == 1
    assert "holds data already" in again.output
    await play_on(wire, new_bot, blank_url)


async def test_a_backup_taken_during_play_restores_to_games_that_go_on(
    wire, guild, admin, bot, new_bot, last_standing, blank_url, tmp_path
):
    channel, ann = guild.general, wire.member(guild, "ann")
    await play.open_event(admin, channel)
    card = await play.start_run(ann, channel, "Ash")
    await ann.click(card, "Roll distance")
    before = await play.endurance_record(ann, channel, "Ash")

    backing_up = asyncio.create_task(last_standing("backup", "copy.db"))
    while not backing_up.done():
        runner = wire.member(guild, "runner")
        await play.run_to_the_end(runner, await play.start_run(runner, channel, "Busy"))
    await bot.kill()
    restored = await last_standing("restore", "-", DATABASE_URL=blank_url, piped=(tmp_path / "copy.db").read_bytes())
    await new_bot(DATABASE_URL=blank_url).start()

    assert (backing_up.result().status, restored.status) == (0, 0)
    await admin.receives("restored from a backup")
    await play.run_to_the_end(ann, card)
    after = await play.endurance_record(ann, channel, "Ash")
    assert_verifies(after)
    assert after["dice"][:3] == before["dice"]
    assert [change["first_die"] for change in after["key_changes"]] == [3]
