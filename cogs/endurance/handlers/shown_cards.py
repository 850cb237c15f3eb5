"""Remembers where each run's cards are, so that a post written some other way can correct their "Posts owed".

It is kept in memory, which costs a click nothing. After a restart a card is found again at its next press.
"""

from discord.ext import commands

from bot.app.client import Bot, Interaction

MOST_RUNS = 2000
MOST_PER_RUN = 5
"""The first card, and one below each risk."""


class ShownCards(commands.Cog):
    """Holds the channel's and the message's id of each card, for the runs that were shown last."""

    def __init__(self, _: Bot) -> None:
        self.by_run: dict[int, list[tuple[int, int]]] = {}


def note(interaction: Interaction, run_id: int, message_id: int) -> None:
    """Remember that a message in this interaction's channel shows a run's card."""
    assert interaction.channel_id is not None
    by_run, place = _by_run(interaction), (interaction.channel_id, message_id)
    by_run[run_id] = [place, *(other for other in by_run.pop(run_id, ()) if other != place)][:MOST_PER_RUN]
    if len(by_run) > MOST_RUNS:
        del by_run[next(iter(by_run))]


def of(interaction: Interaction, run_id: int) -> list[tuple[int, int]]:
    """List where a run's cards are, the one that was last used first."""
    return _by_run(interaction).get(run_id, [])


def _by_run(interaction: Interaction) -> dict[int, list[tuple[int, int]]]:
    shown = interaction.client.get_cog(ShownCards.__cog_name__)
    assert isinstance(shown, ShownCards)
    return shown.by_run
