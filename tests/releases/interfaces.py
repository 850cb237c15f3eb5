"""Describes everything that a release promises to keep working, as plain data."""

import dataclasses
import enum

import typer

from bot.app.client import Bot
from bot.app.settings import Settings
from bot.cli import app
from bot.storage.runtime import Runtime
from cogs.extension import FEATURES
from cogs.framework.feature import Routes
from tests.releases.samples import sample

ROUTES = Routes.merged(routes for feature in FEATURES for routes in feature.routes)
OPTION_FACTS = ("type", "required", "min_value", "max_value")


async def describe():
    return {
        "commands": await commands(),
        "controls": controls(),
        "notices": {kind: sample(notice).model_dump_json() for kind, (notice, _) in ROUTES.notices.items()},
        "settings": settings(),
        "command line": command_line(),
    }


async def command_payloads():
    """Each top-level command as it is sent to Discord."""
    client = Bot(Runtime(db=None, clock=None))
    for feature in FEATURES:
        await feature.add_to(client)
    return [command.to_dict(client.tree) for command in client.tree.get_commands()]


async def commands():
    """Each command by its full name, with where it can be used and its options."""
    found = {}
    for command in await command_payloads():
        access = {"contexts": command["contexts"], "permissions": command["default_member_permissions"]}
        found |= {name: access | {"options": options} for name, options in _leaves(command, command["name"])}
    return found


def controls():
    """Each control's fields, in the order of its id. A form that has a handler of its own is listed apart."""
    routed = ROUTES.controls | {f"{prefix} (form)": route for prefix, route in ROUTES.forms.items()}
    return {prefix: list(map(_field, dataclasses.fields(control))) for prefix, (control, _) in routed.items()}


def settings():
    return {name.upper(): str(field.default) for name, field in Settings.model_fields.items()}


def command_line():
    return {
        name: {" ".join(each.opts + each.secondary_opts): each.required for each in command.params}
        for name, command in typer.main.get_command(app).commands.items()
    }


def _leaves(command, name):
    options = command.get("options", [])
    if any(option["type"] in (1, 2) for option in options):
        for option in options:
            yield from _leaves(option, f"{name} {option['name']}")
    else:
        yield name, {option["name"]: {fact: option.get(fact) for fact in OPTION_FACTS} for option in options}


def _field(field):
    kind = [word.value for word in field.type] if issubclass(field.type, enum.Enum) else field.type.__name__
    return {"name": field.name, "type": kind, "required": field.default is dataclasses.MISSING}
