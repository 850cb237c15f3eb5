"""Holds the present code to the snapshot of each release. Anything may be added, as long as it is optional."""

import json

import pytest
from sqlalchemy import update

from bot.endurance.storage.tables import EventRow
from bot.storage import backups
from tests import releases
from tests.limits import assert_page_fits
from tests.releases import interfaces


@pytest.fixture(params=releases.VERSIONS)
def version(request):
    return request.param


@pytest.fixture
def released(version):
    return json.loads(releases.snapshot_file(version).read_text(encoding="utf-8"))


async def test_commands_keep_their_options(released):
    present = await interfaces.commands()
    for name, old in released["commands"].items():
        new = present[name]
        assert (new["contexts"], new["permissions"]) == (old["contexts"], old["permissions"]), name
        for option, facts in old["options"].items():
            assert new["options"][option] in (facts, facts | {"required": False}), name
        assert not [o for o, facts in new["options"].items() if facts["required"] and o not in old["options"]], name


def test_posted_controls_are_still_answered_and_read_the_same(released):
    present = interfaces.controls()
    for prefix, old in released["controls"].items():
        kept, added = present[prefix][: len(old)], present[prefix][len(old) :]
        assert not [field for field in old[len(kept) :] if field["required"]], prefix  # the router ignores the rest
        for before, now in zip(old, kept, strict=False):
            assert now["name"] == before["name"], prefix
            assert now["type"] == before["type"] or set(before["type"]) < set(now["type"]), prefix
            assert before["required"] or not now["required"], prefix
        assert not [field for field in added if field["required"]], prefix


async def test_stored_notices_are_read_whole_and_can_be_sent(released, version, runtime, database_url, tmp_path):
    await backups.restore(releases.unpack(tmp_path, version), database_url)
    async with runtime.transaction() as tx:  # a warning is only ever queued for an event with a deadline
        await tx.execute(update(EventRow).values(closes_at=tx.now))
    for kind, payload in released["notices"].items():
        notice_class, prepare = interfaces.ROUTES.notices[kind]
        notice = notice_class.model_validate_json(payload)
        assert _within(json.loads(payload), json.loads(notice.model_dump_json())), kind
        for page in await prepare(runtime, notice):
            assert_page_fits(page)


def test_settings_keep_their_names_and_defaults(released):
    assert released["settings"].items() <= interfaces.settings().items()


def test_the_command_line_keeps_its_flags(released):
    present = interfaces.command_line()
    for command, old in released["command line"].items():
        assert old.items() <= present[command].items(), command
        assert not [flag for flag, required in present[command].items() if required and flag not in old], command


def _within(old, new):
    if isinstance(old, dict):
        return all(name in new and _within(value, new[name]) for name, value in old.items())
    if isinstance(old, list):
        return len(old) <= len(new) and all(map(_within, old, new))
    return old == new
