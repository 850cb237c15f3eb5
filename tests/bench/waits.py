"""How long people wait under Discord's rate limits. Each scenario yields `Wait`s, and is run once."""

import asyncio
import contextlib
import itertools
import random
import statistics
import time
from functools import partial
from typing import NamedTuple

from discord.utils import snowflake_time

from tests.bench import history
from tests.bench.arena import SETTLE_SECONDS, arena, new_database
from tests.bench.racing import Racer
from tests.wire import play
from tests.wire.party import Party
from tests.wire.standin import until
from tests.wire.standin.waiting import PATIENCE

RUNNERS, RUSH_SECONDS = 40, 10
CARDS_SECONDS = 300
DM_EVERY_SECONDS = 0.5
FILE_BYTES, FILE_SECONDS = 64_000, 8


class Wait(NamedTuple):
    measure: str
    unit: str
    value: float
    target: float | None


async def rush():
    """Forty runners in one channel each run on within ten seconds, take a risk in the next ten, then stop."""
    async with arena() as side:
        wire, order = side.wire, random.Random(1)
        channel = await _open_race(wire)
        field = [_Runner(wire.member(channel.guild, "runner"), channel, f"Kin{number}x") for number in range(RUNNERS)]
        for runner in field:
            await runner.set_off()
        wire.impose_limits()
        for step in (_Runner.run_on, _Runner.risk, _Runner.stop):
            order.shuffle(field)
            await asyncio.gather(*(_after(RUSH_SECONDS * n / RUNNERS, step, runner) for n, runner in enumerate(field)))

        yield Wait("Rush: Run on to its card, worst", "s", max(runner.ran_on.answer_seconds for runner in field), 1)
        risks = [_seconds(runner.risked, await runner.post("takes a risk")) for runner in field]
        finishes = [_seconds(runner.last_click, await runner.post("finishes")) for runner in field]
        for what, seconds in (("risk", risks), ("finish", finishes)):
            yield Wait(f"Rush: a {what} to its post, median", "s", statistics.median(seconds), 2)
            yield Wait(f"Rush: a {what} to its post, worst", "s", max(seconds), 5)
        yield Wait("Rush: messages below a runner's buttons, median", "", statistics.median(r.below for r in field), 42)
        await until(lambda: not any(runner.looks_live() for runner in field), CARDS_SECONDS)
        last = max(runner.last_click.id for runner in field)
        yield Wait(
            "Rush: the last finish until no card looks live", "s", time.time() - snowflake_time(last).timestamp(), None
        )


async def close():
    """A close stops 500 runs in the event's channel, and ten in each of 70 others."""
    async for wait in _close("Close", [500] + [10] * 70):
        yield wait


async def backlog():
    """A close stops three runs in each of 400 channels, which is too few to share a post: 1,200 posts at once."""
    async for wait in _close("Backlog", [3] * 400):
        yield wait


async def deaths():
    """Five of seven characters die on turn 71, after a roll on every turn."""
    async with _with_history(partial(history.play_survival, players=7, turns=71)) as side:
        channel, gm = history.visit(side, 0, players=7)
        for number in range(5):
            await gm.slash(channel, "gm kill", character=f"Character {number}")
        side.wire.impose_limits()

        published = await gm.slash(channel, "gm publish")

        turn = await until(lambda: next((post for post in play.posts(channel) if "Act" in post.buttons), None))
        await until(lambda: sum("record.json" in post.files for post in channel.history) == 5)
        yield Wait("Deaths: publishing to the next turn's post", "s", _seconds(published, turn), 5)


async def referee():
    """Twenty-five play a whole game with no GM. Each turn, all but one choose, and a second later the last does."""
    async with arena() as side:
        party = Party(side.wire, side.wire.world.add_guild("Camp"), 25, random.Random(1))
        await party.start()
        await party.moves(party.players[-1])
        side.wire.impose_limits()
        seconds = []
        while party.living:
            for player in party.living[:-1]:
                await party.choose(player)
            await asyncio.sleep(1)
            last_choice = await party.choose(party.living[-1])
            seconds.append(max(_seconds(last_choice, result) for result in await party.results()))
        yield Wait("No GM: the last of 25 choices to the last result, turn 1", "s", seconds[0], 5)
        yield Wait("No GM: the same, worst turn of the game", "s", max(seconds), 5)


