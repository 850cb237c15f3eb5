"""What Discord remembers, whatever becomes of the bot, and the events that a change sends it."""

from tests.wire.standin import limits
from tests.wire.standin.entities import EPHEMERAL, EVERYDAY, LOADING, Channel, Guild, Message, User, snowflake
from tests.wire.standin.gateway import DIRECT_MESSAGES, GUILD_MESSAGES, GUILDS, MESSAGE_CONTENT, Gateway

MESSAGE_CONTENT_FLAG = 1 << 19
DM_OFFSET = 1 << 21
"""A person's DM channel follows from their id, so that a database from another run still finds it."""


class World:
    def __init__(self, *, shards, message_content, ack_deadline):
        self.shards = shards
        self.ack_deadline = ack_deadline
        self.application_flags = MESSAGE_CONTENT_FLAG if message_content else 0
        self.portal = {"bot_public": True, "bot_require_code_grant": False, "interactions_endpoint_url": None}
        self.session_start_limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        self.gateway = Gateway(self._greet, message_content=message_content)
        self.url = ""
        self.bot = User("bot", bot=True)
        self.users = {self.bot.id: self.bot}
        self.guilds = {}
        """The servers that have the bot."""
        self.channels = {}
        self.messages = {}
        self.interactions = {}
        self.commands = []

    @property
    def gateway_url(self):
        return self.url.replace("http", "ws") + "/gateway"

    def add_guild(self, name, *, shard=0, known_id=None):
        """Make a server with a #general, which shares its id, and add the bot to it."""
        fresh = snowflake()
        on_shard = fresh + (((shard - (fresh >> 22)) % self.shards) << 22)
        guild = Guild(name, id=known_id or on_shard, members={self.bot: EVERYDAY})
        self.add_channel(guild, "general", known_id=guild.id)
        self.invite_bot(guild)
        return guild

    def add_channel(self, guild, name, *, known_id=None):
        channel = Channel(name, guild, id=known_id or snowflake())
        guild.channels.append(channel)
        self.channels[channel.id] = channel
        if guild.id in self.guilds:
            self.gateway.dispatch(guild, "CHANNEL_CREATE", channel.json(), GUILDS)
        return channel

    def invite_bot(self, guild):
        self.guilds[guild.id] = guild
        self.gateway.dispatch(guild, "GUILD_CREATE", guild.json(), GUILDS)

    def remove_bot(self, guild):
        del self.guilds[guild.id]
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id)}, GUILDS)

    def begin_outage(self, guild):
        guild.available = False
        self.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild.id), "unavailable": True}, GUILDS)

    def withdraw_message_content(self):
        self.application_flags = 0
        self.gateway.forbid(MESSAGE_CONTENT)

    def add_user(self, user):
        if user.id not in self.users:
            self.users[user.id] = user
            self.channels[user.id + DM_OFFSET] = Channel(
                f"DMs with {user.name}", recipient=user, id=user.id + DM_OFFSET
            )

    def dm_channel(self, user):
        return self.channels[user.id + DM_OFFSET]

    def post(self, channel, author, body, *, only_for=None):
        """Store a new message. Its uploads are under "uploads" in the body, as bytes by file name."""
        message = Message(channel, author, only_for=only_for)
        self._apply(message, body)
        self.messages[message.id] = message
        channel.messages.append(message)
        self._announce("MESSAGE_CREATE", message)
        return message

    def upload(self, person, name, data):
        """Store the file of a command's option, which is in no channel, and describe it."""
        holder = Message(self.dm_channel(person), person, files={name: data})
        self.messages[holder.id] = holder
        return self._attachment(holder, name, data)

    def edit(self, message, changes):
        self._apply(message, changes)
        self._announce("MESSAGE_UPDATE", message)
        return message

    def _apply(self, message, changes):
        body = {key: value for key, value in (message.body | changes).items() if value is not None}
        flags = body.get("flags", 0) & ~(EPHEMERAL | LOADING) | (changes.get("flags") or 0) & LOADING
        body["flags"] = flags | (EPHEMERAL if message.only_for else 0)
        kept = {attachment.get("filename") for attachment in body.get("attachments", ())}
        files = {name: data for name, data in message.files.items() if name in kept} | body.pop("uploads", {})
        body["attachments"] = [self._attachment(message, name, data) for name, data in files.items()]
        if message.author.bot:
            limits.check(Message(message.channel, message.author, body, files=files, id=message.id))
        message.body, message.files = body, files

    def _attachment(self, message, name, data):
        url = f"{self.url}/files/{message.id}/{name}"
        return {"id": str(snowflake()), "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def _announce(self, event, message):
        """Like Discord, echo even the bot's own messages to it if its intents ask for them."""
        guild = message.channel.guild
        session = self.gateway.listener(guild, GUILD_MESSAGES if guild else DIRECT_MESSAGES)
        if session is None or message.only_for:
            return
        data = message.json()
        if guild:
            data |= {"guild_id": str(guild.id), "member": guild.member_json(message.author)}
            if not (message.author.bot or session.intents & MESSAGE_CONTENT or data["mentions"]):
                data |= {"content": "", "embeds": [], "attachments": []}
        session.send(event, data)

    def _greet(self, session):
        guilds = [guild for guild in self.guilds.values() if session.owns(guild)]
        ready = {
            "v": 10,
            "user": self.bot.json(),
            "session_id": session.id,
            "resume_gateway_url": self.gateway_url,
            "shard": [session.shard, session.shard_count],
            "application": {"id": str(self.bot.id), "flags": self.application_flags},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
        }
        session.send("READY", ready)
        for guild in guilds:
            if guild.available:
                session.send("GUILD_CREATE", guild.json() | {"unavailable": False})
