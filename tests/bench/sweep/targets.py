"""Whatever takes input. A target lists its fields' worst inputs, and prepares to send ordinary or worst ones."""

import asyncio
import copy

from tests.bench.sweep import inputs
from tests.bench.sweep.inputs import File
from tests.wire.standin.entities import FILE_BOX, LABEL, PEOPLE_MENU, TEXT_BOX
from tests.wire.standin.people import MESSAGE_COMMAND, SLASH_COMMAND, SUBCOMMANDS, NotOffered

TEXT, WHOLE_NUMBER, YES_OR_NO, PERSON, NUMBER, FILE = 3, 4, 5, 6, 10, 11
LONGEST_OPTION, LONGEST_BOX, LONGEST_MESSAGE = 6000, 4000, 4000
ORDINARY = "2 days"
"""It will do as a name, as prose and as a time."""


def slash_commands(world):
    """Yield each command's full name and its options."""

    def leaves(spec, name):
        options = spec.get("options", ())
        if not any(option["type"] in SUBCOMMANDS for option in options):
            yield name, options
        for option in options:
            if option["type"] in SUBCOMMANDS:
                yield from leaves(option, f"{name} {option['name']}")

    for spec in world.commands:
        if spec["type"] == SLASH_COMMAND:
            yield from leaves(spec, spec["name"])


def commands(world):
    for name, options in slash_commands(world):
        if (command := Command(name, options)).worst_inputs():
            yield command
        yield from (Suggestions(name, option) for option in options if option.get("autocomplete"))


def messages(world):
    yield from (DirectMessage(start) for start in ("", "Action: ", "Say: ", "Name: "))
    yield ChannelMessage(None)
    yield from (ChannelMessage(spec["name"]) for spec in world.commands if spec["type"] == MESSAGE_COMMAND)


class Target:
    seats = ()
    """Stages and people to send it from, if the bot's answer to ordinary input cannot tell."""
    can_change_things = True
    needs_new_stages = False
    """Whether no stage will take it twice, although the bot refuses neither."""

    def with_each_option(self):
        return []


class Command(Target):
    def __init__(self, command, options):
        self.name, self._command, self._options = f"/{command}", command, options

    def with_each_option(self):
        needed = [option for option in self._options if option.get("required")]
        optional = [option | {"required": True} for option in self._options if option not in needed]
        return [Command(self._command, [*needed, option]) for option in optional]

    def worst_inputs(self):
        kinds = {
            TEXT: lambda option: inputs.texts(option.get("max_length", LONGEST_OPTION)),
            WHOLE_NUMBER: inputs.numbers,
            NUMBER: inputs.numbers,
            FILE: lambda _: inputs.files(),
        }
        free = [option for option in self._options if option["type"] in kinds and not option.get("choices")]
        return {option["name"]: kinds[option["type"]](option) for option in free}

    async def prepare(self, stage, person, worst):
        needed = [option for option in self._options if option.get("required")]
        given = {option["name"]: await self._ordinary(option, stage, person) for option in needed}
        return person.slash(stage.channel, self._command, **given | _uploaded(person, worst))

    async def _ordinary(self, option, stage, person):
        choices = option.get("choices")
        if option.get("autocomplete"):
            choices = (await person.begin_typing(stage.channel, self._command, option["name"], "")).suggestions
        if choices:
            return choices[0]["value"]
        if option["type"] == FILE:
            return person.upload("a.txt", b"")
        by_type = {TEXT: ORDINARY[: option.get("max_length")], YES_OR_NO: True, PERSON: stage.eve}
        return by_type.get(option["type"], max(option.get("min_value", 1), 1))


class Suggestions(Target):
    seats = (("race", "ann"), ("after_a_death", "gm"))
    can_change_things = False

    def __init__(self, command, option):
        self.name, self._command, self._option = f"/{command} while typing", command, option

    def worst_inputs(self):
        return {self._option["name"]: inputs.texts(self._option.get("max_length", LONGEST_OPTION))}

    async def prepare(self, stage, person, worst):
        name = self._option["name"]
        return person.begin_typing(stage.channel, self._command, name, worst.get(name, ""))


class Form(Target):
    """The form that a path of presses opens."""

    def __init__(self, path, form):
        self.prefix = form["custom_id"].partition("~")[0].partition(":")[0]
        self.name, self._path, self._form = f"the form {self.prefix}", path, form

    def worst_inputs(self):
        return {
            label: inputs.files() if box["type"] == FILE_BOX else inputs.texts(box.get("max_length") or LONGEST_BOX)
            for label, box in boxes(self._form).items()
            if box["type"] in (TEXT_BOX, FILE_BOX)
        }

    async def prepare(self, stage, person, worst):
        opened = await self._path.follow(stage, person)
        if opened.form is None:  # the last input has used it up
            raise NotOffered(self.name)
        answers = ordinary_answers(opened.form, stage)
        answers |= {label: value for label, value in _uploaded(person, worst).items() if label in answers}
        return person.submit(opened, answers)


class DirectMessage(Target):
    seats = (("lobby", "bob"), ("acting", "bob"))
    needs_new_stages = True

    def __init__(self, start):
        self.name, self._start = f"a DM that starts {start!r}", start

    def worst_inputs(self):
        texts = {kind: self._start + text for kind, text in inputs.texts(LONGEST_MESSAGE - len(self._start)).items()}
        return {"text": texts} | ({} if self._start else {"file": inputs.files()})

    async def prepare(self, stage, person, worst):
        async def send():
            sent = _write(person, person.dms, worst or {"text": self._start + ORDINARY})
            return await person.receives("", after=sent)

        return send()


class ChannelMessage(Target):
    """A message that is only posted, or that a command from its Apps menu is then used on."""

    seats = (("lobby", "bob"), ("race", "bob"))

    def __init__(self, app):
        self.name, self._app = app or "a message in the channel", app
        self.needs_new_stages = app is not None  # one person can report only so many posts a minute

    def worst_inputs(self):
        stats = "Strength: 1 Finesse: 0 Intellect: 0 Charisma: 0 Lunacy: 0 "
        texts = {kind: stats + text for kind, text in inputs.texts(LONGEST_MESSAGE - len(stats)).items()}
        return {"text": texts, "file": inputs.files()}

    async def prepare(self, stage, person, worst):
        async def send():
            message = _write(person, stage.channel, worst or {"text": ORDINARY})
            return await (person.use_app(copy.copy(message), self._app) if self._app else asyncio.sleep(0.2))

        return send()


def boxes(form):
    return {row["label"]: row["component"] for row in form["components"] if row["type"] == LABEL}


def ordinary_answers(form, stage):
    return {label: _ordinary_answer(box, stage) for label, box in boxes(form).items()}


def _ordinary_answer(box, stage):
    """None leaves a field as the form has it."""
    if not box.get("required", True) or box.get("value") or box["type"] == FILE_BOX:
        return None
    if box["type"] == TEXT_BOX:
        return "1" if (box.get("max_length") or LONGEST_BOX) < len(ORDINARY) else ORDINARY
    if box["type"] == PEOPLE_MENU:
        return stage.eve
    if any(option.get("default") for option in box["options"]):
        return None
    return [option["label"] for option in box["options"]][: min(box.get("max_values", 1), 2)]


def _uploaded(person, values):
    return {name: person.upload(*value) if isinstance(value, File) else value for name, value in values.items()}


def _write(person, channel, fields):
    return person.write(channel, fields.get("text", ""), files=dict([fields["file"]]) if "file" in fields else None)
