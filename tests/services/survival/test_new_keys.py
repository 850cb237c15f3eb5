"""After a restore, no key that may have been published gives another die."""

import itertools

import pytest
from sqlalchemy import select, update

from bot import dice
from bot.app import restoring
from bot.dice import Mismatch
from bot.errors import Refusal
from bot.storage import backups
from bot.storage.database import Database
from bot.storage.runtime import Runtime
from bot.survival.rules import record
from bot.survival.rules.checks import Part
from bot.survival.rules.record import Record
from bot.survival.storage.tables import Game, Life
from bot.survival.usecases import desk, endings
from bot.survival.usecases.corrections import amending, before_roll, revival
from bot.survival.usecases.hosting import games
from bot.survival.usecases.referee import opening
from bot.survival.usecases.turns import drafts, rulings
from bot.survival.views.public import GameWentBack, Reveal
from tests.services.restores import restore
from tests.services.survival.forest import ADMIN, ANN, BOB, CHANNEL, Forest, pass_hours

FULLY = "nobody chose or changed these dice"


async def play_turn(game):
    await game.roll(ANN)
    await game.publish()


async def kill_wren(game):
    """Publish the turn that has been rolled, with Wren's death, and return the record of that life."""
    await drafts.kill(game.runtime, game.gm, "Wren")
    await game.publish()
    *_, reveal = await endings.revealed_lives(game.runtime, game.gm, ANN)
    return Record.model_validate_json(reveal.record.model_dump_json())


async def stored_keys(runtime, column=Life.key):
    async with runtime.reading() as tx:
        return set(await tx.scalars(select(column)))


async def test_a_key_that_was_published_after_the_backup_picks_no_die(game, database_url, blank_url, tmp_path, clock):
    await play_turn(game)
    await backups.back_up(database_url, tmp_path / "backup.db")
    await game.roll(ANN)
    published = bytes.fromhex((await kill_wren(game)).key)
    await backups.restore(tmp_path / "backup.db", blank_url, goes_back=True)

    async with Database(blank_url) as db:
        game.runtime = Runtime(db, clock, game.runtime.new_key)
        await restoring.resume(game.runtime)
        for index in (1, 2, 3):
            wordings = (f"I run {steps} steps" for steps in itertools.count())
            lucky = next(one for one in wordings if dice.roll(published, index, dice.action_nonce(one), 12).value == 12)
            await game.act(ANN, lucky)
            await game.rule("Wren")
            await rulings.roll(game.runtime, game.gm, skip_late=True)
            if index < 3:
                await game.publish()
        after = await kill_wren(game)

    assert [die.value for die in after.dice[1:]] != [12, 12, 12]
    assert (after.format, after.key, after.key_changes[0].first_die) == (2, published.hex(), 1)
    assert FULLY in record.verify(after)
    assert "The key changed at a restore" in record.verify(after)


async def test_a_die_that_is_rolled_but_not_published_stands(game, runtime):
    await game.roll(ANN)
    rolled = (await game.character("Wren")).now.die

    notice = await restore(runtime, GameWentBack)
    after = await kill_wren(game)

    [change] = after.key_changes
    assert ([die.value for die in after.dice], change.first_die) == ([rolled], 1)
    assert dict(notice.commitments)[f"user{ANN}"] == change.commitment
    assert FULLY in record.verify(after)


async def test_the_record_owns_up_to_an_action_that_came_before_its_key(game, runtime):
    await game.act(ANN)
    await restore(runtime, GameWentBack)
    await game.rule("Wren")
    await rulings.roll(runtime, game.gm, skip_late=True)

    account = record.verify(await kill_wren(game))

    assert FULLY not in account
    assert "not picked for the die of turn 1" in account


