"""Survival with no GM, played over the wire by people who know only what their DMs show."""

import copy
import json
import re
from itertools import cycle

from tests.wire import play
from tests.wire.checks import assert_verifies
from tests.wire.standin import Person

ATTACK = "Strike|Shoot|Cast"
WAYS = (ATTACK, "Lure", "Guard", ATTACK, ATTACK)
"""The ways to fight, by their buttons. The party takes them in turn, so that even a duel has all three."""


class Party:
    """One game. `send` is given each interaction as a function, and may try it more than once."""

    def __init__(self, wire, guild, size, luck, send=play.once, known_id=None):
        """With a `known_id`, the channel has that id, and the players have the ones after it."""
        self.channel = wire.world.add_channel(guild, "wilds", known_id=known_id)
        people = [f"player{number}" for number in range(size)]
        if known_id:
            people = [Person(name, world=wire.world, id=id_) for id_, name in enumerate(people, known_id + 1)]
        self.players = [wire.member(guild, person, admin=person is people[0]) for person in people]
        self.living, self.turn = list(self.players), 1
        self.without_moves = set()
        """Those who have no DM with this turn's moves, and must ask for them."""
        self._luck, self._send, self._ways = luck, send, cycle(WAYS)

    async def start(self, **options):
        await self.fill_lobby(**options)
        await self.begin()

    async def fill_lobby(self, **options):
        """The first player hosts."""
        await self._command(self.players[0], "survival-admin auto", name="The Wilds", turn_length="1 day", **options)
        for player in self.players:
            await self._command(player, "survival join")
            await self._build(player)

    async def begin(self):
        await self._command(self.players[0], "survival-admin start")

    async def moves(self, player):
        if player in self.without_moves:
            return (await self._click(player, (await self._command(player, "survival me")).message, "Act")).message
        return await player.receives("the game has started" if self.turn == 1 else f"result for turn {self.turn - 1}.")

    async def choose(self, player):
        """Flee a fire, fight whoever is in sight, or else go or search. Return the last interaction."""
        shown = copy.copy(await self.moves(player))
        places = [option["label"] for menu in shown.components for option in menu.get("options", ())]
        sees_someone = any(re.match(ATTACK, label) for label in shown.buttons)
        if places and ("Go now" in shown.text or (not sees_someone and self._luck.random() < 0.5)):
            place = self._luck.choice(places)
            return await self._send(lambda: player.select(shown, place))
        way = next(self._ways) if sees_someone else "Search"
        label = self._luck.choice([label for label in shown.buttons if re.match(way, label)] or ["Search"])
        pressed = await self._click(player, shown, label)
        if label.endswith("…"):
            targets = [label for label in pressed.message.buttons if label != "Back"]
            return await self._click(player, pressed.message, self._luck.choice(targets))
        return pressed

    async def results(self):
        """Wait for the turn's results, and return them."""
        self.turn, self.without_moves = self.turn + 1, set()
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
        assert len(play.posts(self.channel, "the game is over")) == 1
        assert sum("chronicle.txt" in post.files for post in play.posts(self.channel)) == 1
        records = self.records()
        assert sorted(record["sheet"]["name"] for record in records) == sorted(map(play.character, self.players))
        for record in records:
            assert_verifies(record)
            (player,) = (each for each in self.players if play.character(each) == record["sheet"]["name"])
            told = re.findall(r"You rolled \*\*(\d+)", "\n".join(message.text for message in player.inbox))
            assert told == [str(die["value"]) for die in record["dice"]]
        ending = play.posts(self.channel, "the game is over")[0].text.splitlines()
        survivors = re.findall(r"player\d+", " ".join(each for each in ending if re.match("🏆|Time has run out", each)))
        assert sorted(self.deaths_told() + survivors) == sorted(player.name for player in self.players)
        return sum(len(record["dice"]) for record in records)

    def reveals(self):
        return [post for post in play.posts(self.channel) if "record.json" in post.files]

    def records(self):
        return [json.loads(post.files["record.json"]) for post in self.reveals()]

    def deaths_told(self):
        """The players whose deaths the turns' posts have told, each as often as it was told."""
        return re.findall(
            r"^💀 .*played by (player\d+)", "\n".join(post.text for post in self.channel.history), re.MULTILINE
        )

    async def _click(self, player, message, label):
        as_it_was = copy.copy(message)
        return await self._send(lambda: player.click(as_it_was, label))

    async def _build(self, player):
        invitation = await player.receives("character")
        opened = await self._send(lambda: player.click(invitation, "Build one for me"))
        await self._send(lambda: player.submit(opened, {"Your character's name": play.character(player)}))

    async def _command(self, person, name, /, **options):
        return await self._send(lambda: person.slash(self.channel, name, **options))
