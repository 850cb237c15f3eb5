import pytest
from sqlalchemy import delete, select

from bot.app import privacy
from bot.endurance.rules import record
from bot.endurance.rules.race import Ending, Move
from bot.endurance.usecases import stewards
from bot.errors import Refusal
from bot.storage.tables import Base
from tests.services.endurance.camp import ANN, BOB, CY, HOST, Camp

TABLES = [table for table in Base.metadata.sorted_tables if table.name.startswith("endurance_")]


async def forget(runtime, who):
    await privacy.forget(runtime, who)


async def stored(runtime):
    async with runtime.reading() as tx:
        return [tuple(row) for table in TABLES for row in await tx.execute(select(table))]


async def test_forgetting_erases_every_word_and_id_and_changes_no_result(runtime, camp):
    card = await camp.set_off(ANN, "Marker kin", player="Marker player")
    await camp.post(ANN, card, text="Marker post")
    await camp.move(ANN, card, Move.STOP)
    await stewards.rename(runtime, camp.caller(), "Marker kin", "Marker again", "Marker asked")
    bobs = await camp.finish(BOB, "Birch")
    await camp.finish(CY, "Cedar", "Ember")
    await stewards.move(runtime, camp.caller(ANN), "Cedar", "River", "Marker as steward")
    table, untouched = await camp.table(), await camp.story(bobs)

    await forget(runtime, ANN)
    await forget(runtime, HOST)
    everything = str(await stored(runtime)).lower()
    assert not [trace for trace in ("marker", str(ANN), str(HOST)) if trace in everything]
    assert table["River"].qualified
    assert (await camp.table(), await camp.story(bobs)) == (table, untouched)


async def test_a_forgotten_player_who_runs_again_is_still_one_person(runtime, camp):
    await camp.reopen(kin_per_player=3)
    for kin in ("Ash", "Birch", "Cedar"):
        await camp.finish(ANN, kin)
        await forget(runtime, ANN)
    river = (await camp.table())["River"]
    assert (river.runs, river.players) == (3, 1)
    with pytest.raises(Refusal, match="3 kin"):
        await camp.start(ANN, "Damson")


async def test_being_forgotten_dodges_no_score(runtime, camp):
    card = await camp.move(ANN, await camp.move(ANN, await camp.start(), Move.ROLL), Move.ROLL)
    idle = await camp.start(ANN, "Birch")
    await forget(runtime, ANN)
    assert (await camp.table())["River"].total == card.run.score
    assert (await camp.run(idle)).ended is Ending.SCRATCHED
    assert record.verify((await camp.story(card))[1]).startswith("Verified")


async def test_deleting_by_server_purges_it_and_no_other(runtime, camp):
    await camp.finish()
    kept = await stored(runtime)
    other = Camp(runtime, camp.dice, guild_id=2)
    await other.open()
    await other.finish()
    await stewards.disqualify(runtime, other.caller(), "Ash", "A horse")
    async with runtime.transaction() as tx:
        for table in TABLES:
            if "guild_id" in table.c:
                await tx.execute(delete(table).where(table.c.guild_id == 2))
    assert await stored(runtime) == kept
