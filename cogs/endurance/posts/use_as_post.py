"""Answers "Use as my post". Discord sends a message menu its message, so this needs no privileged intent."""

import discord
from discord import app_commands
from discord.ext import commands

from bot import limits
from bot.app.client import Bot, Interaction
from bot.endurance.rules import run_log
from bot.endurance.usecases import posts
from bot.endurance.views.caller import ChannelMessage
from cogs.endurance import asking
from cogs.endurance.commands import SERVERS_ONLY
from cogs.endurance.posts import pages
from cogs.endurance.posts.pages import PickRoll, UndoUse
from cogs.framework import controls, respond
from cogs.framework.feature import Routes

routes = Routes()

TEXT_FILES = (".txt", ".md")


class UseAsPost(commands.Cog):
    def __init__(self, bot: Bot) -> None:
        bot.tree.add_command(
            app_commands.ContextMenu(name="Use as my post", callback=self.use, allowed_contexts=SERVERS_ONLY)
        )

    async def use(self, interaction: Interaction, message: discord.Message) -> None:
        """Count the message as a run's next post or, if several runs could be meant, ask which roll it is about."""
        chosen = _described(message, interaction.application_id)
        runs = await posts.runs_for(interaction.client.runtime, asking.caller(interaction), chosen)
        if len(runs) == 1:
            details = runs[0]
            await _use(interaction, details.card.id, run_log.without_post(details.log, details.posted)[0], chosen)
        else:
            await respond.private(interaction, pages.which_roll(runs, chosen))


@routes.on(PickRoll)
async def pick_roll(interaction: Interaction, control: PickRoll) -> None:
    run_id, number = map(int, controls.picked(interaction)[0].split(":"))
    await _use(interaction, run_id, number, ChannelMessage(control.channel, control.message))


@routes.on(UndoUse)
async def undo(interaction: Interaction, control: UndoUse) -> None:
    """Stop counting the message, and offer the run's rolls in case it was meant for another."""
    runtime, caller = interaction.client.runtime, asking.caller(interaction)
    details = await posts.release_message(
        runtime, caller, control.run, control.message, counted_after_close=control.counted_after_close
    )
    await respond.screen(interaction, pages.which_roll([details], ChannelMessage(control.channel, control.message)))


async def _use(interaction: Interaction, run_id: int, number: int, message: ChannelMessage) -> None:
    card = await posts.use_message(interaction.client.runtime, asking.caller(interaction), run_id, number, message)
    await respond.screen(interaction, pages.message_used(card, number, message))


def _described(message: discord.Message, own_application: int) -> ChannelMessage:
    # A bot's answer to a command is a webhook's message too, but it speaks as that bot.
    answers_a_command = message.interaction_metadata or message.webhook_id in (message.application_id, own_application)
    return ChannelMessage(
        channel_id=message.channel.id,
        id=message.id,
        author_id=None if message.webhook_id and not answers_a_command else message.author.id,
        author_name=message.author.name,
        has_words=not message.is_system() and (_has_words(message) or any(map(_has_words, message.message_snapshots))),
    )


def _has_words(message: discord.Message | discord.MessageSnapshot) -> bool:
    """Tell whether a message has text or a text file, which is what Discord turns a long message into."""
    text_files = [file for file in message.attachments if file.size and file.filename.lower().endswith(TEXT_FILES)]
    return bool(text_files) or not limits.is_blank(message.content)
