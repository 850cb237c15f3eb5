"""Plays a game with no GM the way people do."""

import json
from random import Random

from bot.survival.rules import progress
from bot.survival.rules.referee import players
from bot.survival.usecases.referee import choosing
from bot.survival.views.caller import Caller
from cogs.survival.referee.move_buttons import NOBODY, MakeMove
from tests.flows.survival.table import Table, actor, fill, press
from tests.flows.world import controls, labels, shown


class Party(Table):
    """One game. Its host is the server's admin, unless it was opened with `/play`."""

    @classmethod
    async def open(cls, world, **options):
        lobby = await world.admin.slash(world.channel, "survival-admin auto", name="The Wilds", **options)
        return cls(world, world.channel, None, shown(lobby))

    @classmethod
    async def play(cls, world, host, channel=None, **options):
        channel = channel or world.channel
        return cls(world, channel, None, shown(await host.slash(channel, "play", **options)))

    async def build(self, who, name):
        member = self.world.member(who) if isinstance(who, str) else who
        self.players[member.name] = member
        return await fill(member, await press(member, self.board, "Join"), "Build one for me", name=name)

    async def start(self, host=None):
        assert "has started" in self.world.text(await press(host or self.world.admin, self.board, "Start"))
        return self

    async def host(self, command, **options):
        return await self.say(self.world.admin, f"survival-admin {command}", **options)

    async def choose(self, member, move, **options):
        return await self.say(member, "survival choose", move=move, **options)

    def moves(self, member):
        """The latest DM that offers moves."""
        return next(dm for dm in reversed(self.world.dms(member)) if "Search" in labels(dm))

    @property
    def living(self):
        return [each for each in self.players.values() if "You have died" not in self.world.dm_text(each)]

    @property
    def is_over(self):
        return any("Again" in labels(post) for post in self.channel.history()[-30:])

    @property
    def ending(self):
        return next(post for post in reversed(self.channel.history()) if "the game is over" in post.content)

    def records(self):
        files = (self.world.files(post) for post in self.channel.history())
        return [json.loads(each["record.json"]) for each in files if "record.json" in each]

    async def situation(self, member):
        return (await choosing.look(self.world.runtime, Caller(member.id))).outlook.situation

    async def pairs(self):
        """The players of an even number who woke together, two by two."""
        by_number = {(await self.situation(member)).who: member for member in self.players.values()}
        return [(by_number[who], by_number[who + 1]) for who in range(0, len(by_number), 2)]

    async def all_search(self, *members):
        """Have these players, or all, make a move that harms nobody."""
        for member in members or self.players.values():
            assert "Locked in" in await self.choose(member, "search")

    async def tap(self, member, luck):
        """Make a sensible move by the buttons of the last result, and return how many taps it took."""
        now, message = await self.situation(member), self.moves(member)
        choice, user = players.sensible(now, luck), actor(member, message)
        if isinstance(choice.target, str):
            await user.select(message, [choice.target])
            return 2
        ids = [item.custom_id for item in controls(message)]
        game = int(ids[0].split(":")[1])
        wanted = MakeMove(game, now.turn, choice.move, NOBODY if choice.target is None else choice.target).custom_id
        if wanted not in ids:
            message = shown(await user.click(message, custom_id=f"sv.aim:{game}:{now.turn}:{choice.move}"))
        await user.click(message, custom_id=wanted)
        return 1 if wanted in ids else 2

    async def play_to_the_end(self, seed=1):
        luck, living = Random(seed), list(self.players.values())
        for _ in range(progress.LAST_TURN):
            if not living:  # only computer players are left
                await self.world.wait(5)
            for member in living:
                await self.tap(member, luck)
            living = [each for each in living if "Search" in labels(self.last_dm(each))]
            if self.is_over:
                return
        raise AssertionError("The game did not end")
