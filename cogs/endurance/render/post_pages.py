"""Role-play posts: their forms, how they are published, and what their writer is told."""

from collections.abc import Sequence
from itertools import zip_longest

from discord import Embed, SelectOption, ui

from bot.endurance.rules import run_log
from bot.endurance.views.caller import ChannelMessage
from bot.endurance.views.notices import PostWritten
from bot.endurance.views.run import POST_LENGTH, Card, RunDetails
from cogs.endurance.controls import EditPost, PickRoll, PostForm, UndoUse, WritePost
from cogs.endurance.render import wording
from cogs.framework import controls, prose, text
from cogs.framework.page import EMBED_CHARACTERS, MENU_OPTIONS, Page, Upload

FRAME = 600
"""Room in a message for a post's title, byline and footer."""


def post(notice: PostWritten, portrait: bytes | None = None) -> list[Page]:
    """Publish a role-play post under its kin's name, with the roll that it tells of."""
    card, roll = notice.card, notice.roll
    embeds = prose.embeds(notice.text) or [Embed()]
    for embed in embeds:
        embed.colour = wording.colour(card, wording.BLUE)
    embeds[0].title = text.escape(card.kin)
    embeds[0].set_author(name=wording.byline(card))
    embeds[-1].set_footer(text=f"Roll {notice.number} · {wording.dice(roll)} · {wording.totals(roll)}")
    headline, uploads = f"📝 A post by {wording.kin(card)}", show_portrait(embeds[0], card, portrait)
    if fits_one_message(notice.text):
        return [Page(headline, embeds, rows=[[EditPost(card.id, notice.number).button("Edit")]], uploads=uploads)]
    return [
        Page(headline, embeds[:1], uploads=uploads),
        *(Page(f"{headline}, continued", [more]) for more in embeds[1:]),
    ]


def fits_one_message(words: str) -> bool:
    """Tell whether a post can be edited in place. Only a great many loose symbols, each escaped, prevent it."""
    return sum(map(len, prose.embeds(words))) <= EMBED_CHARACTERS - FRAME


def show_portrait(embed: Embed, card: Card, portrait: bytes | None) -> list[Upload]:
    """Put a kin's portrait in an embed's corner, and return the file that must go with it."""
    if portrait is None:
        return []
    embed.set_thumbnail(url="attachment://portrait.png")
    return [Upload("portrait.png", portrait, f"A portrait of {card.kin}.")]


def post_form(details: RunDetails, numbers: Sequence[int], *, on_card: bool) -> ui.Modal:
    """Ask for a post, about the first of these rolls unless the player picks another."""
    card = details.card
    options = [_option(details, number, number, chosen=number == numbers[0]) for number in numbers[:MENU_OPTIONS]]
    return PostForm(card.id, numbers[0], len(details.posted), on_card).form(
        f"A post for {card.kin}",
        controls.choice_box("roll", "Which roll does it tell of?", options, required=False),
        controls.text_box("text", "What happens?", POST_LENGTH),
    )


def edit_form(written: PostWritten) -> ui.Modal:
    """Offer a post's words for changing."""
    box = controls.text_box("text", "What happens?", POST_LENGTH, value=written.text)
    return EditPost(written.card.id, written.number).form(f"Edit {written.card.kin}'s post", box)


def saved(card: Card, number: int) -> Page:
    """Tell the writer that their post is in, and what they still owe."""
    another = [WritePost(card.id, on_card=False).button("Write post")] if card.owed else []
    return Page(f"Your post for roll {number} is saved. {_still_owed(card)}", rows=[another])


def message_used(card: Card, number: int, message: ChannelMessage) -> Page:
    """Tell the writer which roll their message now counts for."""
    undo = UndoUse(card.id, message.channel_id, message.id).button("Undo")
    return Page(
        f"That message is now {text.bold(card.kin)}'s post for roll {number}. {_still_owed(card)}", rows=[[undo]]
    )


def which_roll(runs: Sequence[RunDetails], message: ChannelMessage) -> Page:
    """Ask which roll a message tells of. The runs take turns in the menu, so that each has a place in it."""
    by_run = [
        [
            _option(details, number, f"{details.card.id}:{number}", f"{text.clip(details.card.kin, 40)} · ")
            for number in run_log.without_post(details.log, details.posted)[:MENU_OPTIONS]
        ]
        for details in runs
    ]
    options = [option for turn in zip_longest(*by_run) for option in turn if option][:MENU_OPTIONS]
    menu = PickRoll(message.channel_id, message.id).menu("Pick a roll", options)
    return Page("That message does not count as a post yet. Which roll does it tell of?", rows=[[menu]])


def _option(details: RunDetails, number: int, value: object, whose: str = "", *, chosen: bool = False) -> SelectOption:
    roll = details.log.rolls[number - 1]
    label = f"{whose}Roll {number}{' (owed)' if number in details.card.owed else ''} · {wording.totals(roll)}"
    return controls.option(label, value, wording.dice(roll), chosen=chosen)


def _still_owed(card: Card) -> str:
    return f"{text.bold(card.kin)} owes {text.count(len(card.owed), 'more post') if card.owed else 'no more'}."
