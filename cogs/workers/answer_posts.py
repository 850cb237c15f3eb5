"""Posts notices as an interaction's first response, which is outside a channel's limit of a message a second.

A response takes no nonce. So before the outbox sends a post whose response was never confirmed, it looks for that
response in the channel.
"""

from collections.abc import Sequence
from datetime import timedelta

import discord

from bot.app.client import Bot, Interaction
from bot.delivery import answers
from bot.delivery.answers import Answer
from bot.notices import PublicNotice
from bot.storage.runtime import Job
from cogs.framework import respond
from cogs.framework.discord_errors import is_temporary
from cogs.framework.feature import Routes
from cogs.framework.page import Page

SEARCHED = timedelta(minutes=1)
"""How much of a channel's history, from the interaction on, is searched for its response."""


class AnswerPosts:
    """Posts notices as an answer. They must be queued with its `interaction_id`, and fit one message together."""

    def __init__(self, bot: Bot, routes: Routes) -> None:
        self._bot = bot
        self._routes = routes
        self._unrecorded: list[Answer] = []

    async def post(self, interaction: Interaction, notices: Sequence[PublicNotice], *below: Page) -> int | None:
        """Answer with the notices and the pages below them, in one message. Return its id, unless it is too late."""
        assert interaction.channel_id is not None
        answer = Answer(interaction.id, interaction.channel_id, confirmed=False)
        try:
            pages = [page for notice in notices for page in await self._prepare(notice)]
            if message_id := await respond.first(interaction, _joined(pages, below)):
                answer = answer._replace(confirmed=True)
            else:  # stored at once, or the caller's own answer could be taken for these posts
                await answers.leave_to_outbox(self._bot.runtime, answer)
            return message_id
        finally:
            self._unrecorded.append(answer)
            self._bot.runtime.wakers[Job.DELIVERY]()

    async def record(self) -> int:
        """Store what became of the answers since the last call, and return how many they were."""
        if unrecorded := list(self._unrecorded):
            await answers.record(self._bot.runtime, unrecorded)
            del self._unrecorded[: len(unrecorded)]
        return len(unrecorded)

    async def _prepare(self, notice: PublicNotice) -> list[Page]:
        _, prepare = self._routes.notices[notice.kind]
        return await prepare(self._bot.runtime, notice)


async def was_shown(channel: discord.PartialMessageable, interaction_id: int) -> bool:
    """Tell whether an interaction's answer is in the channel. With no access, say no: better a repeat than a loss."""
    asked = discord.Object(interaction_id)
    try:
        async for message in channel.history(limit=None, after=asked, before=asked.created_at + SEARCHED):
            if message.embeds and message.interaction_metadata and message.interaction_metadata.id == interaction_id:
                return True
    except discord.HTTPException as error:
        if is_temporary(error):
            raise
    return False


def _joined(posts: Sequence[Page], below: Sequence[Page]) -> Page:
    """Make one message of several, with the posts' lines of text and the last page's buttons."""
    pages = [*posts, *below]
    return Page(
        content="\n".join(page.content for page in posts if page.content) or None,
        embeds=[embed for page in pages for embed in page.embeds],
        rows=pages[-1].rows,
        uploads=list({upload.name: upload for page in pages for upload in page.uploads}.values()),
        pings=[person for page in pages for person in page.pings],
    )
