"""The vote of the dead on where the next crate lands."""

from bot.app.client import Interaction
from bot.language import _
from bot.survival.usecases.referee import voting
from cogs.framework import respond, text
from cogs.framework.controls import option, picked
from cogs.framework.feature import Routes
from cogs.framework.page import Page
from cogs.survival.buttons import OpenBallot
from cogs.survival.controls import InGame, caller_of
from cogs.survival.referee import forest_news, lines

routes = Routes()


class Vote(InGame, prefix="sv.vote"):
    """The menu of places for the crate that lands as this turn opens."""

    lands_on: int


@routes.on(OpenBallot)
async def open_ballot(interaction: Interaction, control: OpenBallot) -> None:
    ballot = await voting.ballot(interaction.client.runtime, caller_of(interaction, control))
    question = _(
        "📦 A crate with medicine and a weapon lands on turn {turn}, where most of the dead want it. "
        "Your first vote is final.",
        turn=ballot.lands_on,
    )
    places = [option(lines.place_name(each.name), each.name, forest_news.heard(each)) for each in ballot.places]
    menu = Vote(ballot.game_id, ballot.lands_on).menu(_("Where should it land?"), places)
    await respond.private(interaction, Page(question, rows=[[menu]]))


@routes.on(Vote)
async def vote(interaction: Interaction, control: Vote) -> None:
    place = picked(interaction)[0]
    await voting.vote(interaction.client.runtime, caller_of(interaction, control), place, control.lands_on)
    counted = _(
        "📦 Your vote for the crate of turn {turn} is in: {place}.",
        turn=control.lands_on,
        place=text.bold(lines.place_name(place)),
    )
    await respond.screen(interaction, Page(counted))
