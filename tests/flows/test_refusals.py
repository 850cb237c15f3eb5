"""What keeps an answer usable: commands that can be tapped, and menus that Discord takes."""

import pytest

from bot.errors import Refusal
from cogs.framework.command_links import link_commands
from cogs.framework.controls import choice_box, option
from cogs.framework.page import Page
from cogs.framework.refusals import as_markdown, refusal
from cogs.survival.meetings.opening import EndMeeting


async def test_every_command_that_a_refusal_names_can_be_tapped(world):
    ids = world.env.bot.command_ids
    assert {"help", "gm fix roll-for", "endurance-admin season start", "endurance run-on"} <= ids.keys()
    for name, command in ids.items():
        for rest in (".", " and then wait."):
            assert link_commands(refusal(f"Use /{name}{rest}"), ids).content == f"Use </{name}:{command}>{rest}"
    assert "`" not in as_markdown("Not /gm nothing, /gm rolls, and/help or /help/me.")


def test_no_menu_is_empty_or_longer_than_discord_allows():
    many = [option(str(number), number) for number in range(30)]
    page = Page("Pick", rows=[[EndMeeting(1).menu("None", [])], [EndMeeting(2).menu("Many", many)]])
    assert [len(menu.options) for menu in page.to_send()["view"].children] == [25]
    menu = choice_box("to", "To", many, most=30).component
    assert (len(menu.options), menu.max_values) == (25, 25)
    with pytest.raises(Refusal, match="nothing to pick"):
        choice_box("to", "To", [])
