"""Who may do what, and in which game."""

import pytest

from bot.errors import Refusal
from bot.survival.usecases import messages
from bot.survival.usecases.hosting import handover
from bot.survival.usecases.inbox import held_dms
from bot.survival.usecases.seats import departures
from bot.survival.views.caller import Person
from bot.survival.views.player import Whisper
from tests.services.outbox import queued
from tests.services.survival.forest import ADMIN, ANN, GM, Forest


async def test_a_gm_cannot_answer_another_games_question(game, runtime):
    await held_dms.ask(runtime, game.by(ANN), await game.dm(ANN, "Is it raining?"))
    (question,) = (await game.desk()).questions
    other = await Forest.create(runtime, "The Marsh", channel=77, gm=Person(50, "other"))
    for answer in ("Pouring.", ""):
        with pytest.raises(Refusal, match="dealt with"):
            await messages.answer(runtime, other.by(50), question.id, answer)
    assert (await game.desk()).questions == (question,)
    assert await queued(runtime, Whisper) == []


async def test_consent_to_one_new_gm_is_no_consent_to_another(game, runtime):
    for candidate in (Person(50, "first"), Person(51, "second")):
        await handover.transfer(runtime, game.by(ADMIN), candidate)
    with pytest.raises(Refusal, match="no longer open"):
        await handover.answer_transfer(runtime, game.by(GM), 50, agree=True)
    assert (await game.desk()).next_gm.name == "second"


async def test_a_player_who_has_left_cannot_act(game, runtime):
    await departures.leave(runtime, game.by(ANN))
    with pytest.raises(Refusal, match="out of this game"):
        await game.act(ANN)
    assert (await game.character("Wren")).now.action is None
