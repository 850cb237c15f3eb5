"""Plays game after game with no GM through the storm. One player goes silent at times, and the dead vote."""

import asyncio
import copy
import re
from datetime import UTC, datetime

from sqlalchemy import select, update

from bot.storage.tables import QueuedNotice
from bot.survival.storage.tables import Character, Game
from bot.survival.views.public import TurnOpened
from tests.wire import play
from tests.wire.party import Party
from tests.wire.standin import until

SILENT_ON = {1, 2, 3, 5, 6, 7}
"""The turns on which a game's last player does not choose. So they go away, come back, and go away again."""
GOES_AWAY_ON = (2, 6)
NOT_AWAITED_ON = {3, 4, 7, 8}


class Parties:
    def __init__(self, wire, guild, storm, choices, db):
        self.games = []
        self._wire, self._guild, self._storm, self._choices, self._db = wire, guild, storm, choices, db

    @property
    def votes(self):
        return sum(len(party.votes) for party in self.games)

    async def play(self):
        while not (self._storm.over and self.votes):
            party = PartyInAStorm(self._wire, self._guild, self._choices, self._storm.insist, self._db)
            self.games.append(party)
            await party.start(turns=15)
            await party.play_to_the_end()

    def audit(self):
        """Return how many results were checked."""
        return sum(party.audit() for party in self.games)

    def audit_absences(self):
        """Return how many there were."""
        return sum(party.audit_absences() for party in self.games)


class PartyInAStorm(Party):
    def __init__(self, wire, guild, luck, send, db):
        super().__init__(wire, guild, 5, luck, send)
        self.votes = {}
        """The place of each vote that was acknowledged, by its voter and the turn of its crate."""
        self._db, self._fickle = db, self.players[-1]
        self._fickle_lived_to = 0

    async def play_to_the_end(self):
        while self.living:
            for player in (each for each in self.players if each not in self.living):
                await self._vote(player)
            is_awaited = self.turn not in NOT_AWAITED_ON
            self.without_moves = set() if is_awaited else {self._fickle}
            for player in reversed(self.living):  # whoever comes back must do so before the last who is awaited
                if not (player is self._fickle and self.turn in SILENT_ON):
                    await self.choose(player)
            if self._fickle in self.living and self.turn in SILENT_ON and is_awaited:
                await self._run_out_of_time()
            await self._results_or_news()
            await self._assert_votes_are_stored()

    def audit_absences(self):
        told = [message.text for message in self._fickle.inbox if "so you are away" in message.text]
        turns = [int(re.search(r"result for turn (\d+)", text)[1]) for text in told]
        assert turns == [turn for turn in GOES_AWAY_ON if turn < self._fickle_lived_to]
        assert not [each for each in self.players[:-1] for message in each.inbox if "you are away" in message.text]
        return len(turns)

    async def _results_or_news(self):
        """An away player may get no result, so the channel tells whether they live."""
        is_away = self._fickle in self.living and self.turn in SILENT_ON & NOT_AWAITED_ON
        self.living = [each for each in self.living if not (is_away and each is self._fickle)]
        await self.results()
        post = await until(self._turns_post)
        if is_away and "Act" in post.buttons and self._fickle.name not in self.deaths_told():
            self.living.append(self._fickle)
        if self._fickle in self.living:
            self._fickle_lived_to = self.turn

    def _turns_post(self):
        """The post that opened this turn, or else the ending, if it has come."""
        posts = play.posts(self.channel, f"turn {self.turn} is open") + play.posts(self.channel, "the game is over")
        return next((post for post in posts if {"Act", "Again"} & set(post.buttons)), None)

    async def _run_out_of_time(self):
        """Move the deadline to now until that has ended the turn, since an outage or a late post moves it back."""
        host, this_turn = self.players[0], (Game.channel_id == self.channel.id) & (Game.turn == self.turn)
        unsent_post = select(QueuedNotice.id).filter_by(address=self.channel.id, kind=TurnOpened.kind)
        while True:
            await asyncio.sleep(0.2)
            async with self._db.writer.begin() as connection:
                if await connection.scalar(unsent_post):  # the clock stands, and more pauses would only flood the DMs
                    continue
                now = datetime.now(UTC)
                moving = update(Game).where(this_turn, Game.ending.is_(None)).values(deadline=now, resolve_at=now)
                if not (await connection.execute(moving)).rowcount:
                    return
            for command in ("pause", "resume"):  # which wakes the bot's deadlines
                await self._command(host, f"survival-admin {command}")

    async def _vote(self, voter):
        post = self._turns_post()
        if "Vote on the crate" not in post.buttons:
            return
        ballot = copy.copy((await self._click(voter, post, "Vote on the crate")).message)
        for menu in (each for each in ballot.components if "options" in each):
            place, lands_on = self._luck.choice(menu["options"]), int(re.search(r"on turn (\d+)", ballot.text)[1])
            answer = await self._send(lambda place=place: voter.select(ballot, place["label"]))
            assert re.search("Your vote for the crate|You have voted on this crate", answer.message.text)
            self.votes[voter, lands_on] = place["value"]
            await self._assert_votes_are_stored()

    async def _assert_votes_are_stored(self):
        """The forest holds exactly the acknowledged votes, until their crate lands."""
        async with self._db.reader.connect() as connection:
            game = (await connection.execute(select(Game.id, Game.forest).filter_by(channel_id=self.channel.id))).one()
            numbers = select(Character.player_id, Character.number).filter_by(game_id=game.id)
            number_of = dict((await connection.execute(numbers)).all())
        if game.forest.crate_places:
            due = {number_of[voter.id]: place for (voter, turn), place in self.votes.items() if turn > game.forest.turn}
            assert game.forest.votes == due
