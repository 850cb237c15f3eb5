"""The gateway: one session for each shard, which outlives a cut connection and replays what was missed."""

import asyncio
import contextlib
import json
from collections import deque

from aiohttp import WSMsgType, web

from tests.wire.standin.entities import TOKEN, snowflake

GUILDS, GUILD_MESSAGES, DIRECT_MESSAGES, MESSAGE_CONTENT = 1, 1 << 9, 1 << 12, 1 << 15
MEMBERS, PRESENCES = 1 << 1, 1 << 8
DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
BAD_TOKEN, DISALLOWED_INTENTS = 4004, 4014
REPLAYABLE_EVENTS = 2000


class Session:
    def __init__(self, shard, intents):
        self.id = str(snowflake())
        self.shard, self.shard_count = shard
        self.intents = intents
        self.queue = asyncio.Queue()
        self._sequence = 0
        self._sent = deque(maxlen=REPLAYABLE_EVENTS)

    def owns(self, guild):
        """Whether the server's events come here. Those of no server, such as DMs, go to shard 0."""
        return self.shard == ((guild.id >> 22) % self.shard_count if guild else 0)

    def send(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "s": self._sequence, "t": event, "d": data})
        self._sent.append((self._sequence, frame))
        self.queue.put_nowait(frame)

    def resume(self, last_seen):
        self.queue = asyncio.Queue()
        for sequence, frame in self._sent:
            if sequence > (last_seen or 0):
                self.queue.put_nowait(frame)
        self.send("RESUMED", {})


class Gateway:
    """`greet` is called with each new session, to send it READY and its servers."""

    def __init__(self, greet, *, message_content):
        self.sessions = {}
        """By shard."""
        self.resumes = 0
        self.refusing = False
        """Whether new connections are turned away."""
        self._greet = greet
        self._forbidden_intents = MEMBERS | PRESENCES | (0 if message_content else MESSAGE_CONTENT)
        self._connections = set()

    def listener(self, guild, intent=0):
        """Return the session that gets the server's events and has asked for this kind, if there is one."""
        return next((s for s in self.sessions.values() if s.owns(guild) and s.intents & intent == intent), None)

    def dispatch(self, guild, event, data, intent=0):
        if session := self.listener(guild, intent):
            session.send(event, data)

    def cut(self):
        """Cut every connection without a goodbye."""
        for transport in self._connections:
            transport.abort()

    def forbid(self, intent):
        """Turn away whoever asks for this intent from now on, and end every session."""
        self._forbidden_intents |= intent
        self.sessions.clear()
        self.cut()

    async def serve(self, request):
        if self.refusing:
            return web.Response(status=503)
        socket, transport, pump = web.WebSocketResponse(compress=False), request.transport, None
        self._connections.add(transport)
        try:
            await socket.prepare(request)
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (session := await self._answer(socket, frame.json())):
                    pump = asyncio.create_task(_pump(session.queue, socket))
        except ConnectionError:
            pass  # the bot was killed
        finally:
            self._connections.discard(transport)
            if pump:
                pump.cancel()
        return socket

    async def _answer(self, socket, payload):
        """Answer one frame, and return the session that it began or resumed, if it did."""
        op, data = payload["op"], payload["d"]
        if op == HEARTBEAT:
            await socket.send_json({"op": HEARTBEAT_ACK})
        elif op in (IDENTIFY, RESUME) and data["token"] != TOKEN:
            await socket.close(code=BAD_TOKEN)
        elif op == IDENTIFY and data["intents"] & self._forbidden_intents:
            await socket.close(code=DISALLOWED_INTENTS)
        elif op == IDENTIFY:
            session = Session(data.get("shard", (0, 1)), data["intents"])
            self.sessions[session.shard] = session
            self._greet(session)
            return session
        elif op == RESUME:
            for session in self.sessions.values():
                if session.id == data["session_id"]:
                    self.resumes += 1
                    session.resume(data["seq"])
                    return session
            await socket.send_json({"op": INVALID_SESSION, "d": False})
        return None


async def _pump(queue, socket):
    with contextlib.suppress(ConnectionError):
        while True:
            await socket.send_str(await queue.get())
