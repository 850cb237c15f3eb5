"""Sets a scene in a running game with no GM, which play would reach only by luck."""

import re
from dataclasses import replace
from unittest.mock import patch

from sqlalchemy import select

from bot import dice
from bot.survival.storage import store
from bot.survival.storage.tables import Game
from bot.survival.usecases.referee import resolving
from tests.flows.survival.referee.party import Party
from tests.flows.survival.table import sheet
from tests.flows.world import labels

NAMES = {"ann": "Wren", "bob": "Boris", "cat": "Cleo", "dan": "Teo"}
PLAIN = {"gift": "an axe", "strength": 0, "finesse": 0, "intellect": 0, "charisma": 0, "lunacy": 0}


async def four_in_pairs(world):
    """Turn 1 for four with an axe and no stats: ann with bob, and cat with dan. Neither place is due to burn."""
    party = await Party.open(world)
    for player, name in NAMES.items():
        await party.seat(player, sheet(name, **PLAIN))
    await party.start()
    first, second = (await forest(party)).crate_places
    await stage(party, ann={"place": first}, bob={"place": first}, cat={"place": second}, dan={"place": second})
    return party


def loaded(by_action=None, usually=None):
    """Within this block, these actions roll their given dice, and with `usually` every other move rolls that.

    The referee's own draws, whose nonces are no hashes, stay honest.
    """
    values, honest = {dice.action_nonce(action): die for action, die in (by_action or {}).items()}, dice.roll

    def roll(key, index, nonce, sides):
        die = honest(key, index, nonce, sides)
        return (
            replace(die, value=values.get(nonce, usually or die.value)) if re.fullmatch("[0-9a-f]{64}", nonce) else die
        )

    return patch.object(dice, "roll", roll)


async def forest(party):
    async with party.world.runtime.reading() as tx:
        return await tx.scalar(select(Game.forest))


async def stage(party, **changes):
    """Change each of these players' bodies."""
    async with party.world.runtime.transaction() as tx:
        play = await store.load(tx, await tx.scalar(select(Game.id)))
        bodies = list(play.game.forest.bodies)
        for player, fields in changes.items():
            who = play.seat_of(party.players[player].id).number
            bodies[who] = replace(bodies[who], **fields)
        resolving.enter(play, replace(play.game.forest, bodies=tuple(bodies)))


async def play_turn(party, without=(), **moves):
    """Have these players make their moves, such as `"strike Boris"`, and the other living ones search."""
    for player, member in party.players.items():
        if player not in without and member in party.living:
            move, _, target = moves.get(player, "search").partition(" ")
            assert "Locked in" in await party.choose(member, move, **({"target": target} if target else {}))


def result(party, player):
    return party.world.text(
        next(dm for dm in reversed(party.world.dms(party.players[player])) if "result" in dm.content)
    )


def turn_post(party):
    return [post for post in party.channel.history() if "Act" in labels(post)][-1]
