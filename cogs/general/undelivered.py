"""Tells a host that a person or channel cannot be reached, and lets them send a channel's posts again."""

from discord import ButtonStyle

from bot.app.client import Interaction
from bot.delivery import outbox
from bot.delivery.outbox import Obstacle, Undelivered
from cogs.framework import respond, text
from cogs.framework.feature import Feature, Routes
from cogs.framework.page import Page
from cogs.framework.resend import SendAgain

routes = Routes()
FEATURE = Feature(routes=[routes])

CHANNEL_PROBLEMS = {
    Obstacle.CHANNEL_GONE: "It has been deleted. Everything is still stored, and can be exported.",
    Obstacle.NO_PERMISSION: "I need View Channel, Send Messages, Embed Links and Attach Files there, and a thread "
    "must not be locked. Nothing is lost: fix that, then press **Send again**.",
    Obstacle.REJECTED: "Discord refused a post, perhaps because of an AutoMod rule. Nothing is lost: press "
    "**Send again** to try it once more.",
}


@routes.renders(Undelivered)
def undelivered(notice: Undelivered) -> list[Page]:
    """Say who or what is out of reach, and what to do about it."""
    if notice.is_dm:
        cause = "Discord refused a message" if notice.obstacle is Obstacle.REJECTED else "Their DMs are closed"
        advice = "Nothing is lost: whatever they missed is in `/survival me`."
        return [Page(f"I could not DM <@{notice.address}>. {cause}, or they have left the server. {advice}")]
    retry = SendAgain(notice.address).button("Send again", ButtonStyle.primary)
    advice = CHANNEL_PROBLEMS.get(notice.obstacle, CHANNEL_PROBLEMS[Obstacle.REJECTED])
    rows = [] if notice.obstacle is Obstacle.CHANNEL_GONE else [[retry]]
    return [Page(f"I could not post in <#{notice.address}>. {advice}", rows=rows)]


@routes.on(SendAgain)
async def send_again(interaction: Interaction, control: SendAgain) -> None:
    """Queue the refused posts."""
    posts = await outbox.resend(interaction.client.runtime, interaction.user.id, control.channel)
    await respond.screen(interaction, Page(f"Sending {text.count(posts, 'post')} to <#{control.channel}> again."))
