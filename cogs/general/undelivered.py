"""Tells a host that a person or channel cannot be reached, and lets them send a channel's posts again."""

import contextlib
from datetime import datetime, timedelta

from discord import ButtonStyle
from discord.ext import commands

from bot.app.client import Bot, Interaction
from bot.delivery import outbox, pauses, stranded
from bot.delivery.outbox import Obstacle, Undelivered
from bot.errors import NotSaved
from bot.language import Text, _, plural
from cogs.framework import respond, text
from cogs.framework.controls import Control
from cogs.framework.discord_errors import TRANSPORT_ERRORS
from cogs.framework.feature import Feature, Routes
from cogs.framework.page import Page

routes = Routes()

REMIND_EVERY = timedelta(hours=1)
CHANNEL_PROBLEMS = {
    Obstacle.CHANNEL_GONE: Text(
        "It has been deleted. Everything is still stored. Within 30 days, `/survival-admin move` "
        "brings a game of Survival and its posts to another channel. A race can be exported."
    ),
    Obstacle.NO_PERMISSION: Text(
        "I need View Channel, Send Messages, Embed Links and Attach Files there. In a thread I "
        "also need Send Messages in Threads, it must not be locked, and if it is private, mention me there to add me. "
        "Fix that, then press **Send again**. The posts wait for 30 days."
    ),
    Obstacle.REJECTED: Text(
        "Discord refused a post, perhaps because of an AutoMod rule. Press **Send again** "
        "within 30 days to try it once more."
    ),
    Obstacle.BUG: Text(
        "A fault on our side kept me from writing a post. Tell whoever runs this bot, and "
        "press **Send again** once they have fixed it. The post waits for 30 days."
    ),
}
DM_PROBLEMS = {
    Obstacle.DMS_CLOSED: Text("Their DMs are closed, or they have left the server."),
    Obstacle.BUG: Text("A fault on our side kept me from writing the message."),
}


class SendAgain(Control, prefix="resend"):
    channel: int


@routes.renders(Undelivered)
def undelivered(notice: Undelivered) -> list[Page]:
    """Say who or what is out of reach, and what to do about it."""
    if notice.is_dm:
        who = f"{text.bold(notice.name)} (<@{notice.address}>)" if notice.name else f"<@{notice.address}>"
        cause = DM_PROBLEMS.get(notice.obstacle, Text("Discord refused a message."))
        return [
            Page(
                _(
                    "I could not DM {player}. {cause} Nothing is lost: whatever they missed is in `/survival me`.",
                    player=who,
                    cause=cause,
                )
            )
        ]
    retry = SendAgain(notice.address).button(_("Send again"), ButtonStyle.primary)
    advice = CHANNEL_PROBLEMS.get(notice.obstacle, CHANNEL_PROBLEMS[Obstacle.REJECTED])
    rows = [] if notice.obstacle is Obstacle.CHANNEL_GONE else [[retry]]
    return [
        Page(_("I could not post in {channel}. {advice}", channel=f"<#{notice.address}>", advice=advice), rows=rows)
    ]


@routes.on(SendAgain)
async def send_again(interaction: Interaction, control: SendAgain) -> None:
    posts = await outbox.resend(interaction.client.runtime, interaction.user.id, control.channel)
    channel = f"<#{control.channel}>"
    news = plural(
        "Sending {count} post to {channel} again.", "Sending {count} posts to {channel} again.", posts, channel=channel
    )
    await respond.screen(interaction, Page(news))


class StrandedPosts(commands.Cog):
    """After a command, offers **Send again** to a host who could not be told of undelivered posts by DM."""

    def __init__(self, bot: Bot) -> None:
        self._runtime = bot.runtime
        self._quiet_until: dict[int, datetime] = {}

    @commands.Cog.listener()
    async def on_app_command_completion(self, interaction: Interaction, _command: object) -> None:
        """Name one channel where posts are waiting. Any others follow with the next commands."""
        if respond.opened_form(interaction):
            return
        with contextlib.suppress(NotSaved, *TRANSPORT_ERRORS):  # the host's next command tries again
            for channel_id, posts in (await stranded.of_host(self._runtime, interaction.user.id)).items():
                now = self._runtime.clock()
                if pauses.is_over(self._quiet_until.get(channel_id, now), now, REMIND_EVERY):
                    await respond.private(interaction, _reminder(channel_id, posts))
                    self._quiet_until[channel_id] = now + REMIND_EVERY
                    return


def _reminder(channel_id: int, posts: int) -> Page:
    news = plural(
        "I could not send {count} post to {channel}, and could not DM you about it.",
        "I could not send {count} posts to {channel}, and could not DM you about it.",
        posts,
        channel=f"<#{channel_id}>",
    )
    advice = _("Check that I may post there, and press **Send again** within 30 days.")
    retry = SendAgain(channel_id).button(_("Send again"), ButtonStyle.primary)
    return Page(f"⚠️ {news} {advice}", rows=[[retry]])


FEATURE = Feature(cogs=[StrandedPosts], routes=[routes])
