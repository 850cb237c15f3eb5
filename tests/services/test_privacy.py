from itertools import count

import pytest
from sqlalchemy import event

from bot.app import privacy
from bot.delivery.deadlines import DeadlineWorker
from bot.errors import NotSaved, Refusal
from bot.storage import backups
from bot.survival.storage.tables import BarredPerson
from bot.survival.usecases.hosting import games
from bot.survival.views.caller import Caller
from cogs.general.privacy import FEATURE
from tests import releases
from tests.releases import ANN, BOB, CAMP, CY, FOREST, HOST
from tests.services import stored
from tests.services.statements import recorded
from tests.services.survival.forest import Forest, pass_hours


@pytest.fixture(autouse=True)
async def games_in_progress(database_url, tmp_path):
    await backups.restore(releases.unpack(tmp_path), database_url)


@pytest.fixture
async def game_over(runtime):
    await games.cancel(runtime, Caller(HOST, guild_id=CAMP, channel_id=FOREST), None)


def dms_to(rows, person):
    return [notice.payload for notice in rows["outbox"] if notice.address == person]


@pytest.mark.parametrize("person", [ANN, HOST])
async def test_nothing_is_erased_during_a_running_game(runtime, db, person):
    before = await stored.rows(db)

    for ask in (privacy.refuse_if_playing, privacy.forget):
        with pytest.raises(Refusal, match="The Forest"):
            await ask(runtime, person)

    assert await stored.rows(db) == before


@pytest.mark.usefixtures("game_over")
async def test_a_dead_players_bare_id_stays_only_while_the_cancel_can_be_undone(runtime, db, clock):
    await privacy.forget(runtime, CY)

    kept = {table for table, rows in (await stored.rows(db)).items() if str(CY) in str(rows)}
    assert kept == {BarredPerson.__tablename__}

    await pass_hours(runtime, clock, 25)
    assert str(CY) not in str(await stored.rows(db))


@pytest.mark.usefixtures("game_over")
@pytest.mark.parametrize(
    ("person", "traces"),
    [
        (ANN, ["'ann'", "SecretAnn", "OfAnn", "Ash", "at a trot"]),
        (CY, ["SecretCy", "OfCy"]),
        (HOST, ["'host'", "Hazel"]),
    ],
)
async def test_no_table_keeps_a_forgotten_persons_id_or_words(runtime, db, clock, person, traces):
    await pass_hours(runtime, clock, 25)
    before = str(await stored.rows(db))
    assert all(trace in before for trace in [str(person), *traces])

    await privacy.forget(runtime, person)

    after = str(await stored.rows(db))
    assert [trace for trace in [str(person), *traces] if trace in after] == []


@pytest.mark.usefixtures("game_over")
@pytest.mark.parametrize("person", [ANN, HOST])
async def test_a_result_on_its_way_to_someone_else_still_arrives(runtime, db, person):
    waiting = dms_to(await stored.rows(db), BOB)
    assert "SecretStory2" in waiting[0]

    await privacy.forget(runtime, person)

    assert dms_to(await stored.rows(db), BOB) == waiting


@pytest.mark.usefixtures("game_over")
@pytest.mark.parametrize("steps", range(3))
async def test_an_erasure_that_is_interrupted_finishes_by_itself(runtime, db, clock, monkeypatch, steps):
    commits, transaction = count(), runtime.transaction

    def failing():
        if next(commits) > steps:
            raise NotSaved
        return transaction()

    await pass_hours(runtime, clock, 25)
    monkeypatch.setattr(runtime, "transaction", failing)
    with pytest.raises(Refusal, match="I will finish"):
        await privacy.forget(runtime, ANN)
    monkeypatch.undo()
    assert str(ANN) in str(await stored.rows(db))

    worker = DeadlineWorker(runtime, FEATURE.deadlines)
    while due := await worker.fire_due():
        clock.now = due

    after = str(await stored.rows(db))
    assert [trace for trace in (str(ANN), "SecretAnn", "Ash") if trace in after] == []


async def test_no_transaction_of_an_erasure_grows_with_the_number_of_games(runtime, db):
    async def most_statements_in_a_transaction(games_played):
        for _ in range(games_played):
            game = await (await Forest.create(runtime)).start("Wren", "Boris")
            await games.cancel(runtime, game.gm)
        statements = recorded(db.writer)
        event.listen(db.writer.sync_engine, "commit", lambda _: statements.append(("\n\n", ())))
        await privacy.forget(runtime, game.players[0])
        return max(part.count("\0") for part in "\0".join(sql for sql, _ in statements).split("\n\n"))

    assert await most_statements_in_a_transaction(1) == await most_statements_in_a_transaction(3)


async def test_a_game_that_starts_during_an_erasure_keeps_its_player(runtime, monkeypatch):
    async def start_first(*arguments, take_step=privacy._take_step):
        monkeypatch.undo()
        await lobby.start("Boris")
        return await take_step(*arguments)

    player = await (lobby := await Forest.create(runtime)).seat("Wren")
    monkeypatch.setattr(privacy, "_take_step", start_first)
    with pytest.raises(Refusal, match="You are playing in The Pines"):
        await privacy.forget(runtime, player)
    assert (await lobby.me(player)).sheet.name == "Wren"
