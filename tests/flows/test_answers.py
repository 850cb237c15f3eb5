"""No interaction is left unanswered."""

import asyncio
import re

import discord
import pytest

from bot.survival.usecases import desk
from bot.survival.usecases.history import own_story
from bot.survival.usecases.hosting import games
from bot.survival.usecases.turns import actions
from cogs.framework import respond
from tests.flows.scenes import scene
from tests.flows.survival.table import Table, press
from tests.flows.world import labels, shown


@scene
async def table(world):
    return await (await Table.create(world)).start_with(ann="Wren", bob="Boris")


async def broken(*_):
    raise ValueError("a secret")


@pytest.mark.logs_errors
async def test_a_bug_is_logged_and_apologised_for_from_commands_buttons_and_forms(table, world, monkeypatch, caplog):
    form = await press(table.ann, table.channel.last_message, "Act")
    monkeypatch.setattr(own_story, "me", broken)
    monkeypatch.setattr(actions, "act", broken)
    answers = [
        await table.ann.slash(table.channel, "survival me"),
        await press(table.ann, table.channel.last_message, "My character"),
        await table.ann.submit_modal(form, {"action": "I climb"}),
    ]
    for answer in answers:
        assert answer.response.ephemeral
        assert "Sorry" in world.text(answer)
        assert "a secret" not in world.text(answer)
    assert "I climb" in world.text(answers[-1])
    assert [record.levelname for record in caplog.records if record.name == "cogs.framework.errors"] == ["ERROR"] * 3
    assert len(world.env.errors) <= 1  # simcord notes a command's failure even when it is handled


async def test_a_button_from_no_known_release_is_answered(world):
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Old", custom_id="gone:1"))
    view.stop()
    message = await world.env.bot.get_channel(world.channel.id).send(view=view)
    assert "no longer in use" in world.text(await world.admin.click(message, label="Old"))


async def test_a_slow_answer_is_deferred_and_keeps_its_audience(table, world, monkeypatch):
    def slowed(use_case):
        async def slow(*arguments):
            await asyncio.sleep(0.2)
            return await use_case(*arguments)

        return slow

    monkeypatch.setattr(respond, "PATIENCE_SECONDS", 0.01)
    monkeypatch.setattr(games, "board", slowed(games.board))
    monkeypatch.setattr(desk, "look", slowed(desk.look))

    await table.ann.slash(table.channel, "survival status")
    assert "Alive: 2" in world.text(table.channel.last_message)
    await table.gm.slash(table.channel, "gm desk")
    await press(table.gm, table.board, "GM desk")
    first_responses = [
        request.json["type"] for request in world.env.http_requests if request.path.endswith("/callback")
    ]
    assert first_responses[-3:] == [5, 5, 6]  # thinking, thinking, and a button's silent deferral
    desks = [message for message in table.channel.history(viewer=table.gm) if "Not in yet" in world.text(message)]
    assert [message.flags.ephemeral for message in desks] == [True, True]
    assert "Wren" not in table.public_text


async def test_help_has_first_steps_for_each_role_and_names_only_real_commands(world):
    tree = {command.qualified_name for command in world.env.bot.tree.walk_commands()}
    page = await world.admin.user.slash("help")
    for role in labels(page):
        text = world.text(await press(world.admin, shown(page), role))
        assert "1. " in text
        assert "`/" not in text
        assert set(re.findall(r"</([a-z -]+):\d+>", text)) <= tree


async def test_the_commands_are_within_discords_limits(world):
    def size(part):
        options, choices = part.get("options", []), part.get("choices", [])
        assert len(options) <= 25
        assert len(choices) <= 25
        assert 1 <= len(part["name"]) <= 32
        if "description" in part:
            assert part["name"] == part["name"].lower()
            assert 1 < len(part["description"]) <= 100
            assert not part["description"].endswith("…"), f"{part['name']} is undescribed, or was cut to fit"
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True)
        return len(part["name"]) + len(part.get("description", "")) + sum(map(size, options)) + len(str(choices))

    tree = world.env.bot.tree
    for command in [command.to_dict(tree) for command in tree.get_commands()]:
        assert size(command) <= 8000
        assert command["integration_types"] == [0]
        assert command["contexts"] in ([0], [0, 1])
        if command["name"].endswith("-admin"):
            assert command["contexts"] == [0]
            assert command["default_member_permissions"] == discord.Permissions(manage_events=True).value