async def stats():
    """Someone posts a 64 KB file of different sets of stats beside an open lobby, while another server races."""
    async with arena() as side:
        wire = side.wire
        lobby, track = wire.world.add_guild("Lobby").general, await _open_race(wire)
        poster = wire.member(lobby.guild, "poster")
        await wire.member(lobby.guild, "gm", admin=True).slash(lobby, "survival-admin create", name="The Forest")
        await poster.slash(lobby, "survival join")
        racer = Racer(side, wire.member(track.guild, "runner"), track)
        await racer.click()
        wire.impose_limits()

        poster.write(lobby, f"<@{wire.world.bot.id}>", files={"stats.txt": _file_of_stats()})
        clock, clicks = asyncio.get_running_loop().time, []
        began = clock()
        while clock() - began < FILE_SECONDS:
            clicks.append(await racer.click())
            await asyncio.sleep(0.05)

        if not wire.api.downloads:
            raise RuntimeError("The bot never read the file")
        yield Wait("Stats: a click in another server, worst", "s", max(clicks), 1)


class _Runner:
    """Always presses the newest buttons that the run has."""

    def __init__(self, player, channel, kin):
        self._player, self._channel, self._kin = player, channel, kin

    async def set_off(self):
        await play.start_run(self._player, self._channel, self._kin)

    async def run_on(self):
        """From the start line, this cannot end the run."""
        self.ran_on = await self._press("Run on")

    async def risk(self):
        self.risked = await self._press("Risk")

    async def stop(self):
        if "Stop" in self._card().buttons and not play.posts(self._channel, f"{self._kin} finishes"):
            await self._press("Stop")
            await self._press("Confirm stop")

    def looks_live(self):
        return any(self._kin in m.text and {"Run on", "Confirm stop"} & set(m.buttons) for m in self._channel.history)

    async def post(self, words):
        return (await until(lambda: play.posts(self._channel, f"{self._kin} {words}")))[0]

    async def _press(self, label):
        card = self._card()
        self.below = sum(message.id > card.id for message in self._channel.history)
        self.last_click = await self._player.click(card, label)
        return self.last_click

    def _card(self):
        return next(m for m in reversed(self._channel.history) if m.buttons and self._kin in m.text)


async def _close(name, runs_by_channel):
    async with _with_history(partial(history.leave_running, runs_by_channel=runs_by_channel)) as side:
        wire = side.wire
        first, host = history.visit(side, 0, players=0)
        others = [
            wire.world.add_channel(first.guild, "track", known_id=first.id + n) for n in range(1, len(runs_by_channel))
        ]
        elsewhere = wire.world.add_guild("Elsewhere")
        await asyncio.sleep(SETTLE_SECONDS)
        wire.impose_limits()

        def all_have_arrived():
            return all(channel.messages for channel in others) and _runs_posted(first, *others) == sum(runs_by_channel)

        closing, dms = asyncio.create_task(play.close_event(host, first)), []
        while not all_have_arrived():
            if len(dms) * DM_EVERY_SECONDS > PATIENCE:
                raise RuntimeError(f"The scores did not all arrive:\n{side.bot.log}")
            dms.append(asyncio.create_task(_answer_to_dm(wire.member(elsewhere, "stranger"))))
            await asyncio.sleep(DM_EVERY_SECONDS)

        closed, [results, *_] = await closing, play.posts(first, "Results of")
        last = max((channel.messages[-1] for channel in (first, *others)), key=lambda message: message.id)
        yield Wait(f"{name}: closing to the results", "s", _seconds(closed, results), 5)
        yield Wait(f"{name}: a DM from another server to its answer, worst", "s", max(await asyncio.gather(*dms)), 2)
        yield Wait(f"{name}: closing to the last score", "s", _seconds(closed, last), None)
        yield Wait(f"{name}: 429s", "", len(wire.api.rate_limits.refusals), 9)


def _runs_posted(*channels):
    texts = [post.text for channel in channels for post in channel.history]
    return sum(text.count(" finishes at ") + text.count(" · score **") for text in texts)


@contextlib.asynccontextmanager
async def _with_history(play_it):
    async with new_database() as url:
        await history.fill(url, play_it, copies=0)
        async with arena(database_url=url) as side:
            yield side


async def _open_race(wire):
    guild = wire.world.add_guild("Camp")
    await play.open_event(wire.member(guild, "admin", admin=True), guild.general, kin_per_player=25)
    return guild.general


async def _answer_to_dm(person):
    sent = person.write(person.dms, "Hello?")
    return _seconds(sent, await person.receives("", after=sent))


async def _after(seconds, step, runner):
    await asyncio.sleep(seconds)
    await step(runner)


def _seconds(earlier, later):
    """Read the time between two things on Discord from their ids."""
    return ((later.id >> 22) - (earlier.id >> 22)) / 1000


def _file_of_stats():
    sets = itertools.product(range(7), repeat=5)
    lines = "".join("Str - {} Fin - {} Int - {} Cha - {} Lun: {}\n".format(*numbers) for numbers in sets)
    return lines.encode()[:FILE_BYTES]
