"""The commands as Discord is sent them."""

from discord import AppCommandOptionType

from tests.releases.interfaces import command_payloads


def everything_in(command):
    yield command
    for part in [*command.get("options", []), *command.get("choices", [])]:
        yield from everything_in(part)


async def test_commands_fit_discords_limits_and_text_options_carry_their_own():
    for command in await command_payloads():
        parts = list(everything_in(command))
        assert (
            sum(len(str(part.get(field, ""))) for part in parts for field in ("name", "description", "value")) <= 8000
        )
        for part in parts:
            assert len(part.get("options", [])) <= 25
            assert not part.get("description", "").endswith("…"), "discord.py cuts a description at 100 characters"
        texts = [part for part in parts[1:] if part.get("type") == AppCommandOptionType.string.value]
        assert [part["name"] for part in texts if not (part.get("max_length") or part.get("choices"))] == []
