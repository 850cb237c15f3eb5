import asyncio

import pytest

from bot.app import privacy
from bot.endurance.rules.race import Move
from bot.endurance.usecases import portraits, posts, runs, stewards
from bot.endurance.views.caller import ChannelMessage
from bot.endurance.views.notices import PostWritten
from bot.errors import Refusal
from tests.services.endurance.camp import ANN, BOB, CHANNEL, CY
from tests.services.outbox import queued
from tests.services.stored import rows


async def offered(camp, who, **about):
    message = ChannelMessage(CHANNEL, 1, **about)
    return [details.card.kin for details in await posts.runs_for(camp.runtime, camp.caller(who), message)]


async def test_a_message_counts_only_for_whoever_wrote_it(camp):
    await camp.finish(ANN, "Alder")
    await camp.set_off(ANN, "Ash")
    await camp.set_off(ANN, "Aspen")
    await camp.set_off(BOB, "ash")
    await camp.set_off(BOB, "Ash Grey")
    assert await offered(camp, ANN, author_id=ANN) == ["Ash", "Aspen"]
    assert await offered(camp, ANN, author_name="Ash, the Swift") == ["Ash"]
    assert await offered(camp, BOB, author_name="[Fern] Ash Grey") == ["Ash Grey"]
    for who, about, reason in [
        (BOB, {"author_id": ANN, "author_name": "ash"}, "someone else's"),
        (ANN, {"author_name": "Ash Grey"}, "no kin of yours"),
        (BOB, {"author_name": "Aspen"}, "no kin of yours"),
        (BOB, {"author_name": "Ash"}, "cannot tell whose"),
        (ANN, {"author_name": "Alder"}, "no roll without one"),
        (ANN, {"author_id": ANN, "has_words": False}, "no words"),
        (CY, {"author_id": CY}, "no run here"),
    ]:
        with pytest.raises(Refusal, match=reason):
            await offered(camp, who, **about)


async def test_a_message_counts_once_is_not_copied_and_stays_after_the_close(runtime, camp):
    cards, message = [await camp.set_off(ANN, kin) for kin in ("Ash", "Birch")], ChannelMessage(CHANNEL, 77)
    uses = (posts.use_message(runtime, camp.caller(ANN), card.id, 1, message) for card in cards)
    answers = await asyncio.gather(*uses, return_exceptions=True)
    [card] = [answer for answer in answers if not isinstance(answer, Refusal)]
    assert (await camp.story(card))[1].posts == {1: f"https://discord.com/channels/{camp.guild_id}/{CHANNEL}/77"}
    assert not await queued(runtime, PostWritten)
    with pytest.raises(Refusal, match="cannot be edited"):
        await posts.edit(runtime, camp.caller(ANN), card.id, 1, "Other words")
    with pytest.raises(Refusal, match="player can do that"):
        await posts.release_message(runtime, camp.caller(BOB), card.id, 77)

    assert (await posts.release_message(runtime, camp.caller(ANN), card.id, 77)).card.owed == (1,)
    with pytest.raises(Refusal, match="nothing to undo"):
        await posts.release_message(runtime, camp.caller(ANN), card.id, 77)
    await posts.use_message(runtime, camp.caller(ANN), card.id, 1, message)
    await camp.close()
    with pytest.raises(Refusal, match="has closed"):
        await posts.release_message(runtime, camp.caller(ANN), card.id, 77)


async def test_only_its_writer_edits_a_post_and_never_to_nothing(runtime, camp):
    card = await camp.finish()
    for who, words, reason in [(BOB, "Mine now", "Only Ash's"), (ANN, "\u200b\u3164\u2800", "empty")]:
        with pytest.raises(Refusal, match=reason):
            await posts.edit(runtime, camp.caller(who), card.id, 1, words)
    await posts.edit(runtime, camp.caller(ANN), card.id, 1, "Better.")
    assert (await camp.story(card))[1].posts == {1: "Better."}


async def test_a_portrait_follows_its_kin_until_it_is_removed_or_forgotten(runtime, camp, db):
    async def start(who, kin, portrait=None):
        card = await runs.start(runtime, camp.caller(who), kin, "River", player="P", roles=(), portrait=portrait)
        return await portraits.of(runtime, await camp.move(who, card, Move.ROLL))

    assert await start(ANN, "Ash", b"first") == b"first"
    await stewards.rename(runtime, camp.caller(), "Ash", "Zoë", "Asked")
    await camp.reopen()
    assert [await start(ANN, "zoe"), await start(ANN, "Birch"), await start(BOB, "Zoë")] == [b"first", None, None]
    await camp.reopen()
    assert await start(ANN, "Zoë", b"second") == b"second"
    await portraits.change(runtime, camp.caller(ANN), "Birch", b"birch")
    await portraits.change(runtime, camp.caller(BOB), None, b"bob's")
    await portraits.change(runtime, camp.caller(ANN), "Zoë", None)
    assert [row.png for row in (await rows(db))["endurance_portraits"]] == [b"birch", b"bob's"]
    await privacy.forget(runtime, ANN)
    assert [row.png for row in (await rows(db))["endurance_portraits"]] == [b"bob's"]
