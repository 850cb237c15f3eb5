"""A game of Survival driven through its use cases."""

import itertools
from dataclasses import replace

from sqlalchemy import delete

from bot.delivery.deadlines import DeadlineWorker
from bot.storage.tables import QueuedNotice
from bot.survival.rules.checks import Part
from bot.survival.rules.journal import JournalKind
from bot.survival.usecases import desk
from bot.survival.usecases.history import own_story
from bot.survival.usecases.hosting import games
from bot.survival.usecases.inbox import dms
from bot.survival.usecases.lobby import joining, judging
from bot.survival.usecases.turns import actions, rulings
from bot.survival.views.caller import Caller
from bot.survival.views.player import Exchange, TurnResult
from bot.survival.views.public import TurnOpened
from cogs.survival import FEATURE
from tests.flows.survival.table import sheet

GUILD, CHANNEL, GM, ADMIN = 1, 2, 3, 4
ANN, BOB, CAT = 101, 102, 103

_snowflakes = itertools.count(1 << 60)


class Sender:
    """Someone who sends no files, is muted nowhere, and is in these servers."""

    def __init__(self, *servers):
        self.servers, self.asked_about = servers, []

    async def with_files(self, dm):
        return dm

    async def is_in_server(self, guild_id):
        self.asked_about.append(guild_id)
        return guild_id in self.servers

    async def why_muted(self, channel):
        return None


class Forest:
    def __init__(self, runtime, channel, guild=GUILD):
        self.runtime, self.channel, self.guild = runtime, channel, guild
        self.players, self.gm_id = [], GM

    @classmethod
    async def create(cls, runtime, name="The Pines", *, channel=CHANNEL, guild_name="The Camp", **options):
        forest = cls(runtime, channel)
        await forest.open(name, guild_name, **options)
        return forest

    async def open(self, name="The Pines", guild_name="The Camp", **options):
        await games.create(self.runtime, self.gm, name, guild_name=guild_name, **options)

    def by(self, user_id, **about):
        return replace(Caller(user_id, f"user{user_id}", next(_snowflakes), self.guild, self.channel), **about)

    @property
    def gm(self):
        return self.by(self.gm_id)

    async def dm(self, user_id, text, message_id=None):
        message_id = message_id or next(_snowflakes)
        await dms.receive(
            self.runtime, dms.Dm(message_id, user_id, user_id + 1000, self.runtime.clock(), text), Sender()
        )
        return message_id

    async def seat(self, character, **about):
        """Seat the next player, from ANN on, with a sheet or a character's name."""
        self.players.append(player := ANN + len(self.players))
        await joining.join(self.runtime, self.by(player, **about))
        await self.dm(player, character if "\n" in character else sheet(character))
        return player

    async def start(self, *characters):
        for character in characters:
            await self.seat(character)
        for character in (await self.desk()).characters:
            await judging.approve(self.runtime, self.gm, character.id)
        await judging.start(self.runtime, self.gm)
        return self

    async def act(self, player, action="I look around"):
        return await actions.act(self.runtime, self.by(player), action)

    async def rule(self, who, stats=("finesse",), difficulty=-3, number=1, label=""):
        return await rulings.rule(self.runtime, self.gm, who, Part(stats, difficulty, label), number)

    async def roll(self, *players):
        """Have these players act and be ruled on, and roll without the rest."""
        for player in players:
            await self.act(player)
            await self.rule(f"user{player}")
        await rulings.roll(self.runtime, self.gm, skip_late=True)

    async def publish(self):
        return (await desk.publish(self.runtime, self.gm, to_end=True)).turn

    async def desk(self, place=None):
        return await desk.look(self.runtime, self.gm, place)

    async def character(self, name):
        return next(character for character in (await self.desk()).characters if character.name == name)

    async def me(self, player):
        return await own_story.me(self.runtime, self.by(player))

    async def story(self, player, kind=object):
        """Return the lines of one kind from every part of a player's story, oldest first."""
        parts = [await self.me(player)]
        while parts[0].older is not None:
            parts.insert(0, await own_story.me(self.runtime, self.by(player), parts[0].older))
        return [line for part in parts for line in part.story if isinstance(line, kind)]

    async def results(self, player):
        return await self.story(player, TurnResult)

    async def exchanges(self, player):
        return [said for said in await self.story(player, Exchange) if said.kind is not JournalKind.ACTED]


async def take_posts(runtime):
    """Stand in for Discord, since a turn's time does not start until its post has arrived."""
    async with runtime.transaction() as tx:
        await tx.execute(delete(QueuedNotice).filter_by(kind=TurnOpened.kind))


async def pass_hours(runtime, clock, hours):
    """Let time go by with the bot up."""
    await take_posts(runtime)
    clock.advance(hours=hours)
    await DeadlineWorker(runtime, FEATURE.deadlines).fire_due()
