"""A busy night: many games with no GM at once, under Discord's rate limits.

`BUSY_TURNS=4` plays only the busiest turns, in which all are alive. `BUSY_SEED=2` spreads the games out otherwise.
"""

import asyncio
import math
import os
import re
import statistics
import time
from collections import Counter
from random import Random

from discord.utils import snowflake_time

from tests.bench.arena import SETTLE_SECONDS, arena
from tests.bench.waits import Wait
from tests.wire.party import Party
from tests.wire.standin import until
from tests.wire.standin.entities import snowflake
from tests.wire.standin.rate_limits import OF_INTERACTIONS

GAMES, PLAYERS = 70, 8
TURN_SECONDS, READING_SECONDS = 20, 4
TURNS = int(os.environ.get("BUSY_TURNS", "10"))
SEED = int(os.environ.get("BUSY_SEED", "1"))
START, TALK, DEATH, END = "start", "talk", "death", "end"
"""What a request can be for, other than a turn, which goes by its number."""
DM, POST, EDIT, LOOK_UP = "DMs", "posts", "edits", "look-ups of a member"


async def busy_night():
    """Seventy games of eight start within 20 s. Each plays a turn in 20 s, with a line of talk if any two can talk."""
    async with arena() as side:
        wire = side.wire
        guilds = [wire.world.add_guild(f"Server {number}") for number in range(GAMES)]
        tables = [_Table(wire, guild, Random(f"{SEED} {guild.name}")) for guild in guilds]
        await asyncio.sleep(SETTLE_SECONDS)
        await asyncio.gather(*(table.fill_lobby() for table in tables))
        await until(lambda: all(table.players[-1].name in table.board.text for table in tables))
        await side.quiet()
        wire.impose_limits()
        _note_board_edits(wire.world, tables)
        before, cpu_before, began = len(wire.api.requests), side.cpu_seconds, time.monotonic()

        try:
            await asyncio.gather(*(table.play() for table in tables))
        except ExceptionGroup as error:
            raise RuntimeError(f"A game did not play on:\n{side.bot.log}") from error

        cpu, seconds = side.cpu_seconds - cpu_before, time.monotonic() - began
        await until(lambda: all(table.is_settled for table in tables))
        await side.quiet()
        limited = [line for line in wire.api.requests[before:] if not line.split()[1].startswith(OF_INTERACTIONS)]
        for measure, *figures in (
            *_waits(tables),
            *_costs(tables, limited),
            ("429s", "", len(wire.api.rate_limits.refusals), 9),
            ("the bot's CPU", "% of a core", 100 * cpu / seconds, None),
            ("the bot's CPU for a turn", "ms", 1000 * cpu / sum(len(table.waits) for table in tables), None),
            ("the machine's load at the end", "", os.getloadavg()[0], None),
        ):
            yield Wait(f"Busy night: {measure}", *figures)


def _waits(tables):
    waits = sorted(wait for table in tables for wait in table.waits)
    yield f"the last move to the last result, median of {len(waits)} turns", "s", statistics.median(waits), None
    yield "the same, p99", "s", waits[math.ceil(len(waits) * 0.99) - 1], None
    yield "the same, worst", "s", waits[-1], 3
    for what, seconds in (
        ("the last move until the board shows it", [wait for table in tables for wait in table.board_waits()]),
        ("a line of talk until all have it", [wait for table in tables for wait in table.talk_waits()]),
    ):
        yield f"{what}, median", "s", statistics.median(seconds), None
        yield f"{what}, worst", "s", max(seconds), None


def _costs(tables, limited):
    costs = {table: table.costs(limited) for table in tables}
    calm = [(table, turn) for table in tables for turn in table.turns_with_no_death]
    beyond = [
        sum(costs[table][turn, kind] for kind in (DM, POST, EDIT)) - table.alive[turn - 1] for table, turn in calm
    ]
    yield f"requests beyond one a player, worst of {len(calm)} turns with no death", "", max(beyond), 2
    yield "the same, mean", "", statistics.mean(beyond), None
    yield "players in such a turn", "", statistics.mean(table.alive[turn - 1] for table, turn in calm), None
    for kind in (DM, POST, EDIT):
        yield f"{kind} for such a turn", "", statistics.mean(costs[table][turn, kind] for table, turn in calm), None

    every = sum(costs.values(), Counter())
    for cause, what, count in (
        (TALK, "lines of talk", sum(len(table.lines) for table in tables)),
        (DEATH, "deaths", sum(PLAYERS - table.alive[-1] for table in tables)),
        (START, "starts", GAMES),
        (END, "ends", sum(not table.living for table in tables)),
    ):
        for kind in (DM, POST, EDIT, LOOK_UP):
            if every[cause, kind]:
                yield f"{kind} for each of {count} {what}", "", every[cause, kind] / count, None
    yield "requests for none of these", "", abs(len(limited) - every.total()), 0
    if TURNS >= 5:
        yield "dead by turn 5", "%", 100 - 100 * statistics.mean(t.alive[:6][-1] for t in tables) / PLAYERS, None


