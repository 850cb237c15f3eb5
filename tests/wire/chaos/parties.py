"""Plays game after game with no GM through the storm."""

from tests.wire.party import Party


class Parties:
    def __init__(self, wire, guild, storm, choices):
        self.games = []
        self._wire, self._guild, self._storm, self._choices = wire, guild, storm, choices

    async def play(self):
        while not self._storm.over:
            self.games.append(party := Party(self._wire, self._guild, 4, self._choices, self._storm.insist))
            await party.start(turns=8)
            await party.play_to_the_end()

    def audit(self):
        """Return how many results were checked."""
        return sum(party.audit() for party in self.games)
