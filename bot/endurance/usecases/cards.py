"""Keeps a run's cards and its finish true. Whatever changes a run calls `redraw`, except a plain roll."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.delivery import boards, copies
from bot.delivery.boards import PostedBoard
from bot.endurance.storage import lookup, store
from bot.endurance.views.messages import RUN_COPY, Layout, ShownRun
from bot.endurance.views.run import Card
from bot.storage.runtime import Runtime, Transaction


async def redraw(tx: Transaction, run_ids: Collection[int]) -> None:
    """Have every message that shows one of these runs redrawn after the commit."""
    await boards.touch(tx, RUN_COPY, run_ids)


async def keep_current(runtime: Runtime, messages: Sequence[ShownRun]) -> None:
    """Remember these messages, and redraw any whose run changed while it was being posted."""
    async with runtime.transaction() as tx:
        runs = await store.lock(tx, {shown.run_id for shown in messages})
        posted, outdated = [], set()
        for run_id, channel_id, message_id, layout, card in messages:
            if stored := runs.get(run_id):
                written = layout.model_dump_json(exclude_defaults=True)
                posted.append(PostedBoard(RUN_COPY, run_id, stored.guild_id, channel_id, message_id, written))
                if card is None or _beyond_plain_rolls(card) != _beyond_plain_rolls(stored.card()):
                    outdated.add(message_id)
        await copies.keep_current(tx, RUN_COPY, posted, outdated)


async def portraits_shown(tx: Transaction, run_ids: Collection[int]) -> set[int]:
    """Return the ids of the portraits that these runs' finishes were posted with."""
    layouts = map(Layout.model_validate_json, await copies.layouts(tx, RUN_COPY, run_ids))
    return {layout.portrait_id for layout in layouts if layout.portrait_id}


async def to_draw(runtime: Runtime, posted: PostedBoard) -> tuple[Layout, Card, Card | None]:
    """Return a message's layout and its run's card. If it tells of a risk, also a card whose last roll is that."""
    layout = Layout.model_validate_json(posted.layout)
    async with runtime.reading() as tx:
        stored = await lookup.any_run(tx, posted.guild_id, posted.subject_id)
    for number, roll in enumerate(stored.log.rolls, 1):
        if roll.nonce == layout.risk_nonce:
            at_the_risk = replace(stored, log=replace(stored.log, rolls=stored.log.rolls[:number]))
            return layout, stored.card(), at_the_risk.card()
    return layout, stored.card(), None


def _beyond_plain_rolls(card: Card) -> object:
    """Return what only a change that calls `redraw` can alter. The first roll owes a post, so it counts as made."""
    owed = {*card.owed, 1} if not card.run.rolls else set(card.owed)
    return card.kin, card.tribe, card.disqualified, card.adjustment, card.run.risks, card.run.ended, owed
