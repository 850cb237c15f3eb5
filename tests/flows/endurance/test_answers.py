"""A risk or a finish is the answer to its click, and the outbox posts it only if that answer did not."""

import pytest

from bot.delivery import answers
from bot.endurance.views.notices import RiskTaken
from cogs.framework import respond
from tests.flows.world import labels, shown
from tests.services.outbox import queued


def sent_by_the_outbox(world):
    return [
        r for r in world.env.http_requests if (r.method, r.path) == ("POST", f"/channels/{world.channel.id}/messages")
    ]


async def test_a_risk_carries_the_card_on_and_both_cards_keep_working(world, race, ann):
    older = await race.start(ann)
    newer = await race.press(ann, older, "Risk", 4)
    assert [embed.title for embed in shown(newer).embeds] == ["Ash takes a risk", "Ash"]
    assert world.channel.last_message.id == shown(newer).id
    assert "## 5/0" in world.text(older)
    told = shown(newer).embeds[0].description

    await race.post(ann, newer)
    await race.roll(ann, newer, 1, 2)
    await race.press(ann, newer, "Stop")
    assert (shown(newer).embeds[0].description, labels(newer)[-1]) == (told, "Confirm stop")

    await race.roll(ann, older)  # it is a step behind, so this press only brings it up to date
    finish = await race.roll(ann, older, 20)
    assert "Exhaustion 20" in world.text(finish)
    assert shown(finish).embeds[0].title == "Ash finishes at 8/20"
    assert labels(older) == ["Write post", "Check the dice"]
    await world.wait(60)
    assert len(race.posts("takes a risk")) == len(race.posts("finishes")) == 1
    assert len(sent_by_the_outbox(world)) == 1  # the role-play post


async def test_a_risk_whose_answer_is_refused_is_posted_by_the_outbox(world, race, ann):
    card = await race.start(ann)
    world.env.inject_error("POST", "/interactions/*", status=503, times=1)
    await race.press(ann, card, "Risk", 4)
    await world.wait(answers.ANSWER_DEADLINE.total_seconds())
    assert len(race.posts("takes a risk")) == len(sent_by_the_outbox(world)) == 1


@pytest.mark.parametrize(("may_read_history", "posts"), [(True, 1), (False, 2)])
async def test_an_answer_that_was_never_recorded_is_looked_for(world, race, ann, monkeypatch, may_read_history, posts):
    async def crash_first(*_):
        pass

    monkeypatch.setattr(answers, "record", crash_first)
    await race.start(ann)
    race.dice.append(4)
    await race.type(ann, "risk")
    assert len(await queued(world.runtime, RiskTaken)) == 1
    if not may_read_history:
        world.env.inject_error("GET", f"/channels/{world.channel.id}/messages", status=403, code=50001)
    await world.wait(60)
    assert (len(race.posts("takes a risk")), await queued(world.runtime, RiskTaken)) == (posts, [])


async def test_a_card_that_answers_too_late_is_not_taken_for_the_risks_post(world, race, ann, monkeypatch):
    async def deferred_already(interaction, page, first=respond.first):
        await respond.think(interaction, privately=True)
        return await first(interaction, page)

    monkeypatch.setattr(respond, "first", deferred_already)
    await race.start(ann)
    race.dice.append(4)
    await race.type(ann, "risk")
    await world.wait(60)
    assert len(race.posts("takes a risk")) == len(sent_by_the_outbox(world)) == 1
