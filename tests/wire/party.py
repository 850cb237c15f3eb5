"""Survival with no GM, played over the wire by people who know only what their DMs show."""

import json
import re

from tests.wire import play
from tests.wire.checks import assert_verifies

ATTACK = re.compile("Strike|Shoot|Cast|Lure")


class Party:
    """One game. `send` is given each interaction as a function, and may try it more than once."""

    def __init__(self, wire, guild, size, luck, send=play.once):
        self.channel = wire.world.add_channel(guild, "wilds")
        self.players = [wire.member(guild, f"player{number}", admin=number == 0) for number in range(size)]
        self.living, self.turn = list(self.players), 1
        self._luck, self._send = luck, send

    async def start(self, **options):
        """The first player hosts."""
        await self._command(self.players[0], "survival-admin auto", name="The Wilds", turn_length="1 day", **options)
        for player in self.players:
            await self._command(player, "survival join")
            await self._build(player)
        await self._command(self.players[0], "survival-admin start")

    async def moves(self, player):
        return await player.receives("the game has started" if self.turn == 1 else f"result for turn {self.turn - 1}.")

    async def choose(self, player):
        """Flee a fire, attack whoever is in sight, or else do anything. Return the interaction."""
        shown = await self.moves(player)
        attacks = [label.split()[0].strip("…").lower() for label in shown.buttons if ATTACK.match(label)]
        can_go = "Everywhere else is burning" not in shown.text
        if "Go now" in shown.text or (can_go and not attacks and self._luck.random() < 0.5):
            return await self._command(player, "survival choose", move="go")
        move = self._luck.choice([each for each in attacks if each != "lure"] or ["search"])
        return await self._command(player, "survival choose", move=move)

    async def results(self):
        """Wait for the turn's results, and return them."""
        self.turn += 1
        results = {player: await self.moves(player) for player in self.living}
        self.living = [player for player, result in results.items() if "Search" in result.buttons]
        return list(results.values())

    async def play_to_the_end(self):
        while self.living:
            for player in self.living:
                await self.choose(player)
            await self.results()

    def audit(self):
        """Check that each turn was played out once, and each player was told their record's dice. Return how many."""
        opened = [post.text for post in play.posts(self.channel) if "Act" in post.buttons]
        assert [int(re.search(r"turn (\d+) is open", text)[1]) for text in opened] == list(range(1, self.turn))
        assert sum("Again" in post.buttons for post in play.posts(self.channel)) == 1
        assert sum("chronicle.txt" in post.files for post in play.posts(self.channel)) == 1
        posts = play.posts(self.channel)
        records = [json.loads(post.files["record.json"]) for post in posts if "record.json" in post.files]
        assert sorted(record["sheet"]["name"] for record in records) == sorted(map(play.character, self.players))
        for record in records:
            assert_verifies(record)
            (player,) = (each for each in self.players if play.character(each) == record["sheet"]["name"])
            told = re.findall(r"You rolled \*\*(\d+)", "\n".join(message.text for message in player.inbox))
            assert told == [str(die["value"]) for die in record["dice"]]
        return sum(len(record["dice"]) for record in records)

    async def _build(self, player):
        invitation = await player.receives("character")
        opened = await self._send(lambda: player.click(invitation, "Build one for me"))
        await self._send(lambda: player.submit(opened, {"Your character's name": play.character(player)}))

    async def _command(self, person, name, /, **options):
        return await self._send(lambda: person.slash(self.channel, name, **options))
