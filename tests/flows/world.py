"""A simulated server for flow tests, and ways to read what its people see."""

from contextlib import asynccontextmanager

import discord

from bot.storage.runtime import Job


class World:
    def __init__(self, env, new_bot):
        self.env = env
        self.new_bot = new_bot
        self.guild = env.create_guild("The Camp")
        self.channel = self.guild.create_text_channel("games")
        self.admin = self.member("admin", admin=True)
        self._when_new = self._progress()

    @property
    def is_new(self):
        """Whether nothing has happened in it yet."""
        return self._progress() == self._when_new

    def _progress(self):
        return self.env.now(), len(self.env.backend.transcript), len(self.env.backend.users)

    @property
    def runtime(self):
        return self.env.bot.runtime

    def member(self, who, *, guild=None, admin=False, roles=()):
        """Add a new person by name, or someone from another server."""
        guild = guild or self.guild
        if admin:
            roles = [*roles, guild.create_role("Admins", permissions=discord.Permissions(administrator=True))]
        return guild.add_member(self.env.create_user(who) if isinstance(who, str) else who.user, roles=list(roles))

    async def restart(self, down_for=0):
        """Replace the bot, with so many seconds in which there is none."""
        self.runtime.wakers[Job.DEADLINES]()  # as a real one would have lately, of its own accord
        await self.env.settle()
        if down_for:
            await self.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents.none(), shard_count=1))
            await self.wait(down_for)
        await self.env.restart_bot(self.new_bot())

    @asynccontextmanager
    async def gateway_away(self):
        self.runtime.wakers[Job.DEADLINES]()
        await self.env.settle()
        self.env.bot.dispatch("shard_disconnect", 0)
        await self.env.settle()
        yield
        self.env.bot.dispatch("shard_resumed", 0)
        await self.wait(0)

    async def wait(self, seconds):
        """Move the clock on, and let the workers do what has fallen due."""
        await self.env.advance_time(seconds)

    async def rest_boards(self):
        """Wait until every board shows the present."""
        await self.wait(self.runtime.board_rest.total_seconds())

    def unanswered(self):
        return [it for it in self.env.backend.interactions.values() if not it.responded]

    def blank_in_a_notification(self):
        """The titles of the messages that have embeds and no line of text above them."""
        messages = (message for channel in self.env.backend.messages.values() for message in channel.values())
        return [message.embeds[0].get("title") for message in messages if message.embeds and not message.content]

    def text(self, message):
        """Everything that can be read in a message or a reply: text, embeds, labels, menus and text files."""
        message = shown(message)
        parts = [message.content]
        for embed in message.embeds:
            parts += [embed.author.name, embed.title, embed.description]
            parts += [part for field in embed.fields for part in (field.name, field.value)]
            parts.append(embed.footer.text)
        for item in controls(message):
            parts += [getattr(item, "label", None), getattr(item, "placeholder", None)]
            parts += [f"{option.label} {option.description or ''}" for option in getattr(item, "options", ())]
        files = self.files(message)
        parts += [data.decode("utf-8-sig") for name, data in files.items() if not name.endswith(".png")]
        return "\n".join(filter(None, parts))

    def files(self, message):
        return {file.filename: self.env.backend.cdn.get(file.url) for file in shown(message).attachments}

    def public_text(self, channel=None):
        return "\n".join(map(self.text, (channel or self.channel).history()))

    def dms(self, member):
        """The bot's DMs to a person, oldest first."""
        return [message for message in member.user.dm_channel.history(viewer=member.user) if message.author.bot]

    def dm_text(self, member):
        return "\n".join(map(self.text, self.dms(member)))


def shown(reply):
    """The message that an interaction's result shows, as it is now. A message is returned as it is."""
    if hasattr(reply, "followups"):
        reply = reply.response or reply.followups[-1]
    return getattr(reply, "message", reply)


def controls(message):
    return [item for row in shown(message).components for item in row.children]


def labels(message):
    """The labels of the buttons that can be pressed."""
    return [item.label for item in controls(message) if isinstance(item, discord.Button) and not item.disabled]
