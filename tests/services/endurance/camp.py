"""One server's Endurance, played through the use cases."""

from itertools import count

import pytest

from bot.endurance.rules.race import Move
from bot.endurance.usecases import hosting, moves, posts, queries, results, runs, stewards
from bot.endurance.usecases.moves import MoveRequest
from bot.endurance.views.caller import Caller
from bot.endurance.views.event import Options

HOST, ANN, BOB, CY = (900_000_000_000_000_000 + number for number in range(4))
CHANNEL = 800_000_000_000_000_000
nonces = count(1_300_000_000_000_000_000)


class Camp:
    def __init__(self, runtime, dice, guild_id=700_000_000_000_000_000):
        self.runtime, self.dice, self.guild_id = runtime, dice, guild_id

    def caller(self, who=HOST, channel=CHANNEL):
        return Caller(self.guild_id, channel, who, next(nonces))

    async def open(self, name="Midwinter Run", tribes="River, Ember", closes_in=None, **options):
        return await hosting.open_event(
            self.runtime, self.caller(), name, Options(**options), new_tribes=tribes, closes_in=closes_in
        )

    async def close(self):
        closing = await hosting.before_closing(self.runtime, self.guild_id)
        return await hosting.close(self.runtime, self.caller(), closing.event.id)

    async def reopen(self, **how):
        await self.close()
        return await self.open(**how)

    async def confirmed(self, decide, kin, *details):
        """Make a steward's decision about a run of a closed event."""
        with pytest.raises(stewards.EventClosed) as asked:
            await decide(self.runtime, self.caller(), kin, *details)
        run = stewards.ConfirmedRun(asked.value.card.id, asked.value.decisions)
        return await decide(self.runtime, self.caller(), run, *details)

    async def start(self, who=ANN, kin="Ash", tribe="River", player="someone"):
        return await runs.start(self.runtime, self.caller(who), kin, tribe, player=player, roles=())

    def request(self, who, card, move=Move.ROLL, step=None, channel=CHANNEL):
        return MoveRequest(self.caller(who, channel), card.id, move, step)

    async def move(self, who, card, move, *faces, channel=CHANNEL):
        self.dice.extend(faces)
        [outcome] = await moves.play(self.runtime, [self.request(who, card, move, channel=channel)])
        return outcome.card

    async def set_off(self, who=ANN, kin="Ash", tribe="River", faces=(5, 6), **how):
        return await self.move(who, await self.start(who, kin, tribe, **how), Move.ROLL, *faces)

    async def post(self, who, card, roll=1, text="On they go."):
        return await posts.write_post(self.runtime, self.caller(who), card.id, roll, text)

    async def finish(self, who=ANN, kin="Ash", tribe="River", faces=(5, 6)):
        card = await self.set_off(who, kin, tribe, faces)
        await self.post(who, card)
        return await self.move(who, card, Move.STOP)

    async def story(self, card):
        return await queries.details_and_record(self.runtime, self.caller(), f"#{card.id}")

    async def run(self, card):
        return (await self.story(card))[0].card.run

    async def table(self, event=None):
        return {line.tribe: line for line in (await results.leaderboard(self.runtime, self.guild_id, event)).tribes}
