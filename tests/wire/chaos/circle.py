"""Plays game after game of Survival through the storm. A step that was acknowledged is never made again."""

import re
from itertools import groupby

from tests.wire import play
from tests.wire.checks import assert_verifies
from tests.wire.play import Table


class Circle:
    def __init__(self, wire, guild, storm, choices):
        self.games = []
        """Each table, with the turn on which each of its players' game ended."""
        self._wire, self._guild, self._storm, self._choices = wire, guild, storm, choices

    async def play(self):
        while not self._storm.over:
            table = Table.seat(self._wire, self._guild, ("ann", "bob", "cy"), send=self._storm.insist)
            last_turns = {}
            self.games.append((table, last_turns))
            await table.start()
            while len(table.living) > 1:
                deadly = self._storm.over or self._choices.random() < 0.3
                dying = [self._choices.choice(table.living)] if deadly else []
                last_turns |= dict.fromkeys(dying, table.turn)
                await table.play_turn(*dying)
            last_turns[table.living[0]] = table.turn - 1

    async def audit(self):
        """Check each player's results against their reveal, and the channel's order. Return how many results."""
        for table, last_turns in self.games:
            _audit_channel(table, last_turns)
            for (player, turns), record in zip(last_turns.items(), table.revealed_records(), strict=True):
                _audit_player(player, turns, record)
        return sum(turns for _, last_turns in self.games for turns in last_turns.values())


def _audit_player(player, turns, record):
    assert_verifies(record)
    assert [turn["action"] for turn in record["turns"]] == [play.action(player, turn + 1) for turn in range(turns)]
    assert play.stories_told(player) == play.stories_due(turns)
    told = re.findall(r"You rolled \*\*(\d+)", "\n".join(message.text for message in player.inbox))
    assert told == [str(die["value"]) for die in record["dice"]]
    _assert_notices_whole(player.inbox)
    assert sum(message.body["nonce"].endswith("-1") for message in player.inbox) >= turns  # each result has two pages


def _audit_channel(table, last_turns):
    """Each turn opens once, and each reveal begins before the next turn and has a line for every roll, in order."""
    due = []
    for turn in range(1, table.turn):
        due += [f"opens {turn}", *(play.character(player) for player, last in last_turns.items() if last == turn)]
    seen, revealed_actions = [], {play.character(player): [] for player in last_turns}
    for post in play.posts(table.channel):
        if "Act" in post.buttons:
            seen.append(f"opens {post.buttons['Act']['custom_id'].split(':')[-1]}")
        if names := re.findall(r"Secret(?:Ann|Bob|Cy)", post.text):  # each page of a reveal has it in the title
            if "record.json" in post.files:
                seen.append(names[0])
            assert names[0] in seen
            revealed_actions[names[0]] += re.findall(r"SecretAction\w+", post.text)
        else:
            assert "SecretAction" not in post.text
    assert seen == due
    for player, last in last_turns.items():
        assert revealed_actions[play.character(player)] == [play.action(player, turn + 1) for turn in range(last)]
    assert len(play.posts(table.channel, " wins, on turn ")) == 1
    _assert_notices_whole(play.posts(table.channel))


def _assert_notices_whole(messages):
    """A notice's pages come together, from the first, with none missed and none twice."""
    pages = [message.body["nonce"].split("-") for message in messages]
    notices = [(notice, [int(page) for _, page in run]) for notice, run in groupby(pages, key=lambda page: page[0])]
    assert len(dict(notices)) == len(notices)
    assert all(numbers == list(range(len(numbers))) for _, numbers in notices)
