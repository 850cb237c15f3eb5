"""Plays Survival the way people do: by commands, DMs, taps and forms."""

import discord

from tests.flows.world import controls, labels, shown


def sheet(name="Wren", *, age="31", description="A quiet courier.", gift="a hunting bow", **stats):
    stats = {"strength": -2, "finesse": 3, "intellect": 0, "charisma": -4, "lunacy": 1} | stats
    fields = {"name": name, "age": age, "description": description, "gift": gift} | stats
    return "\n".join(f"{field.title()}: {value}" for field, value in fields.items())


def actor(member, message):
    """Whoever presses a button in a DM does so as a user, not as a member of a server."""
    return member if isinstance(shown(message).channel, discord.abc.GuildChannel | discord.Thread) else member.user


async def press(member, message, label):
    result = await actor(member, message).click(shown(message), label=label)
    assert result.acknowledged
    return result


async def fill(member, message, label, /, **values):
    return await actor(member, message).submit_modal(await press(member, message, label), values)


class Table:
    """One game. Its players are attributes, by name."""

    def __init__(self, world, channel, gm, board):
        self.world, self.channel, self.gm, self._board_id = world, channel, gm, board.id
        self.players = {}

    def __getattr__(self, name):
        try:
            return vars(self)["players"][name]
        except KeyError:
            raise AttributeError(name) from None

    @classmethod
    async def create(cls, world, name="The Pines", *, channel=None, admin=None, gm=None, **options):
        channel, gm = channel or world.channel, gm or world.member("gm")
        created = await (admin or world.admin).slash(channel, "survival-admin create", name=name, gm=gm, **options)
        return cls(world, channel, gm, shown(created))

    @property
    def board(self):
        return next(message for message in self.channel.history() if message.id == self._board_id)

    @property
    def public_text(self):
        return self.world.public_text(self.channel)

    def last_dm(self, member):
        return self.world.dms(member)[-1]

    async def dm(self, member, text, **more):
        """Send a DM and return the text of the answer."""
        before = len(self.world.dms(member))
        await member.send_dm(text, **more)
        return "\n".join(map(self.world.text, self.world.dms(member)[before:]))

    async def say(self, member, command, **options):
        """Use a command in the game's channel and return the text of its private answer."""
        result = await member.slash(self.channel, command, **options)
        assert result.response.ephemeral
        return self.world.text(result)

    async def command(self, name, /, **options):
        return await self.say(self.gm, f"gm {name}", **options)

    async def seat(self, who, character_sheet=None):
        member = self.world.member(who) if isinstance(who, str) else who
        self.players[member.name] = member
        await press(member, self.board, "Join")
        if character_sheet:
            await member.send_dm(character_sheet)
        return member

    async def start_with(self, **characters):
        for player, character in characters.items():
            await self.seat(player, character if "\n" in character else sheet(character))
            assert "is approved" in await self.command("approve", character=player)
        assert "has started" in await self.command("start")
        return self

    async def all_act(self, action="I look around", players=None):
        for player in players or self.players:
            assert "Locked in" in await self.say(self.players[player], "survival act", action=action)

    async def roll(self, action="I look around", players=None):
        """Have these players, or all, act and be ruled on, and roll without the rest."""
        await self.all_act(action, players)
        for player in players or self.players:
            await self.command("rule", character=player, stats="finesse", difficulty=-3)
        assert "Results of turn" in await self.command("roll", skip_late=True)

    async def publish(self, **options):
        """Publish, and confirm it if that ends the game."""
        answer = await self.gm.slash(self.channel, "gm publish", **options)
        if "Confirm publish" in labels(answer):
            await press(self.gm, answer, "Confirm publish")
        assert "Published" in self.world.text(answer)

    async def pass_turns(self, turns):
        """Let turns go by in which nobody acts."""
        for _ in range(turns):
            await self.command("roll", skip_late=True)
            await self.publish()

    async def open_desk(self):
        return Desk(self, shown(await self.gm.slash(self.channel, "gm desk")))

    def desk_by_dm(self):
        return Desk(self, self.last_dm(self.gm))


class Desk:
    """One desk message, used by taps and forms alone. It counts them."""

    def __init__(self, table, message):
        self._table, self._id, self._channel_id = table, message.id, message.channel.id
        self.taps = self.forms = 0

    @property
    def message(self):
        table = self._table
        in_server = self._channel_id == table.channel.id
        history = table.channel.history(viewer=table.gm) if in_server else table.world.dms(table.gm)
        return next(message for message in history if message.id == self._id)

    @property
    def text(self):
        return self._table.world.text(self.message)

    @property
    def title(self):
        return self.message.embeds[-1].title

    @property
    def labels(self):
        return labels(self.message)

    async def tap(self, label):
        self.taps += 1
        return await press(self._table.gm, self.message, label)

    async def pick(self, placeholder, starts_with):
        self.taps += 1
        menu = next(item for item in controls(self.message) if getattr(item, "placeholder", None) == placeholder)
        value = next(option.value for option in menu.options if option.label.startswith(starts_with))
        return await actor(self._table.gm, self.message).select(self.message, [value], custom_id=menu.custom_id)

    async def submit(self, opened, **values):
        self.forms += 1
        return await actor(self._table.gm, self.message).submit_modal(opened, values)

    async def fill(self, label, /, **values):
        return await self.submit(await self.tap(label), **values)


def choice(opened, name, starts_with):
    """The value of an option in a form's menu."""
    menu = next(
        row["component"] for row in opened.modal["components"] if row.get("component", {}).get("custom_id") == name
    )
    return next(option["value"] for option in menu["options"] if option["label"].startswith(starts_with))


def prefilled(opened):
    boxes = [row["component"] for row in opened.modal["components"] if row.get("component", {}).get("type") == 4]
    return {box["custom_id"]: box.get("value", "") for box in boxes}
