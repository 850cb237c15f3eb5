"""What people see of a restore."""

import re
from datetime import timedelta

import pytest

from bot import dice
from bot.endurance.views.notices import EventWentBack
from bot.storage.runtime import Runtime
from bot.survival.rules import record
from bot.survival.views.public import GameWentBack
from tests.flows.survival.referee.party import Party
from tests.services.restores import restore


async def test_the_keys_of_a_game_with_no_gm_are_those_that_the_restore_posted(world):
    party = await Party.open(world, turns=6)
    await party.build("ann", "Wren")
    await party.build("bob", "Boris")
    await party.start()

    await restore(world.runtime, GameWentBack)
    await world.env.settle()
    notice = next(post for post in party.channel.history() if "restored from a backup" in post.content)
    await party.play_to_the_end()

    posted = {line.split()[0] for line in world.files(notice)["commitments.txt"].decode().splitlines()}
    records = [record.Record.model_validate(each) for each in party.records()]
    assert {each.key_changes[0].commitment for each in records} == posted
    assert all("nobody chose or changed these dice" in record.verify(each) for each in records)
    [game_commitment] = re.findall("[0-9a-f]{64}", notice.content)
    shown_later = " ".join(world.text(post) for post in party.channel.history() if post.id > notice.id)
    assert game_commitment in {dice.commitment(bytes.fromhex(key)) for key in re.findall("[0-9a-f]{64}", shown_later)}


async def test_a_host_is_told_where_the_event_is_that_went_back(world):
    await world.admin.slash(world.channel, "endurance-admin open", name="Midwinter Run", tribes="River")
    await restore(world.runtime, EventWentBack)
    await world.env.settle()
    assert f"It is in <#{world.channel.id}>, and has 0 runs." in world.dm_text(world.admin)


async def restore_after(world, notice_class, **downtime):
    """Nothing has fired meanwhile, as in a backup that lay on a shelf."""
    shelved = timedelta(**downtime)
    await restore(Runtime(world.runtime.db, lambda: world.env.now() + shelved), notice_class)
    await world.wait(shelved.total_seconds())
    await world.restart()


async def test_an_event_whose_deadline_passed_after_the_backup_gets_another_day(world):
    await world.admin.slash(world.channel, "endurance-admin open", name="Midwinter", tribes="River", closes_in="2h")
    await restore_after(world, EventWentBack, hours=3)

    assert "Its deadline had passed, so it now closes <t:" in world.public_text()
    await world.wait(23 * 3600)
    assert "has closed" not in world.public_text()
    await world.wait(3600)
    assert "has closed" in world.public_text()


@pytest.mark.parametrize("by_the_host", [True, False], ids=["until the host resumes it", "until a move"])
async def test_a_game_with_no_gm_whose_turn_ran_out_after_the_backup_waits_for_its_players(world, by_the_host):
    party = await Party.open(world, turns=6)
    await party.build("ann", "Wren")
    await party.build("bob", "Boris")
    await party.start()
    await restore_after(world, GameWentBack, hours=3)

    assert "The game is paused until" in party.public_text
    await world.wait(3600)
    await (party.host("resume") if by_the_host else party.choose(party.bob, "search"))
    await world.wait(170)
    await party.choose(party.bob, "search")
    assert (await party.situation(party.ann)).turn == 1
    await world.wait(20)
    assert (await party.situation(party.ann)).turn == 2
