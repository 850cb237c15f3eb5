"""Members open game after game with /play through the storm: a start time, computer players, and then Again."""

import re
from datetime import UTC, datetime

from sqlalchemy import func, select, update

from bot.survival.storage.tables import Game, Standing
from tests.wire import play
from tests.wire.checks import assert_verifies
from tests.wire.party import Party
from tests.wire.standin import until
from tests.wire.standin.entities import EVERYDAY

PEOPLE, SEATS = 3, 6


class Nights:
    def __init__(self, wire, guild, storm, choices, db):
        self.games = []
        self._wire, self._guild, self._storm, self._choices, self._db = wire, guild, storm, choices, db

    async def play(self):
        while not (self._storm.over and self.games):
            self.games.append(night := Night(self._wire, self._guild, self._choices, self._storm.insist, self._db))
            await night.start()
            await night.play_to_the_end()
            await night.press_again()

    async def audit(self):
        """Return how many records were checked."""
        return sum([await night.audit() for night in self.games])


class Night(Party):
    def __init__(self, wire, guild, luck, send, db):
        super().__init__(wire, guild, PEOPLE, luck, send)
        guild.members[self.players[0]] = EVERYDAY
        self._db, self._here = db, Game.channel_id == self.channel.id

    async def start(self):
        await self._command(self.players[0], "play", starts="1h", turn_length="1h", turns=6)
        for player in self.players:
            await self._command(player, "survival join")
            await self._build(player)
        async with self._db.writer.begin() as connection:
            await connection.execute(update(Game).where(self._here).values(starts_at=datetime.now(UTC)))

    async def press_again(self):
        ending = await until(lambda: next((post for post in play.posts(self.channel) if "Again" in post.buttons), None))
        await self._click(self.players[1], ending, "Again")

    async def audit(self):
        """Check that it started, played each turn, was counted, opened again and mentioned its players, each once."""
        opened = re.findall(r"turn (\d+) is open", "\n".join(post.text for post in play.posts(self.channel)))
        assert list(map(int, opened)) == list(range(1, len(opened) + 1))
        pings = [post.body["allowed_mentions"].get("users") for post in play.posts(self.channel)]
        first, second, third = (player.id for player in self.players)
        assert [list(map(int, each)) for each in pings if each] == [[first, second, third], [first, third]]
        async with self._db.reader.connect() as connection:
            assert await connection.scalar(select(func.count(Game.id)).where(self._here)) == 2
            theirs = select(Standing.games, Standing.rated_games).where(Standing.user_id.in_([first, second, third]))
            assert (await connection.execute(theirs)).all() == [(1, 1)] * PEOPLE
        records = self.records()
        assert len({record["sheet"]["name"] for record in records}) == len(records) == SEATS
        for record in records:
            assert_verifies(record)
        return len(records)
