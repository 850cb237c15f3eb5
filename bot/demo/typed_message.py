"""Sends a message as Discord's own message box would."""

import re
from collections.abc import Mapping

from simcord import ChannelHandle, MemberActor

from bot.demo.camp import Camp

LONGEST = 2000
"""Discord makes a file of anything longer."""


async def send(camp: Camp, who: MemberActor, where: ChannelHandle, typed: str) -> None:
    """Send the text with its `@name` and `#channel` as mentions or, if it is too long, as `message.txt`."""
    content = _with_mentions(typed, _mentions(camp))
    content, files = (content, []) if len(content) <= LONGEST else ("", [("message.txt", typed.encode())])
    if where.guild:
        await who.send(where, content, attachments=files)
    else:
        await who.send_dm(content, attachments=camp.env.backend.store_attachments(where.id, files))


def _mentions(camp: Camp) -> dict[str, str]:
    guild = camp.env.bot.get_guild(camp.guild.id)
    assert guild is not None
    mentions = {f"@{role.name}": role.mention for role in guild.roles if not role.is_default()}
    mentions |= {f"#{channel.name}": channel.mention for channel in guild.channels}
    mentions |= {f"@{name}": f"<@{person.id}>" for name, person in camp.people.items()}
    return mentions | {f"@{guild.me.name}": guild.me.mention}


def _with_mentions(typed: str, mentions: Mapping[str, str]) -> str:
    known = {name.lower(): mention for name, mention in mentions.items()}
    code_or_name = rf"(?is)```.*?```|`[^`]*`|(?<![\w\\/])(?:{'|'.join(map(re.escape, known))})(?![\w-])"
    return re.sub(code_or_name, lambda found: known.get(found[0].lower(), found[0]), typed)
