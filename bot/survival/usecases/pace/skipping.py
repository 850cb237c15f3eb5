"""Letting time pass: turns that count for the clock, conditions and long actions, and have no dice."""

from sqlalchemy import update

from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import pace
from bot.survival.rules.drafts import version
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.pace import Skip
from bot.survival.rules.progress import Phase
from bot.survival.storage import visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character, JournalRow
from bot.survival.usecases import access, ghosts
from bot.survival.usecases.story import places
from bot.survival.usecases.turns import drafts, publishing
from bot.survival.views.caller import Caller
from bot.survival.views.pace import SkipPlan, TimePassed, TimePassedForYou


async def plan(runtime: Runtime, caller: Caller, turns: int | None = None, scene: str | None = None) -> SkipPlan:
    """Say what letting time pass would do, and keep its scene until the GM confirms."""
    scene = drafts.checked_scene(scene)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        skip = await _skip(play, turns)
        play.game.skip_scene = scene
        playing = play.playing
        return SkipPlan(
            game=play.heading,
            skip=skip,
            scene=scene,
            revision=play.game.revision,
            free_again=tuple(play.name_of(c) for c in playing if play.is_busy(c) and c.free_on <= skip.opened),
            acted=tuple(play.name_of(c) for c in playing if play.declared(c) is not None),
            awaited=tuple(map(play.name_of, play.late)),
        )


async def let_time_pass(runtime: Runtime, caller: Caller, turns: int, revision: int, scene: int) -> Skip:
    """Skip the turns, as `plan` showed. `revision` and `scene` are the versions that the GM saw of game and scene."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        game, skip = play.game, await _skip(play, turns)
        if (revision, scene) != (game.revision, version(game.skip_scene)):
            raise Refusal("Something has changed since you were asked, so no time has passed. Look it over again.")
        passed = play.journal(JournalKind.TIME_PASSED, fact=Fact(FactKind.TIME_PASSED, number=skip.opened))
        passed.heard_by = tuple(character.id for character in play.living)
        if game.skip_scene:
            play.journal(JournalKind.SCENE, game.skip_scene)
        play.post(TimePassed(game=play.heading, skip=skip, scene=game.skip_scene))
        ghosts.queue_turn(play, play.heading)
        game.skips = (*game.skips, skip)
        await _carry_actions_over(play, skip)
        await publishing.begin_turn(play, skip.opened, caller.request_id, passed=turns)
        for character in play.living:
            worn_off = _run_out_conditions(play, character)
            if not character.leaving:
                play.queue_dm(character, _news(play, character, skip, worn_off))
        return skip


async def _skip(play: GameInPlay, turns: int | None) -> Skip:
    if play.game.phase is Phase.ROLLED:
        raise Refusal("The dice of this turn have been rolled. Publish it, and then let time pass.")
    play.require(Phase.ACTING)
    stops = [character.free_on for character in play.playing]
    stops += [reminder.turn for place in await places.places_of(play) for reminder in place.reminders]
    return pace.skip(play.game.turn, play.game.last_turn, turns, stops)


async def _carry_actions_over(play: GameInPlay, skip: Skip) -> None:
    """Move this turn's actions, with their rulings and drafts, to the turn that opens after the skip."""
    for action in play.actions.values():
        action.turn = skip.opened
    acted = update(JournalRow).filter_by(game_id=play.game.id, turn=skip.first, kind=JournalKind.ACTED)
    await play.tx.execute(acted.values(turn=skip.opened))


def _run_out_conditions(play: GameInPlay, character: Character) -> tuple[str, ...]:
    """Drop the conditions that did not last until this turn. Return those that the player may hear of."""
    before, character.state = character.state, character.state.on_turn(play.game.turn)
    ran_out = [each for each in before.conditions if each not in character.state.conditions]
    for condition in ran_out:
        play.journal(JournalKind.RAN_OUT, condition.name, character)
    return tuple(condition.name for condition in ran_out if not condition.secret)


def _news(play: GameInPlay, character: Character, skip: Skip, worn_off: tuple[str, ...]) -> TimePassedForYou:
    return TimePassedForYou(
        game=play.heading,
        skip=skip,
        deadline=play.deadline,
        action=play.declared(character),
        free_on=character.free_on if play.is_busy(character) else None,
        state=visibility.own_state(character, skip.opened),
        worn_off=worn_off,
        in_meeting=bool(character.meeting),
    )
