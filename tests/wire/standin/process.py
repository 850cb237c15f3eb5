"""A bot in a process of its own."""

import asyncio
import tempfile

from tests.wire.standin.waiting import PATIENCE, until


class BotProcess:
    """Name the interpreter itself in `argv`, not a wrapper, so that signals reach the bot."""

    def __init__(self, argv, *, env, cwd, gateway, shard_ids):
        self.env = env
        self._argv, self._cwd = argv, cwd
        self._gateway, self._shard_ids = gateway, shard_ids
        self._process = None
        self._output = tempfile.TemporaryFile("a+b")  # noqa: SIM115  (it lasts through every restart, until `close`)

    @property
    def pid(self):
        return self._process.pid

    @property
    def running(self):
        return self._process is not None and self._process.returncode is None

    @property
    def connected(self):
        return self.running and all(shard in self._gateway.sessions for shard in self._shard_ids)

    @property
    def log(self):
        """Everything that it has written, in all its lives."""
        self._output.seek(0)
        return self._output.read().decode(errors="replace")

    async def launch(self):
        """Start the process, without waiting for it to connect."""
        if self.running:
            raise RuntimeError("The bot is running already")
        self._process = await asyncio.create_subprocess_exec(
            *self._argv, env=self.env, cwd=self._cwd, stdout=self._output, stderr=self._output
        )

    async def start(self):
        """Run the bot until each of its shards has identified. discord.py fires on_ready some two seconds later."""
        await self.launch()
        await until(lambda: self.connected or not self.running)
        if not self.running:
            raise RuntimeError(f"The bot exited with status {self._process.returncode}:\n{self.log}")
        return self

    async def exit_status(self):
        """Wait for the process to end."""
        async with asyncio.timeout(PATIENCE):
            status = await self._process.wait()
        for shard in self._shard_ids:
            self._gateway.sessions.pop(shard, None)
        return status

    def terminate(self):
        """Send SIGTERM."""
        self._process.terminate()

    async def kill(self):
        """Send SIGKILL, and wait for the end. Discord's side keeps its state."""
        if self.running:
            self._process.kill()
            await self.exit_status()

    async def restart(self):
        await self.kill()
        await self.start()

    async def close(self):
        await self.kill()
        self._output.close()
