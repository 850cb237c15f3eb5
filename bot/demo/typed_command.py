"""Reads a command that was typed or pasted whole, as the manual writes it: `/endurance start kin:Ash tribe:River`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot import names
from bot.errors import Refusal

MENTIONS = ("user", "role", "channel", "mentionable")


@dataclass(frozen=True, slots=True)
class TypedCommand:
    """A command's full name, and what to put in the box of each option that was given."""

    name: str
    options: dict[str, str]


def read(text: str, commands: Sequence[Mapping[str, Any]], ids: Mapping[str, int]) -> TypedCommand:
    """Match the text to one of simcord's `commands`. `ids` holds whatever can be mentioned, by name."""
    line = " ".join(text.split())
    if line.startswith("`"):
        line = line.strip("` ")
    line = line.removeprefix("/").lstrip()
    command = next((each for each in commands if f"{line} ".lower().startswith(f"{each['invocation']} ")), None)
    if command is None:
        raise Refusal("You have no such command here. Type / to see yours, or become someone else.")
    name, options = command["invocation"], {option["name"]: option for option in command["options"]}
    unnamed, values = _split(line[len(name) :], list(options))
    if unnamed:
        first = next(iter(options), None)
        if first is None:
            raise Refusal("/{name} takes nothing after its name.", name=name)
        if first in values or re.match(r"\w+:\S", unnamed):
            raise Refusal(
                "“{typed}” is no option of /{name}, which has: {options}.",
                typed=unnamed,
                name=name,
                options=", ".join(options),
            )
        values = {first: unnamed} | values
    return TypedCommand(name, {key: _value(options[key], value, ids) for key, value in values.items() if value})


def _split(text: str, options: list[str]) -> tuple[str, dict[str, str]]:
    """Return what stands before the first option, and each option's text. Any other colon is part of a value."""
    starts: dict[str, re.Match[str]] = {}
    for label in re.finditer(r" ([\w-]+):", text):
        if label[1].lower() in options:
            starts.setdefault(label[1].lower(), label)
    first, *ends = [*(label.start() for label in starts.values()), len(text)]
    values = {name: text[label.end() : end].strip() for (name, label), end in zip(starts.items(), ends, strict=True)}
    return text[:first].strip(), values


def _value(option: Mapping[str, Any], typed: str, ids: Mapping[str, int]) -> str:
    if option["type"] in MENTIONS:
        known, typed = dict(ids), typed.lstrip("@#")
    elif option["choices"]:
        known = {str(choice[key]): choice["value"] for choice in option["choices"] for key in ("name", "value")}
    else:
        return typed.removeprefix("+") if option["type"] == "integer" else typed
    found = names.find(typed, known, lambda name: [name])
    if not found:
        raise Refusal(
            "“{typed}” is not in the list for {option}. Leave the option out, and pick it.",
            typed=typed,
            option=option["name"],
        )
    return str(known[found[0]])
