"""Describes everything that a release promises to keep working, as plain data."""

import dataclasses
import enum
import inspect
import pkgutil
from importlib import import_module

import typer
from pydantic import BaseModel
from sqlalchemy.orm import InstrumentedAttribute

import bot
import cogs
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
        "python": dict(pair for module in modules() for pair in _public_names(module)),
    }


async def command_payloads():
    """Each top-level command as it is sent to Discord."""
    client = Bot(Runtime(db=None, clock=None))
    for feature in FEATURES:
        for cog in feature.cogs:
            await client.add_cog(cog(client))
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


def modules():
    found = [module.name for top in (bot, cogs) for module in pkgutil.walk_packages(top.__path__, f"{top.__name__}.")]
    return [import_module(name) for name in found if not name.endswith("__main__")]


def arguments(function):
    """Write a signature without its types or default values, such as `runtime caller * lock=`."""
    if inspect.isclass(function) and issubclass(function, BaseModel):
        function.model_rebuild()  # a notice has no signature until it is first used
    signature = inspect.signature(function)
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
    ]
    return str(inspect.Signature(bare)).strip("()").replace("Ellipsis", "").replace(",", "")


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


def _public_names(module):
    """Yield each function, class and member with its arguments, or with None if it is not called."""
    for name, value in vars(module).items():
        declared = getattr(value, "__module__", None) == module.__name__ or name in getattr(module, "__all__", ())
        if declared and not name.startswith("_") and (inspect.isfunction(value) or inspect.isclass(value)):
            path = f"{module.__name__}:{name}"
            yield path, _call(value)
            if inspect.isclass(value):
                yield from ((f"{path}.{member}", how) for member, how in _public_members(value))


def _call(value):
    if inspect.isclass(value) and issubclass(value, enum.Enum):
        return None
    try:
        return arguments(value)
    except ValueError:  # an exception that keeps the built-in constructor
        return None


def _public_members(cls):
    for name, member in vars(cls).items():
        if name.startswith("_"):
            continue
        if inspect.isfunction(member) or isinstance(member, classmethod | staticmethod):
            yield name, arguments(getattr(cls, name))
        elif isinstance(member, property | InstrumentedAttribute):
            yield name, None
    if issubclass(cls, enum.Enum):
        yield from ((name, None) for name in cls.__members__)