@pytest.mark.parametrize("fixed_by_action", [True, False], ids=["now", "begun under 1.0"])
async def test_every_part_is_checked_after_several_restores(game, runtime, fixed_by_action):
    async with runtime.transaction() as tx:
        await tx.execute(update(Game).values(fixed_by_action=fixed_by_action))
    posted = []
    for turns in (1, 0, 2):
        for _ in range(turns):
            await play_turn(game)
        posted.append(dict((await restore(runtime, GameWentBack)).commitments)[f"user{ANN}"])
    await game.roll(ANN)

    after = await kill_wren(game)

    assert [(change.first_die, change.commitment) for change in after.key_changes] == [
        *zip((1, 1, 3), posted, strict=True)
    ]
    assert (FULLY in record.verify(after)) == fixed_by_action
    for kept in (after.key_changes[:2], after.key_changes[2:], after.key_changes[::-1]):
        with pytest.raises(Mismatch):
            record.verify(after.model_copy(update={"key_changes": kept}))


async def test_a_preview_shows_neither_key(game, runtime):
    await restore(runtime, GameWentBack)
    await game.roll(ANN)
    await drafts.kill(runtime, game.gm, "Wren")

    reveal = next(each for each in (await desk.preview(runtime, game.gm)).notices[0] if isinstance(each, Reveal))

    assert [reveal.record.key, *(change.key for change in reveal.record.key_changes)] == [None, None]


async def test_the_dead_keep_their_record_and_a_revival_starts_afresh(game, runtime):
    await game.roll(ANN)
    first = await kill_wren(game)

    notice = await restore(runtime, GameWentBack)
    await revival.revive(runtime, game.gm, "Wren", "A slip")
    await game.roll(ANN)
    second = await kill_wren(game)

    assert len(notice.commitments) == 2
    assert [reveal.record for reveal in await endings.revealed_lives(runtime, game.gm, ANN)] == [first, second]
    assert (first.format, second.format) == (1, 1)


async def test_a_cancelled_game_that_is_reopened_has_new_keys(game, runtime):
    await play_turn(game)
    await games.cancel(runtime, game.by(ADMIN))

    notice = await restore(runtime, GameWentBack)
    await games.reopen(runtime, game.by(ADMIN))
    await game.roll(ANN, BOB)
    after = await kill_wren(game)

    assert notice.cancelled
    assert dict(notice.commitments)[f"user{ANN}"] == after.key_changes[0].commitment
    assert FULLY in record.verify(after)


async def test_a_game_that_is_over_for_good_is_left_alone(game, runtime, clock):
    await games.cancel(runtime, game.by(ADMIN))
    await pass_hours(runtime, clock, 24)
    before = await stored_keys(runtime)

    assert await restore(runtime, GameWentBack) is None
    assert await stored_keys(runtime) == before


async def test_a_lobbys_keys_are_replaced_before_they_are_committed(lobby, runtime):
    await lobby.seat("Wren")
    before = await stored_keys(runtime)

    notice = await restore(runtime, GameWentBack)
    assert not await stored_keys(runtime) & before
    await lobby.start("Boris")
    await lobby.roll(ANN)

    assert (notice.commitments, (await kill_wren(lobby)).format) == ((), 1)


async def test_a_lobby_with_no_gm_gets_a_new_game_key(runtime):
    await opening.create(runtime, Forest(runtime, CHANNEL).by(ADMIN), opening.GameOptions("The Pines"), "The Camp")
    [before] = await stored_keys(runtime, Game.referee_key)

    notice = await restore(runtime, GameWentBack)

    [after] = await stored_keys(runtime, Game.referee_key)
    assert after not in (before, None)
    assert notice.game_commitment is None


async def test_a_no_roll_from_before_a_restore_gets_no_die_from_the_new_key(game, runtime):
    await game.act(ANN)
    await before_roll.no_roll(runtime, game.gm, "Wren")
    await game.roll()
    await game.publish()
    await restore(runtime, GameWentBack)
    with pytest.raises(Refusal, match="A restore has changed"):
        await amending.amend(runtime, game.gm, "Wren", Part((), 0), "It could work")


async def test_a_cancelled_game_whose_day_ran_out_after_the_backup_gets_new_keys(game, runtime, clock):
    await games.cancel(runtime, game.by(ADMIN))
    clock.advance(days=2)
    assert (await restore(runtime, GameWentBack)).commitments
