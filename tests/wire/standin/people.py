"""What people do, within what Discord's own client would let them."""

import asyncio
from dataclasses import dataclass, field

from tests.wire.standin.entities import EVERYDAY, FILE_BOX, LABEL, MENU, PEOPLE_MENU, TEXT_BOX, Interaction, User
from tests.wire.standin.waiting import PATIENCE, until
from tests.wire.standin.world import World

COMMAND, COMPONENT, TYPING, FORM_SENT = 2, 3, 4, 5
SLASH_COMMAND, MESSAGE_COMMAND, SUBCOMMANDS = 1, 3, (1, 2)
IN_SERVERS, IN_DMS = 0, 1
OPTION_TYPES = {3: str, 4: int, 5: bool, 6: User, 10: int | float, 11: dict}


class NotOffered(Exception):
    """Discord's client would not let this person do this."""


@dataclass(eq=False)
class Person(User):
    """Each interaction returns once it is answered, past any deferral, or raises TimeoutError."""

    world: World = field(kw_only=True, repr=False)
    patience: float = PATIENCE

    @property
    def dms(self):
        return self.world.dm_channel(self)

    @property
    def inbox(self):
        """The bot's DMs to this person, oldest first."""
        return [message for message in self.dms.history if message.author.bot]

    async def receives(self, words, *, after=None):
        """Wait for a DM that holds these words, and is later than the message `after`."""
        since = after.id if after else 0
        return await until(lambda: next((m for m in self.inbox if m.id > since and words in m.text), None))

    def write(self, channel, text, *, files=None):
        """Post a message. Nothing acknowledges it."""
        mentions = [self.world.bot.json()] if f"<@{self.world.bot.id}>" in text else []
        return self.world.post(channel, self, {"content": text, "mentions": mentions, "uploads": files or {}})

    def upload(self, name, data):
        return self.world.upload(self, name, data)

    async def slash(self, channel, command, /, **options):
        """Run a synced command. Options are plain values, people, or files from `upload`."""
        path = self._find_command(channel, command)
        specs = {spec["name"]: spec for spec in path[-1].get("options", ())}
        needed = {name for name, spec in specs.items() if spec.get("required") or spec["type"] in SUBCOMMANDS}
        if not needed <= options.keys() <= specs.keys():
            raise NotOffered(f"/{command} takes {list(specs)}, not {list(options)}")
        data = _command(path, [_option(specs[name], value) for name, value in options.items()])
        data |= _resolved(options.values(), channel.guild)
        return await self._interact(COMMAND, channel, data)

    async def begin_typing(self, channel, command, option, typed):
        """Ask for an option's suggestions."""
        given = [{"name": option, "type": 3, "value": typed, "focused": True}]
        return await self._interact(TYPING, channel, _command(self._find_command(channel, command), given))

    async def use_app(self, message, name):
        """Run a command from a message's Apps menu."""
        (spec,) = (spec for spec in self.world.commands if (spec["type"], spec["name"]) == (MESSAGE_COMMAND, name))
        target = {"target_id": str(message.id), "resolved": {"messages": {str(message.id): message.json()}}}
        data = {"id": spec["id"], "name": name, "type": MESSAGE_COMMAND, **target}
        return await self._interact(COMMAND, message.channel, data)

    async def click(self, message, label):
        """Press a button. Pass a `copy.copy` of the message, taken earlier, to press one that has gone since."""
        buttons = message.buttons
        if label not in buttons:
            raise NotOffered(f"No button {label!r} among {list(buttons)} under {message.text!r}")
        return await self._use(message, buttons[label], {})

    async def select(self, message, label):
        """Pick the option with this label, from whichever menu has it."""
        for menu in message.components:
            if menu["type"] == MENU and (values := _values(menu, [label])):
                return await self._use(message, menu, {"values": values})
        raise NotOffered(f"No menu offers {label!r}")

    async def submit(self, opened, answers):
        """Fill in the form that `opened` was answered with, by its fields' labels.

        A menu takes a list of labels, a menu of people a person, and a file's field a file from `upload`.
        """
        fields = {row["label"]: row["component"] for row in opened.form["components"] if row["type"] == LABEL}
        if answers.keys() - fields.keys():
            raise NotOffered(f"The form has {list(fields)}, not {list(answers)}")
        rows = [{"type": LABEL, "component": _filled(item, answers.get(label))} for label, item in fields.items()]
        data = {"custom_id": opened.form["custom_id"], "components": rows}
        data |= _resolved(answers.values(), opened.channel.guild)
        return await self._interact(FORM_SENT, opened.channel, data, opened.source)

    def _find_command(self, channel, command):
        path, specs = [], [spec for spec in self.world.commands if spec["type"] == SLASH_COMMAND]
        for word in command.split():
            path.append(next((spec for spec in specs if spec["name"] == word and spec["type"] in SUBCOMMANDS), None))
            if path[-1] is None:
                raise NotOffered(f"There is no /{command}")
            specs = path[-1].get("options", ())
        if (IN_SERVERS if channel.guild else IN_DMS) not in (path[0].get("contexts") or (IN_SERVERS, IN_DMS)):
            raise NotOffered(f"/{command} is not offered in {channel.name}")
        if channel.guild and int(path[0].get("default_member_permissions") or 0) & ~channel.guild.members[self]:
            raise NotOffered(f"{self.name} lacks the permissions to see /{command}")
        return path

    async def _use(self, message, item, data):
        if not message.is_shown_to(self):
            raise NotOffered(f"{self.name} cannot see that message")
        data |= {"component_type": item["type"], "custom_id": item["custom_id"]}
        return await self._interact(COMPONENT, message.channel, data, message)

    async def _interact(self, kind, channel, data, source=None):
        if not channel.admits(self):
            raise NotOffered(f"{self.name} is not in {channel.name}")
        interaction = Interaction(self, channel, source and self.world.messages[source.id])
        self.world.interactions[interaction.id] = interaction
        payload = {
            "id": str(interaction.id),
            "token": str(interaction.id),
            "application_id": str(self.world.bot.id),
            "type": kind,
            "data": data,
            **self._whereabouts(channel),
            **({"message": source.json()} if source else {}),
        }
        self.world.gateway.dispatch(channel.guild, "INTERACTION_CREATE", payload)
        try:
            async with asyncio.timeout(self.patience):
                await interaction.answered.wait()
        except TimeoutError:
            raise TimeoutError(f"Interaction {interaction.id} got no answer: {data}") from None
        return interaction

    def _whereabouts(self, channel):
        guild = channel.guild
        anywhere = {
            "version": 1,
            "channel": channel.json(),
            "channel_id": str(channel.id),
            "locale": "en-US",
            "app_permissions": str(guild.members[self.world.bot] if guild else EVERYDAY),
            "entitlements": [],
            "attachment_size_limit": 10 << 20,
            "authorizing_integration_owners": {"0": str(guild.id if guild else 0)},
        }
        if guild is None:
            return anywhere | {"context": IN_DMS, "user": self.json()}
        return anywhere | {
            "context": IN_SERVERS,
            "member": guild.member_json(self),
            "guild_id": str(guild.id),
            "guild_locale": "en-US",
            "guild": {"id": str(guild.id), "locale": "en-US", "features": []},
        }


