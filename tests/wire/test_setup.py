"""`last-standing setup`, typed into a real terminal."""

import asyncio
import contextlib
import os
import stat
from datetime import UTC, datetime

import pytest

from tests.wire import play
from tests.wire.checks import outbox_empty
from tests.wire.conftest import COMMAND, ROOT
from tests.wire.standin import TOKEN, until

pty = pytest.importorskip("pty")
ASKS = "(it stays hidden): "


class Terminal:
    def __init__(self, process, keyboard):
        self.process, self._keyboard = process, keyboard
        self._shown, self._answered_up_to = "", 0

    @property
    def screen(self):
        with contextlib.suppress(OSError):  # there is nothing more, for now or for good
            while more := os.read(self._keyboard, 4096):
                self._shown += more.decode()
        return self._shown

    async def answer(self, question, line):
        await until(lambda: question in self.screen[self._answered_up_to :])
        self._answered_up_to = len(self._shown)
        os.write(self._keyboard, f"{line}\n".encode())


@pytest.fixture
def in_terminal(wire, database_url, tmp_path):
    @contextlib.asynccontextmanager
    async def run(command):
        keyboard, device = pty.openpty()
        os.set_blocking(keyboard, False)
        env = wire.environment(PYTHONPATH=ROOT, DATABASE_URL=database_url, DISCORD_TOKEN="")
        process = await asyncio.create_subprocess_exec(
            *COMMAND, command, cwd=tmp_path, env=env, stdin=device, stdout=device, stderr=device, start_new_session=True
        )
        try:
            yield Terminal(process, keyboard)
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()
            os.close(device)
            os.close(keyboard)

    return run


async def test_setup_names_each_mistake_and_saves_only_a_token_that_works(wire, in_terminal, tmp_path):
    wire.world.portal["interactions_endpoint_url"] = "https://example.invalid/"
    (tmp_path / ".env").write_text("LOG_LEVEL=DEBUG\r\nDISCORD_TOKEN=\r\n", encoding="utf-8-sig")
    (tmp_path / ".env.txt").touch()

    async with in_terminal("setup") as terminal:
        for typed in (wire.world.bot.id, "wire.another.token", f' "{TOKEN}" '):
            await terminal.answer(ASKS, typed)
        assert await terminal.process.wait() == 1
        screen = terminal.screen

    for words in (".env.txt", "Application ID", "rejected", "Endpoint URL", "Public Bot", "Message Content"):
        assert words in screen
    assert f"client_id={wire.world.bot.id}&scope=bot" in screen
    assert "wire." not in screen
    assert (tmp_path / ".env").read_text("utf-8-sig").split() == ["LOG_LEVEL=DEBUG", f"DISCORD_TOKEN={TOKEN}"]
    assert stat.S_IMODE((tmp_path / ".env").stat().st_mode) == 0o600

    wire.world.portal |= {"interactions_endpoint_url": None, "bot_public": False}
    async with in_terminal("setup") as terminal:
        await terminal.answer(ASKS, "")
        assert await terminal.process.wait() == 0
        assert "Public Bot" not in terminal.screen
        assert "wire." not in terminal.screen


async def test_from_no_token_to_a_race_with_one_welcome_for_each_server(wire, guild, admin, in_terminal, new_bot, db):
    guild.bot_joined_at = datetime.now(UTC).isoformat()
    old_friend = wire.world.add_guild("Has had the bot for years")

    async with in_terminal("run") as terminal:
        await terminal.answer("Set it up now?", "")
        await terminal.answer(ASKS, TOKEN)
        (welcome,) = await until(lambda: guild.general.history)
        await outbox_empty(db)
    wire.gateway.sessions.clear()

    await new_bot(DISCORD_TOKEN="").start()
    newcomer = wire.world.add_guild("Adds the bot while it runs")
    wire.world.remove_bot(newcomer)
    newcomer.bot_joined_at = datetime.now(UTC).isoformat()
    wire.world.invite_bot(newcomer)
    await until(lambda: newcomer.general.history)
    await outbox_empty(db)
    assert (guild.general.history, old_friend.general.history) == ([welcome], [])

    answers = {"What is the race called?": "Harvest Run", "Tribes": "Oak, River"}
    await admin.submit(await admin.click(welcome, "Open a race"), answers)
    assert "Ash" in (await play.start_run(admin, guild.general, "Ash")).text
