from sqlalchemy import select

from bot import dice
from bot.app import privacy
from bot.endurance.rules import record
from bot.endurance.rules.race import Move
from bot.endurance.storage.tables import EventRow
from bot.endurance.usecases import exporting, hosting, queries, results, stewards
from bot.storage import backups
from bot.storage.tables import QueuedNotice
from tests import releases
from tests.services.endurance.camp import ANN, BOB, Camp


async def test_the_events_key_stays_secret_until_the_close_and_then_explains_every_run(runtime, camp):
    card = await camp.finish(ANN, "Zoë 🌙", faces=())
    await hosting.extend(runtime, camp.guild_id, "2 days")
    async with runtime.reading() as tx:
        key = await tx.scalar(select(EventRow.key))
        notices = (await tx.scalars(select(QueuedNotice.payload))).all()
    shown = [
        notices,
        await camp.story(card),
        await queries.event_and_tribes(runtime, camp.guild_id),
        await exporting.gather(runtime, camp.guild_id, None),
        await results.leaderboard(runtime, camp.guild_id),
    ]
    assert dice.commitment(key) in str(shown)
    assert not [form for form in (key.hex(), repr(key)) if form in str(shown)]
    assert record.verify((await camp.story(card))[1]).startswith("Verified in part")

    assert (await camp.close()).key == key.hex()
    _, written = await camp.story(card)
    assert (written.entry, written.event_key) == (f"{ANN}:1:Zoë 🌙", key.hex())
    assert record.verify(written).startswith("Verified (")


async def test_no_two_runs_share_a_key_after_a_rename_or_forgetting(runtime, camp):
    cards = [await camp.finish(ANN, "Ash", faces=())]
    await stewards.rename(runtime, camp.caller(), "Ash", "Alder", "Asked")
    assert (await camp.story(cards[0]))[1].entry == f"{ANN}:1:Ash"
    cards.append(await camp.finish(ANN, "Ash", faces=()))
    await privacy.forget(runtime, ANN)
    cards += [await camp.finish(who, "Ash", faces=()) for who in (ANN, BOB)]
    assert len({card.key for card in cards}) == 4
    await camp.close()
    erased, _, again, _ = [(await camp.story(card))[1] for card in cards]
    assert (erased.entry, again.entry) == (None, f"{ANN}:3:Ash")
    assert "/forget-me" in record.verify(erased)


async def test_an_event_opened_by_the_first_release_finishes_under_its_scheme(runtime, database_url, tmp_path):
    await backups.restore(releases.unpack(tmp_path), database_url)
    camp = Camp(runtime, [], releases.CAMP)
    under_way = await queries.card(runtime, camp.caller(releases.ANN), "Ash")
    await camp.move(releases.ANN, under_way, Move.ROLL)
    late = await camp.set_off(releases.CY, "Cedar", faces=())
    assert (await camp.close()).commitment is None
    for card in (under_way, late):
        _, written = await camp.story(card)
        assert "fixed_by" not in written.model_dump_json()
        assert "0" not in [die.nonce for die in written.dice]
        assert "as under release 1.0" in record.verify(written)
