"""Starting `last-standing run`: what it needs, what it asks of Discord, and what it says when it cannot."""

import sys

import pytest

from tests.wire.conftest import ROOT
from tests.wire.standin import TOKEN, until
from tests.wire.standin.gateway import MESSAGE_CONTENT


def syncs(wire):
    return sum(request.startswith("PUT /applications/") for request in wire.api.requests)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"DISCORD_TOKEN": ""}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "wire.another.token"}, "Discord rejected DISCORD_TOKEN"),
        ({"DISCORD_TOKEN": f"Bot {TOKEN}"}, "Paste the token alone"),
        ({"DATABASE_URL": "sqlite:///."}, "cannot be used"),
        ({"SHARD_IDS": "0,1"}, "SHARD_COUNT"),
        ({"LOG_LEVEL": "loud"}, "LOG_LEVEL"),
        ({"PRIVACY_POLICY_URL": "example.invalid/privacy"}, "PRIVACY_POLICY_URL: Write a whole address that starts"),
    ],
)
async def test_a_bad_setting_gets_one_line(last_standing, settings, cause):
    status, output = await last_standing("run", **settings)

    assert status == 1
    assert len(output.splitlines()) == 1
    assert cause in output
    assert "wire." not in output


async def test_an_old_sqlite_gets_one_line(wire, tmp_path):
    program = "import sqlite3; sqlite3.sqlite_version_info = (3, 34, 1); from bot.cli import app; app(['run'])"
    bot = wire.bot([sys.executable, "-c", program], cwd=tmp_path, PYTHONPATH=ROOT)

    await bot.launch()

    assert await bot.exit_status() == 1
    (line,) = bot.log.splitlines()
    assert "SQLite 3.34.1" in line


async def test_an_outage_at_the_start_gets_one_line(wire, last_standing):
    wire.faults.plan("GET /users/@me", status=503)

    status, output = await last_standing("run")

    assert (status, output) == (1, "Discord cannot be reached (DiscordServerError 503). Try again later.\n")


async def test_a_token_in_a_dotenv_file_is_all_that_it_needs(wire, new_bot, tmp_path):
    (tmp_path / ".env").write_text(f'DISCORD_TOKEN = "{TOKEN}"\r\n', encoding="utf-8-sig")

    bot = await new_bot(DISCORD_TOKEN="", DATABASE_URL="").start()

    assert (tmp_path / "data" / "last-standing.db").exists()
    assert f"authorize?client_id={wire.world.bot.id}" in bot.log


async def test_commands_are_synced_only_when_they_have_changed(wire, bot):
    await bot.restart()
    assert syncs(wire) == 1

    wire.world.commands[0]["description"] = "From an older release"
    await bot.restart()
    assert syncs(wire) == 2


@pytest.mark.parametrize("wire_options", [{"message_content": False}, {"message_content": True}])
async def test_message_content_is_asked_for_only_if_the_application_has_it(wire, bot, wire_options):
    granted = wire_options["message_content"]

    assert bool(wire.gateway.sessions[0].intents & MESSAGE_CONTENT) == granted
    await until(lambda: f"Watching for posted sheets is {'on' if granted else 'off'}" in bot.log)


@pytest.mark.parametrize("wire_options", [{"message_content": True}])
async def test_it_carries_on_when_message_content_is_withdrawn(wire, guild, admin, bot):
    wire.world.withdraw_message_content()

    await until(lambda: bot.connected or not bot.running)

    assert "Endurance" in (await admin.slash(guild.general, "help")).message.text
    assert "Watching for posted sheets is off" in bot.log
    bot.terminate()
    assert await bot.exit_status() == 0
    assert "Traceback" not in bot.log


async def test_a_start_waits_when_few_connections_are_left_and_can_be_stopped_meanwhile(wire, new_bot):
    wire.world.session_start_limit |= {"remaining": 11, "reset_after": 3_600_000}
    bot = new_bot()

    await bot.launch()
    await until(lambda: "waits 360 seconds" in bot.log)
    assert not bot.connected
    bot.terminate()

    assert await bot.exit_status() == 0


async def test_a_start_says_nothing_of_voice(bot):
    assert "Invite link" in bot.log
    assert "voice" not in bot.log
