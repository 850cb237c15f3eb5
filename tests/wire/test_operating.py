"""What an operator can learn from a running bot, and what it does about servers that leave."""

import asyncio
from datetime import UTC, datetime

from sqlalchemy import insert, select

from bot.app import health_file
from bot.endurance.storage.tables import EventRow
from bot.storage.tables import Removal
from tests import databases
from tests.wire import play
from tests.wire.checks import rows_become
from tests.wire.standin import until


async def test_health_follows_the_gateway_the_database_and_the_process(
    wire, bot, last_standing, database_url, tmp_path
):
    async def reports(words):
        await until(lambda: (health_file.read(tmp_path / "data" / "health") or "").startswith(words))

    await reports("healthy")
    checked, examined, moved = await asyncio.gather(
        last_standing("health"), last_standing("doctor"), last_standing("move-to-postgres", "postgres://")
    )
    assert checked == (0, "healthy\n")
    assert examined.status == 0
    assert "The bot is running." in examined.output
    assert "Stop it first" in moved.output

    async with databases.read_only(database_url):
        await reports("the database takes no changes")
        assert (await last_standing("health")).status == 1

    wire.gateway.refusing = True
    wire.gateway.cut()
    await reports("the gateway is not connected")
    wire.gateway.refusing = False
    await reports("healthy")

    bot.terminate()
    assert await bot.exit_status() == 0
    assert "no running bot" in (await last_standing("health")).output


async def test_doctor_never_contacts_discord(wire, last_standing):
    assert "up to date" in (await last_standing("doctor")).output
    assert wire.api.requests == []


async def test_only_a_server_that_is_really_gone_is_purged(wire, new_bot, db):
    guilds = gone, back, in_outage, leaving = [wire.world.add_guild(f"Camp {number}") for number in range(4)]
    bot = await new_bot().start()
    for guild in guilds:
        await play.open_event(wire.member(guild, "admin", admin=True), guild.general)
    await bot.kill()
    wire.world.remove_bot(gone)
    wire.world.begin_outage(in_outage)
    async with db.writer.begin() as connection:
        overdue = [{"guild_id": guild.id, "purge_at": datetime(2020, 1, 1, tzinfo=UTC)} for guild in (gone, back)]
        await connection.execute(insert(Removal), overdue)

    await bot.start()
    await rows_become(db, select(EventRow.guild_id), {back.id, in_outage.id, leaving.id})
    wire.world.begin_outage(back)
    wire.world.remove_bot(leaving)
    await rows_become(db, select(Removal.guild_id), {leaving.id})
    wire.world.invite_bot(leaving)
    await rows_become(db, select(Removal.guild_id), set())


async def test_help_shows_the_operators_policy_and_contact(wire, guild, admin, new_bot):
    wire.world.portal["privacy_policy_url"] = "https://example.invalid/privacy"
    await new_bot(OPERATOR_CONTACT="dice_keeper@example.invalid, <@42> or https://example.invalid/a_b").start()

    shown = (await admin.slash(guild.general, "help")).message.text

    assert "[Privacy policy](<https://example.invalid/privacy>)" in shown
    assert r"dice\_keeper@example.invalid, <@42> or https://example.invalid/a_b" in shown