def _command(path, given):
    for step in reversed(path[1:]):
        given = [{"name": step["name"], "type": step["type"], "options": given}]
    return {"id": path[0]["id"], "name": path[0]["name"], "type": SLASH_COMMAND, "options": given}


def _option(spec, value):
    choices = [choice["value"] for choice in spec.get("choices", ())]
    if not isinstance(value, OPTION_TYPES[spec["type"]]) or (choices and value not in choices):
        raise NotOffered(f"{spec['name']} does not accept {value!r}")
    if isinstance(value, User):
        value = str(value.id)
    elif isinstance(value, dict):
        value = value["id"]
    else:
        size, unit = (len(value), "length") if isinstance(value, str) else (value, "value")
        if not spec.get(f"min_{unit}", size) <= size <= spec.get(f"max_{unit}", size):
            raise NotOffered(f"{spec['name']} is out of range")
    return {"name": spec["name"], "type": spec["type"], "value": value}


def _resolved(values, guild):
    people = [value for value in values if isinstance(value, User)]
    files = {value["id"]: value for value in values if isinstance(value, dict)}
    members = {str(person.id): guild.member_json(person) for person in people if guild and person in guild.members}
    users = {str(person.id): person.json() for person in people}
    return {"resolved": {"users": users, "members": members, "attachments": files}} if people or files else {}


def _values(menu, labels):
    return [option["value"] for option in menu["options"] if option["label"] in labels]


def _filled(item, answer):
    field = {"type": item["type"], "custom_id": item["custom_id"]}
    if item["type"] == FILE_BOX:
        return field | {"values": [answer["id"]] if answer else []}
    if item["type"] == PEOPLE_MENU:
        return field | {"values": [str(answer.id)] if answer else []}
    if item["type"] != TEXT_BOX:
        return field | {"values": _values(item, answer or [o["label"] for o in item["options"] if o.get("default")])}
    text = item.get("value", "") if answer is None else answer
    if len(text) > (item.get("max_length") or 4000) or (not text and item.get("required", True)):
        raise NotOffered(f"{item['custom_id']} does not accept {len(text)} characters")
    return field | {"value": text}
