"""The outbox worker, against a Discord that fails."""

import pytest
from sqlalchemy import update

from bot.delivery import outbox
from bot.errors import Refusal
from bot.storage.tables import QueuedNotice
from bot.survival.views.public import Announcement, Heading
from tests.services.outbox import queued


async def post(world, channel, *texts):
    async with world.runtime.transaction() as tx:
        for text in texts:
            notice = Announcement(game=Heading(1, "Game", "Server", 1), text=text)
            tx.post(notice, guild_id=world.guild.id, channel_id=channel.id, host_id=world.admin.id)
    await world.env.settle()


def fail(world, channel, **how):
    world.env.inject_error("POST", f"/channels/{channel.id}/messages", **how)


def posts(channel):
    return [message.embeds[0].description for message in channel.history()]


async def test_a_stuck_channel_keeps_its_order_and_holds_up_no_other(world):
    other = world.guild.create_text_channel("other")
    fail(world, world.channel, status=503, times=2)
    await post(world, world.channel, "one", "two")
    await post(world, other, "three")
    assert (posts(world.channel), posts(other)) == ([], ["three"])
    await world.wait(3)
    assert posts(world.channel) == ["one", "two"]
    assert await queued(world.runtime, Announcement) == []


async def test_a_retry_uses_the_same_nonce_and_each_page_has_its_own(world):
    fail(world, world.channel, status=500, times=1)
    await post(world, world.channel, "*" * 3000)
    await world.restart()
    await world.wait(1)
    nonces = [request.json["nonce"] for request in world.env.http_requests if request.path.endswith("/messages")]
    assert len(nonces) == 3
    assert nonces[0] == nonces[1] != nonces[2]
    assert all(len(nonce) <= 25 for nonce in nonces)


async def test_refused_posts_are_kept_and_the_host_is_told_once_and_can_send_them_again(world):
    fail(world, world.channel, status=403, code=50013, times=2)
    await post(world, world.channel, "one", "two")
    await world.wait(3600)
    assert posts(world.channel) == []
    (told,) = world.dms(world.admin)
    assert "Embed Links" in told.content
    await world.admin.user.click(told, label="Send again")
    assert posts(world.channel) == ["one", "two"]


async def test_a_page_that_arrived_and_was_deleted_counts_as_delivered(world):
    fail(world, world.channel, status=404, code=10008, times=1)
    await post(world, world.channel, "one", "two")
    assert posts(world.channel) == ["two"]
    assert await queued(world.runtime, Announcement) == []


async def test_a_ban_pauses_all_sending(world):
    other = world.guild.create_text_channel("other")
    fail(world, world.channel, status=429, times=1)
    await post(world, world.channel, "one")
    await post(world, other, "two")
    await world.wait(59)
    assert posts(world.channel) + posts(other) == []
    await world.wait(1)
    assert posts(world.channel) + posts(other) == ["one", "two"]


@pytest.mark.logs_errors
async def test_a_notice_that_cannot_be_rendered_holds_up_nothing(world, caplog):
    fail(world, world.channel, status=500, times=1)
    await post(world, world.channel, "one", "two")
    async with world.runtime.transaction() as tx:
        await tx.execute(update(QueuedNotice).where(QueuedNotice.attempts == 1).values(payload="{"))
    await world.wait(3600)
    assert posts(world.channel) == ["two"]
    assert caplog.text.count("cannot be rendered") == 1


async def test_a_second_outage_is_news_even_if_the_first_was_never_dealt_with(world):
    for _ in range(2):
        fail(world, world.channel, status=403, code=50013, times=1)
        await post(world, world.channel, "refused", "arrives")
    assert len(world.dms(world.admin)) == 2


async def test_only_the_host_can_send_refused_posts_again(world):
    fail(world, world.channel, status=403, code=50013, times=1)
    await post(world, world.channel, "one")
    with pytest.raises(Refusal, match="Nothing is waiting"):
        await outbox.resend(world.runtime, world.member("ann").id, world.channel.id)
    await world.wait(60)
    assert posts(world.channel) == []
    assert await outbox.resend(world.runtime, world.admin.id, world.channel.id) == 1
