"""What each route of Discord's API does. A handler takes the body or query and the path's parts, and returns JSON."""

from tests.wire.standin.entities import EPHEMERAL, LOADING, ApiError, snowflake

REPLY, THINK, DEFER_UPDATE, UPDATE, SUGGEST, FORM = 4, 5, 6, 7, 8, 9


class Routes:
    def __init__(self, world):
        self.repeats = 0
        """How many messages were dropped because their nonce had been seen."""
        self._world = world
        self._nonces = {}

    def table(self):
        return {
            "POST /interactions/{_}/{token}/callback": self._callback,
            "POST /webhooks/{_}/{token}": self._follow_up,
            "GET /webhooks/{_}/{token}/messages/{message}": self._get_message,
            "PATCH /webhooks/{_}/{token}/messages/{message}": self._edit_message,
            "DELETE /webhooks/{_}/{token}/messages/{message}": self._delete_message,
            "GET /channels/{channel}": self._get_channel,
            "GET /channels/{channel}/messages": self._history,
            "POST /channels/{channel}/messages": self._create_message,
            "GET /channels/{channel}/messages/{message}": self._get_message,
            "PATCH /channels/{channel}/messages/{message}": self._edit_message,
            "DELETE /channels/{channel}/messages/{message}": self._delete_message,
            "GET /users/{user}": self._get_user,
            "POST /users/@me/channels": self._open_dm,
            "GET /guilds/{guild}": self._get_guild,
            "GET /guilds/{guild}/members/{user}": self._get_member,
            "GET /oauth2/applications/@me": self._get_application,
            "GET /gateway/bot": self._get_gateway,
            "GET /applications/{application}/commands": self._get_commands,
            "PUT /applications/{application}/commands": self._put_commands,
            "GET /applications/{application}/guilds/{guild}/commands/permissions": lambda *_, **__: [],
        }

    def _callback(self, body, _, token):
        interaction, kind = _find(self._world.interactions, token, 10062), body["type"]
        if interaction.ack_seconds is not None:
            raise ApiError(400, 40060, "Interaction has already been acknowledged")
        if (age := interaction.age) > self._world.ack_deadline:
            raise ApiError(404, 10062, "Unknown interaction")
        self._respond(interaction, kind, (body.get("data") or {}) | {"uploads": body.get("uploads", {})})
        interaction.ack_seconds = age

        about, resource = {"id": token, "type": 3 if interaction.source else 2}, {"type": kind}
        if original := interaction.original:
            about["response_message_id"] = str(original.id)
            about["response_message_loading"] = kind == THINK
            about["response_message_ephemeral"] = original.only_for is not None
        if kind in (REPLY, UPDATE):
            resource["message"] = original.json()
            interaction.show(message=original)
        return {"interaction": about, "resource": resource}

    def _respond(self, interaction, kind, data):
        if kind == REPLY:
            interaction.original = self._reply(interaction, data)
        elif kind == THINK:
            interaction.original = self._reply(interaction, {"flags": data.get("flags", 0) | LOADING})
        elif kind == DEFER_UPDATE and interaction.source:
            interaction.original = interaction.source
        elif kind == UPDATE and interaction.source:
            interaction.original = self._world.edit(interaction.source, data)
        elif kind == SUGGEST:
            interaction.suggestions = data["choices"]
            interaction.show()
        elif kind == FORM:
            interaction.show(form=data)
        else:
            raise ApiError(400, 50035, "Invalid Form Body")

    def _reply(self, interaction, body):
        only_for = interaction.user if body.get("flags", 0) & EPHEMERAL else None
        about = {"id": str(interaction.id), "type": 3 if interaction.source else 2, "user": interaction.user.json()}
        body = body | {"interaction_metadata": about}
        return self._world.post(interaction.channel, self._world.bot, body, only_for=only_for)

    def _follow_up(self, body, _, token):
        interaction = _find(self._world.interactions, token, 10015)
        if interaction.ack_seconds is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if interaction.original and interaction.original.body["flags"] & LOADING:
            message = self._world.edit(interaction.original, body)  # the first one fills "thinking", for its audience
        else:
            message = self._reply(interaction, body)
            interaction.followups.append(message)
        interaction.show(message=message)
        return message.json()

    def _create_message(self, body, channel):
        target, nonce = _find(self._world.channels, channel, 10003), body.get("nonce")
        if target.recipient and not target.recipient.dms_open:
            raise ApiError(403, 50007, "Cannot send messages to this user")
        if target.guild and target.guild.id not in self._world.guilds:
            raise ApiError(403, 50001, "Missing Access")
        if body.get("enforce_nonce") and nonce in self._nonces:  # for good, where Discord forgets in a few minutes
            self.repeats += 1
        else:
            self._nonces[nonce] = self._world.post(target, self._world.bot, body)
        return self._nonces[nonce].json()

    def _get_message(self, body, **where):
        return self._message(**where).json()

    def _edit_message(self, body, **where):
        message = self._world.edit(self._message(**where), body)
        if "token" in where:
            _find(self._world.interactions, where["token"], 10015).show(message=message)
        return message.json()

    def _delete_message(self, body, **where):
        self._message(**where).deleted = True

    def _message(self, message, channel=None, token=None, _=None):
        if message == "@original":
            found = _find(self._world.interactions, token, 10015).original
        else:
            found = _find(self._world.messages, message, 10008)
        if found is None or found.deleted or (channel and (found.only_for or found.channel.id != int(channel))):
            raise ApiError(404, 10008, "Unknown Message")
        return found

    def _history(self, query, channel):
        after, before, limit = (
            int(query.get("after", 0)),
            int(query.get("before", 1 << 64)),
            int(query.get("limit", 50)),
        )
        found = [m for m in _find(self._world.channels, channel, 10003).history if after < m.id < before]
        return [message.json() for message in reversed(found[:limit] if "after" in query else found[-limit:])]

    def _get_channel(self, body, channel):
        return _find(self._world.channels, channel, 10003).json()

    def _get_user(self, body, user):
        return (self._world.bot if user == "@me" else _find(self._world.users, user, 10013)).json()

    def _open_dm(self, body):
        return self._world.dm_channel(_find(self._world.users, str(body["recipient_id"]), 10013)).json()

    def _get_guild(self, body, guild):
        """Only the gateway gives a server's members and channels with it."""
        whole = _find(self._world.guilds, guild, 10004).json()
        return {field: whole[field] for field in ("id", "name", "owner_id", "roles")}

    def _get_member(self, body, guild, user):
        found = _find(self._world.guilds, guild, 10004)
        return found.member_json(_find({member.id: member for member in found.members}, user, 10007))

    def _get_application(self, body):
        bot = self._world.bot
        return {
            "id": str(bot.id),
            "name": bot.name,
            "description": "",
            "icon": None,
            **self._world.portal,
            "owner": bot.json(),
            "verify_key": "",
            "flags": self._world.application_flags,
        }

    def _get_gateway(self, body):
        limit = self._world.session_start_limit
        return {"url": self._world.gateway_url, "shards": self._world.shards, "session_start_limit": limit}

    def _get_commands(self, body, application):
        return self._world.commands

    def _put_commands(self, body, application):
        ids = {command["name"]: command["id"] for command in self._world.commands}
        added = {"application_id": application, "version": "1"}
        self._world.commands = [
            {"type": 1, "description": "", **command, **added, "id": ids.get(command["name"], str(snowflake()))}
            for command in body
        ]
        return self._world.commands


def _find(table, key, code):
    if not key.isdigit() or int(key) not in table:
        raise ApiError(404, code, "Unknown entity")
    return table[int(key)]