class _Table(Party):
    """Keeps its own time, whatever the bot does: a late result leaves less of the next turn."""

    def __init__(self, wire, guild, luck):
        super().__init__(wire, guild, PLAYERS, luck)
        self.last_moves, self.waits, self.lines, self.board_edits = [], [], {}, []
        self.alive = [PLAYERS]
        """At the start, and after each turn."""
        self._first_id = math.inf
        self._timing = Random(luck.random())

    @property
    def board(self):
        return self.channel.history[0]

    @property
    def turns_with_no_death(self):
        return [turn for turn in range(1, len(self.alive)) if self.alive[turn] == self.alive[turn - 1]]

    @property
    def is_settled(self):
        """Whether all that the last turn called for has arrived."""
        has_chronicle = any("chronicle.txt" in post.files for post in self.channel.history)
        has_reveals = len(self.reveals()) >= PLAYERS - self.alive[-1]
        is_drawn = self.board_edits and self.board_edits[-1][1] == (self.turn if self.living else math.inf)
        return is_drawn and has_reveals and (self.living or has_chronicle) and all(map(self._heard, self.lines))

    async def play(self):
        self._first_id = snowflake()
        opens = time.monotonic() + self._timing.uniform(0, TURN_SECONDS)
        await _sleep_until(opens)
        await self.begin()
        async with asyncio.TaskGroup() as talk:
            while self.living and self.turn <= TURNS:
                talk.create_task(self._talk(opens + self._timing.uniform(READING_SECONDS, TURN_SECONDS / 2)))
                await self._play_turn(opens)
                opens += TURN_SECONDS

    def costs(self, limited):
        """Count this game's requests, by what they were for and their kind."""
        dms = [message for player in self.players for message in player.inbox if message.id > self._first_id]
        posts = [message for message in self.channel.history if message.id > self._first_id and "nonce" in message.body]
        costs = Counter((self._cause(message), DM) for message in dms)
        costs.update((self._cause(message), POST) for message in posts)
        costs.update(({0: START, 1: START, math.inf: END}.get(turn, turn - 1), EDIT) for _, turn in self.board_edits)
        costs[TALK, LOOK_UP] = sum(line.startswith(f"GET /guilds/{self.channel.guild.id}/members/") for line in limited)
        return costs

    def board_waits(self):
        for turn, move in enumerate(self.last_moves, 1):
            yield next(at for at, shown in self.board_edits if shown > turn) - _time(move)

    def talk_waits(self):
        return [max(map(_time, self._heard(line))) - _time(said) for line, said in self.lines.items()]

    async def _play_turn(self, opens):
        moments = [TURN_SECONDS, *(self._timing.uniform(READING_SECONDS, TURN_SECONDS) for _ in self.living[1:])]
        self._timing.shuffle(moments)
        moves = await asyncio.gather(*map(self._move, self.living, (opens + moment for moment in moments)))
        self.last_moves.append(max(moves, key=_time))
        results = await self.results()
        self.waits.append(max(map(_time, results)) - _time(self.last_moves[-1]))
        self.alive.append(sum("You have died" not in result.text for result in results))

    async def _move(self, player, moment):
        await _sleep_until(moment)
        move = await self.choose(player)
        if "Locked in" not in move.message.text:
            raise RuntimeError(f"A move was not taken: {move.message.text}")
        return move

    async def _talk(self, moment):
        await _sleep_until(moment)
        line, shown = f"Truce on turn {self.turn}?", {player: await self.moves(player) for player in self.living}
        if speakers := [player for player, moves in shown.items() if "Say" in moves.buttons]:
            speaker = self._luck.choice(speakers)
            if (opened := await speaker.click(shown[speaker], "Say")).form:
                said = await speaker.submit(opened, {"What do you say?": line})
                if "they have heard you" in said.message.text:  # else the turn was over first
                    self.lines[line] = said

    def _heard(self, line):
        return [message for player in self.players for message in player.inbox if line in message.text]

    def _cause(self, message):
        """Read what a message was for. One that is not known here is put down to the turn that it followed."""
        headline, text = message.body.get("content", ""), message.text
        if "someone speaks" in headline:
            return TALK
        if "is revealed" in headline:
            return END if "🏆" in text else DEATH
        if result := re.search(r"result for turn (\d+)", headline):
            return int(result[1])
        if opened := re.search(r"turn (\d+) is open", headline):
            return int(opened[1]) - 1 or START
        turn = sum(move.id < message.id for move in self.last_moves)
        return END if turn == len(self.last_moves) and not self.living else turn or START


def _note_board_edits(world, tables):
    """Have each table told when its board is edited, and which turn it then shows. The end comes after every turn."""
    by_board, edit = {table.board: table for table in tables}, world.edit

    def edit_and_note(message, changes):
        edit(message, changes)
        if table := by_board.get(message):
            shown = re.search(r"Turn (\d+)", message.text)
            turn = 0 if shown is None else int(shown[1]) if "Act" in message.buttons else math.inf
            table.board_edits.append((time.time(), turn))
        return message

    world.edit = edit_and_note


async def _sleep_until(moment):
    await asyncio.sleep(moment - time.monotonic())


def _time(thing):
    return snowflake_time(thing.id).timestamp()
