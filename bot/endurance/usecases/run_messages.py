"""Stores which messages show a run, and loads what is needed to draw one again."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.delivery import copies
from bot.delivery.boards import PostedBoard
from bot.endurance.storage import lookup, store
from bot.endurance.views.run import RUN_MESSAGE, Card, MessageLayout, ShownRun
from bot.storage.runtime import Runtime, Transaction


async def keep_current(runtime: Runtime, messages: Sequence[ShownRun]) -> None:
    """Remember these messages, and redraw any whose run changed while it was being posted."""
    async with runtime.transaction() as tx:
        runs = await store.lock(tx, {shown.run_id for shown in messages})
        posted, outdated = [], set()
        for run_id, channel_id, message_id, layout, card in messages:
            if stored := runs.get(run_id):
                written = layout.model_dump_json(exclude_defaults=True)
                posted.append(PostedBoard(RUN_MESSAGE, run_id, stored.guild_id, channel_id, message_id, written))
                if card is None or _unchanged_by_plain_rolls(card) != _unchanged_by_plain_rolls(stored.card()):
                    outdated.add(message_id)
        await copies.keep_current(tx, RUN_MESSAGE, posted, outdated)


async def portraits_shown(tx: Transaction, run_ids: Collection[int]) -> set[int]:
    """Return the ids of the portraits that these runs' finishes were posted with."""
    layouts = map(MessageLayout.model_validate_json, await copies.layouts(tx, RUN_MESSAGE, run_ids))
    return {layout.portrait_id for layout in layouts if layout.portrait_id}


async def to_draw(runtime: Runtime, posted: PostedBoard) -> tuple[MessageLayout, Card, Card | None]:
    """Return a message's layout and its run's card. If the message shows a risk, also the card as it was then."""
    layout = MessageLayout.model_validate_json(posted.layout)
    async with runtime.reading() as tx:
        stored = await lookup.any_run(tx, posted.guild_id, posted.subject_id)
    for number, roll in enumerate(stored.log.rolls, 1):
        if roll.nonce == layout.risk_nonce:
            at_the_risk = replace(stored, log=replace(stored.log, rolls=stored.log.rolls[:number]))
            return layout, stored.card(), at_the_risk.card()
    return layout, stored.card(), None


def _unchanged_by_plain_rolls(card: Card) -> object:
    """Return the parts of a card that a plain roll leaves alone. The first post counts as owed from the start."""
    owed = {*card.owed, 1} if not card.run.rolls else set(card.owed)
    decided = card.kin, card.tribe, card.disqualified, card.adjustment
    return decided, card.commitment, card.event_closed, card.run.risks, card.run.ended, owed
