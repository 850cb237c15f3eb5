import pytest
from discord import Permissions

from cogs.framework.command_access import CHANNEL, ROLE, USER, Asker

SERVER, HERE, ANN, RED, BLUE = 100, 200, 300, 400, 500
EVERYONE, ALL_CHANNELS = (ROLE, SERVER), (CHANNEL, SERVER - 1)
MEMBER = Permissions(use_application_commands=True)
HOST = Permissions(use_application_commands=True, manage_events=True)


@pytest.mark.parametrize(
    ("has", "command", "application", "allowed"),
    [
        (MEMBER, {}, {}, False),
        (HOST, {}, {}, True),
        (Permissions(manage_events=True), {}, {}, False),
        (Permissions(administrator=True), {(USER, ANN): False}, {ALL_CHANNELS: False}, True),
        (MEMBER, {(ROLE, RED): True, (ROLE, BLUE): False, EVERYONE: False}, {(USER, ANN): False}, True),
        (HOST, {(ROLE, RED): False, EVERYONE: True}, {}, False),
        (HOST, {(ROLE, RED): True, (USER, ANN): False}, {}, False),
        (HOST, {EVERYONE: False}, {}, False),
        (MEMBER, {}, {(ROLE, RED): True}, False),
        (HOST, {}, {EVERYONE: False}, False),
        (HOST, {}, {EVERYONE: False, (ROLE, RED): True}, True),
        (HOST, {(USER, ANN): True}, {ALL_CHANNELS: False}, False),
        (HOST, {(CHANNEL, HERE): True, ALL_CHANNELS: False}, {(CHANNEL, HERE): False}, True),
    ],
)
def test_a_button_allows_whom_discord_would_offer_the_command(has, command, application, allowed):
    ann = Asker(SERVER, HERE, ANN, [SERVER, RED, BLUE], has)

    assert ann.may_use(Permissions(manage_events=True), command=command, application=application) is allowed
