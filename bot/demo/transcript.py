"""Prints who did what in the camp, and who saw what."""

import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import discord
from simcord import ChannelHandle, MemberActor

from bot.demo.camp import Camp, buttons

WIDTH = 100


class Transcript:
    """Follows one channel of a camp, and the DMs. An edited message is shown by the lines that changed."""

    def __init__(self, camp: Camp) -> None:
        self._camp, self._channel = camp, camp.start_here
        self._seen: dict[int, list[str]] = {}
        camp.on_action = self._tell

    def heading(self, title: str, channel: ChannelHandle) -> None:
        """Begin a part, which is played in this channel."""
        self._channel = channel
        say(f"\n{'=' * WIDTH}\n{title}\n{'=' * WIDTH}")

    @contextmanager
    def in_brief(self, summary: str) -> Iterator[None]:
        """Print one line in place of everything that is done inside."""
        say(f"\n({summary})")
        self._camp.on_action = lambda *_: None
        yield
        self._camp.on_action = self._tell
        for person in self._camp.people.values():
            self._seen |= {message.id: self._lines(message) for _, message in self._visible(person)}

    def show(self, post: discord.Message) -> None:
        """Print a post that was made in brief."""
        _quote(f"Everyone in #{self._channel.name}", self._lines(post))

    def _tell(self, who: MemberActor, did: str) -> None:
        say("\n" + textwrap.fill(f"> {who.name} {did}", WIDTH, subsequent_indent="  "))
        for audience, message in self._visible(who):
            lines, before = self._lines(message), self._seen.get(message.id)
            self._seen[message.id] = lines
            if news := [line for line in lines if line not in (before or [])]:
                _quote(f"{audience}{', edited' if before else ''}", news)

    def _visible(self, who: MemberActor) -> Iterator[tuple[str, discord.Message]]:
        for message in self._channel.history(viewer=who):
            yield f"Only {who.name} sees" if message.flags.ephemeral else f"Everyone in #{self._channel.name}", message
        for name, person in self._camp.people.items():
            for message in person.user.dm_channel.history(viewer=person.user):
                if message.author.bot:
                    yield f"DM to {name}", message

    def _lines(self, message: discord.Message) -> list[str]:
        return [line.replace(self._channel.mention, f"#{self._channel.name}") for line in _written_out(message)]


def say(text: str) -> None:
    print(text, flush=True)


def _quote(audience: str, lines: list[str]) -> None:
    say(f"    {audience}:")
    for line in lines:
        say(textwrap.fill(line, WIDTH, initial_indent="      | ", subsequent_indent="      | "))


def _written_out(message: discord.Message) -> list[str]:
    parts: list[str | None] = [message.content]
    for embed in message.embeds:
        parts += [embed.author.name, embed.title, embed.description]
        parts += [*(f"{field.name}: {field.value}" for field in embed.fields), embed.footer.text]
    lines = [_plain(line) for part in parts if part for line in part.splitlines()]
    lines.append(" ".join(f"[{label}]" for label in buttons(message)))
    lines.append(" ".join(f"<{file.filename}>" for file in message.attachments))
    return [line for line in lines if line]


def _plain(line: str) -> str:
    line = re.sub(r"<(/[\w -]+):\d+>", r"\1", line)
    line = re.sub(r" \(<t:\d+:R>\)", "", line)
    line = re.sub(r"<t:(\d+)(:\w)?>", lambda at: f"{datetime.fromtimestamp(int(at[1]), UTC):%d %B, %H:%M} UTC", line)
    return re.sub(r"^(#+|-#) |\*\*|`+|\\(?=\W)", "", line).strip()
