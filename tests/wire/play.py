"""Both games, played over the wire as people would."""

import json
import re

TRIBE = "River"
MOVE_POST = " takes a risk| finishes at "
STATS = "Strength: 1\nFinesse: 0\nIntellect: 0\nCharisma: 0\nLunacy: 0"
FILLER = "`" * 19
"""Escaping doubles it, so that results and reveals run to more than one message."""


async def once(action):
    return await action()


async def open_event(admin, channel, **options):
    await admin.slash(channel, "endurance-admin open", name="Midwinter Run", tribes=TRIBE, **options)


async def start_run(player, channel, kin):
    return (await player.slash(channel, "endurance start", kin=kin, tribe=TRIBE)).message


def roll_button(card):
    """Return the label of the card's Roll button, or None once the run is over."""
    return next((label for label in card.buttons if label.startswith("Roll")), None)


async def run_to_the_end(player, card):
    while label := roll_button(card):
        await player.click(card, label)


async def endurance_record(player, channel, kin):
    reply = await player.slash(channel, "endurance record", kin=kin)
    return json.loads(reply.message.files["record.json"])


def posts(channel, words=""):
    """Return the posts that hold these words: what the outbox sent, which has a nonce, and risks and finishes."""
    found = [message for message in channel.history if words in message.text]
    return [message for message in found if "nonce" in message.body or re.search(MOVE_POST, message.text)]


def character(player):
    return f"Secret{player.name.title()}"


def sheet(player, filler=FILLER):
    return f"Name: {character(player)}\nAge: 30\nDescription: SecretLooks {filler * 100}\nGift: SecretGift\n{STATS}"


def action(player, turn):
    return f"SecretAction{turn}Of{player.name.title()}End"


def narration(turn, filler=FILLER):
    return f"SecretStory{turn}Begins {filler * 155} SecretStory{turn}Ends"


def stories_told(player):
    """Return the first and last words of each narration that has reached the player, in order."""
    return re.findall(r"SecretStory\d+\w+", "\n".join(message.text for message in player.inbox))


def stories_due(turns):
    return [f"SecretStory{turn}{edge}" for turn in range(1, turns + 1) for edge in ("Begins", "Ends")]


class Table:
    """A game of Survival. `send` is given each command as a function, and may try it more than once."""

    def __init__(self, channel, gm, players, send=once, filler=FILLER):
        self.channel, self.gm, self.players = channel, gm, players
        self.living = list(players)
        self.turn = 0
        self._send, self._filler = send, filler

    @classmethod
    def seat(cls, wire, guild, names=("ann", "bob"), **how):
        """Make a channel with a GM and players of its own."""
        gm = wire.member(guild, "gm", admin=True)
        return cls(wire.world.add_channel(guild, "forest"), gm, [wire.member(guild, name) for name in names], **how)

    async def command(self, person, name, /, **options):
        return await self._send(lambda: person.slash(self.channel, name, **options))

    async def dm(self, player, text, *, answer):
        await player.receives(answer, after=player.write(player.dms, text))

    async def start(self, **options):
        await self.command(self.gm, "survival-admin create", name="The Forest", **options)
        for player in self.players:
            await self.command(player, "survival join")
            await player.receives("You have a seat")
            await self.dm(player, sheet(player, self._filler), answer="It has gone to the GM")
            await self.command(self.gm, "gm approve", character=character(player))
        await self.command(self.gm, "gm start")
        self.turn = 1

    async def act(self, player, *, by_dm=False):
        if by_dm:
            await self.dm(player, f"Action: {action(player, self.turn)}", answer=f"Locked in for turn {self.turn}")
        else:
            await self.command(player, "survival act", action=action(player, self.turn))

    async def rule(self, player):
        await self.command(self.gm, "gm rule", character=character(player), stats="strength", difficulty=-3)

    async def roll(self):
        for player in self.living:
            await self.rule(player)
        await self.command(self.gm, "gm roll")

    async def publish(self, *dying):
        for player in self.living:
            await self.command(
                self.gm, "gm narrate", character=character(player), text=narration(self.turn, self._filler)
            )
        for player in dying:
            await self.command(self.gm, "gm kill", character=character(player))
            self.living.remove(player)
        answer = (await self.command(self.gm, "gm publish")).message
        if "Confirm publish" in answer.buttons:
            await self._send(lambda: self.gm.click(answer, "Confirm publish"))
        self.turn += 1

    async def play_turn(self, *dying):
        """Play a whole turn, in which the first player acts by DM."""
        for player in self.living:
            await self.act(player, by_dm=player is self.living[0])
        await self.roll()
        await self.publish(*dying)

    def revealed_records(self):
        return [json.loads(post.files["record.json"]) for post in posts(self.channel) if "record.json" in post.files]


async def close_event(host, channel):
    question = await host.slash(channel, "endurance-admin close")
    return await host.click(question.message, "Confirm close")
