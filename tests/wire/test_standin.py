"""The stand-in itself, with the floor bot: what the other tests and the benchmark take for granted."""

import asyncio
import sys

import aiohttp

from tests.wire import floor_bot
from tests.wire.standin import TOKEN, rate_limits, until
from tests.wire.standin.api import PREFIX
from tests.wire.standin.entities import Interaction


async def test_a_click_made_while_the_gateway_is_cut_is_answered_after_the_resume(wire, guild):
    ash = wire.member(guild, "ash")
    await wire.bot([sys.executable, floor_bot.__file__]).start()
    card = (await ash.slash(guild.general, "endurance start", kin="Ash")).message
    assert "Turn\n0" in card.text

    wire.gateway.cut()
    await asyncio.gather(ash.click(card, "Roll"), until(lambda: wire.gateway.resumes))

    assert "Turn\n1" in card.text


async def test_each_rate_limit_refuses_the_request_after_its_last(wire, guild, admin, monkeypatch):
    monkeypatch.setattr(rate_limits, "GLOBAL", rate_limits.GLOBAL._replace(seconds=60))  # however slow the machine
    wire.impose_limits()
    click = Interaction(admin, guild.general, None, ack_seconds=0)
    wire.world.interactions[click.id] = click

    async with aiohttp.ClientSession(headers={"Authorization": f"Bot {TOKEN}"}) as session:

        async def refusals(times, method, path):
            url = wire.world.url + PREFIX + path
            answers = await asyncio.gather(*(session.request(method, url, json={"content": "a"}) for _ in range(times)))
            bodies = [await answer.json() for answer in answers]
            return [(a.headers, body) for a, body in zip(answers, bodies, strict=True) if a.status == 429]

        [(headers, body)] = await refusals(6, "POST", f"/channels/{guild.general.id}/messages")
        assert (headers["X-RateLimit-Limit"], headers["X-RateLimit-Remaining"], body["global"]) == ("5", "0", False)
        assert 0 < body["retry_after"] <= 5.001
        assert len(await refusals(31, "POST", f"/webhooks/1/{click.id}")) == 1
        [(headers, body)] = await refusals(51 - 6, "GET", "/users/@me")
        assert (headers["X-RateLimit-Scope"], body["global"]) == ("global", True)

    assert wire.api.rate_limits.refusals == ["messages", "follow-ups", "global"]
    assert len(guild.general.history) == 5 + 30
