"""The DMs that wait in the outbox, as their readers would see them."""

from dataclasses import dataclass

from discord import ButtonStyle
from sqlalchemy import select

from bot.notices import Notice
from bot.storage.tables import QueuedNotice
from tests.limits import assert_page_fits
from tests.releases.interfaces import ROUTES


@dataclass
class ShownDm:
    notice: Notice
    content: str
    text: str
    labels: list[str]
    highlighted: list[str]


class Mail:
    def __init__(self, runtime):
        self.runtime = runtime

    async def all(self, user_id):
        async with self.runtime.reading() as tx:
            rows = await tx.scalars(select(QueuedNotice).filter_by(address=user_id).order_by(QueuedNotice.id))
            queued = [(row.kind, row.payload) for row in rows]
        return [await self._open(kind, payload) for kind, payload in queued]

    async def last(self, user_id):
        return (await self.all(user_id))[-1]

    async def _open(self, kind, payload):
        notice_class, prepare = ROUTES.notices[kind]
        notice = notice_class.model_validate_json(payload)
        pages = await prepare(self.runtime, notice)
        for page in pages:
            assert_page_fits(page)
        content = "\n".join(page.content or "" for page in pages)
        text = "\n".join([content, *(embed.description or "" for page in pages for embed in page.embeds)])
        buttons = [item for page in pages for row in page.rows for item in row if "label" in item]
        highlighted = [item["label"] for item in buttons if item["style"] != ButtonStyle.secondary.value]
        return ShownDm(notice, content, text, [item["label"] for item in buttons], highlighted)
