"""A copy of a scene is as good as playing it."""

from random import Random

from tests.flows.conftest import new_world
from tests.flows.scenes import after
from tests.flows.survival.table import Table


async def two_players(world):
    return await (await Table.create(world)).start_with(ann="Wren", bob="Boris")


async def test_a_copy_goes_on_with_the_same_words_and_keys_and_shares_nothing_with_the_next(new_db):
    async def first_turn(begin):
        keys = Random(1)
        async with new_db() as db, new_world(db, lambda: keys.randbytes(32)) as world:
            table = await begin(world)
            next_key = world.runtime.new_key()
            await table.all_act()
            return next_key, world.dm_text(table.ann), world.dm_text(table.gm)

    played = await first_turn(two_players)
    for _ in range(2):
        assert await first_turn(lambda world: after(two_players, world)) == played


async def test_what_happened_before_a_scene_is_kept(new_db):
    for words in ("Hello", "Goodbye"):
        async with new_db() as db, new_world(db, lambda: bytes(32)) as world:
            await world.admin.send(world.channel, words)
            assert words in (await after(two_players, world)).public_text
