"""Discord shows the descriptions of commands in each reader's locale, and their names as they are."""

import pytest

from bot.app.client import Bot
from bot.storage.runtime import Runtime
from tests.flows.conftest import QuickEnv
from tests.messages import made_up, template

LONGEST_COMMAND = 8000


def parts_of(part):
    yield part
    for child in [*(part.get("options") or ()), *(part.get("choices") or ())]:
        yield from parts_of(child)


def translated(part, field):
    return (part.get(f"{field}_localizations") or {}).get(made_up.LOCALE)


@pytest.mark.long
async def test_they_are_translated_fit_and_are_sent_once(db, made_up_language):
    def new_bot():
        return Bot(Runtime(db, lambda: env.now(), language=made_up_language), shard_count=1)

    env = QuickEnv(new_bot(), settle_timeout=30)
    await env.start()
    try:
        await env.restart_bot(new_bot())
        requests = [request for request in env.http_requests if request.path.endswith("/commands")]
        commands = list(env.backend.commands[None].values())
    finally:
        await env.shutdown()
    assert [request.method for request in requests] == ["GET", "PUT", "GET"]
    assert requests[-1].params == {"with_localizations": "true"}
    for command in commands:
        length = 0
        for part in parts_of(command):
            field, kept = ("name", "value") if "value" in part else ("description", "name")
            words = translated(part, field) or ""
            assert made_up.in_english(words) == part.get(field, "")
            assert (len(words) <= template.DESCRIPTION, translated(part, kept)) == (True, None)
            length += len(words) + len(str(part[kept]))
        assert length <= LONGEST_COMMAND, command["name"]
