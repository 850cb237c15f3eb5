"""Gathers a whole game for its GM."""

from sqlalchemy import select

from bot.storage.runtime import Runtime
from bot.survival.rules.journal import JournalKind
from bot.survival.storage import reveals, store, visibility
from bot.survival.storage.tables import FormerGm, JournalRow
from bot.survival.usecases import access
from bot.survival.usecases.gm import desk
from bot.survival.views.caller import Caller
from bot.survival.views.gm import PastDeath, SeatChange, Transcript

UNNAMED_GM = "an earlier GM"
"""1.0 kept only the ids of earlier GMs."""


async def transcript(runtime: Runtime, caller: Caller) -> Transcript:
    """Gather the game, finished or not."""
    async with runtime.reading() as tx:
        play = await access.as_gm(tx, caller, lock=False, finished=True)
        game, cast = play.game, play.characters
        entries = (await tx.scalars(select(JournalRow).filter_by(game_id=game.id).order_by(JournalRow.id))).all()
        texts = {entry.id: entry.text for entry in entries}
        handovers = [entry for entry in entries if entry.kind is JournalKind.HANDED_OVER]
        unnamed = set(await tx.scalars(select(FormerGm.user_id).filter_by(game_id=game.id)))
        unnamed -= {entry.person_id for entry in handovers}
        return Transcript(
            desk=await desk.view(runtime, play, caller, None),
            gm_name=game.gm_name,
            turns={c.id: [visibility.turn_for_gm(c, action) for action in await store.history(tx, c)] for c in cast},
            journal=tuple(visibility.journal_entry(play, e, texts.get(e.answers_id or 0, "")) for e in entries),
            premise=game.premise,
            earlier_gms=(*[UNNAMED_GM] * len(unnamed), *(entry.text for entry in handovers)),
            past_deaths=tuple(
                [
                    PastDeath(
                        c.id, life.died_turn, visibility.death(play, life.killer_id, life.epitaph), life.revived_turn
                    )
                    for c in cast
                    for life in await reveals.past_lives(play, c)
                ]
            ),
            seat_changes=tuple(
                [
                    SeatChange(c.id, former.name, former.until_turn)
                    for c in cast
                    for former in await reveals.former_players(play, c)
                ]
            ),
        )
