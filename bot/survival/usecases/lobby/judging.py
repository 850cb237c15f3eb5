"""The GM's side of the lobby: judging sheets, and starting the game."""

from bot import dice, limits
from bot.errors import Refusal
from bot.storage.runtime import Runtime
from bot.survival.rules import lengths, progress
from bot.survival.rules.facts import Fact, FactKind
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.storage import refereed, visibility
from bot.survival.storage.store import GameInPlay
from bot.survival.storage.tables import Character
from bot.survival.usecases import access
from bot.survival.usecases.lobby import posted
from bot.survival.usecases.turns import publishing
from bot.survival.views.caller import Caller, NameOrId
from bot.survival.views.player import FirstTurn
from bot.survival.views.public import Started
from bot.survival.views.sheets import SheetWanted


async def approve(runtime: Runtime, caller: Caller, who: NameOrId, version: int | None = None) -> str:
    """Accept a sheet, even one that the GM has returned or voided, and return the character's name.

    `version` is the version of the sheet that the GM saw.
    """
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = _with_sheet(play, who, version, set_aside=True)
        if character.status is Status.APPROVED:
            raise Refusal("{name} is approved already.", name=character.name)
        if character.status is Status.SEATED:
            was_void = await posted.take_back_void(play, character)
            undone = Fact(FactKind.VOID_UNDONE if was_void else FactKind.RETURN_UNDONE)
            play.journal(JournalKind.POSTED if was_void else JournalKind.RETURNED, character=character, fact=undone)
        character.status = Status.APPROVED
        play.queue_dm(character, play.line(FactKind.APPROVED, name=character.name))
        return play.name_of(character)


async def send_back(runtime: Runtime, caller: Caller, who: NameOrId, reason: str, version: int | None = None) -> str:
    """Return a sheet to its player with a reason, and return the character's name."""
    reason = limits.text(reason, lengths.A_REASON)
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        character = _with_sheet(play, who, version)
        character.status = Status.SEATED
        play.journal(JournalKind.RETURNED, reason, character)
        play.queue_dm(character, SheetWanted(game=play.heading, why=Fact(FactKind.RETURNED, reason=reason)))
        return play.name_of(character)


async def void(runtime: Runtime, caller: Caller, who: NameOrId, version: int | None = None) -> str:
    """Void a sheet that its player posted, and return the character's name."""
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        if play.game.phase.running:
            raise Refusal("After the start a sheet is not voided. Let it stand, or take them out with /gm remove.")
        character = _with_sheet(play, who, version)
        name = play.name_of(character)
        await posted.void(play, character, by_gm=True)
        return name


async def start(runtime: Runtime, caller: Caller, revision: int | None = None) -> list[str]:
    """Open turn 1 with the approved characters, and return the names of the players who lose their seats.

    `revision` is the game's revision when the GM confirmed.
    """
    async with runtime.transaction() as tx:
        play = await access.as_gm(tx, caller)
        play.require(Phase.LOBBY)
        if revision not in (None, play.game.revision):
            raise Refusal(
                "The lobby has changed since you were asked, so the game has not started. Look it over again."
            )
        cast = [character for character in play.characters if character.status is Status.APPROVED]
        if len(cast) < progress.FEWEST_PLAYERS:
            raise Refusal(
                "A game needs two approved characters, and this one has {number}. Approve more first.", number=len(cast)
            )
        left_out = await settle_cast(play)
        await begin(play, caller.request_id)
        return left_out


async def settle_cast(play: GameInPlay) -> list[str]:
    """Mark the approved characters alive and delete the others. Return the names of the deleted ones' players."""
    cast = [character for character in play.characters if character.status is Status.APPROVED]
    left_out = [character for character in play.characters if character not in cast]
    why = FactKind.STARTED_WITHOUT_YOU if play.game.has_gm else FactKind.STARTED_WITHOUT_CHARACTER
    for character in left_out:
        play.queue_dm(character, play.line(why, handed_back=visibility.sheet_as_typed(character)))
        await play.tx.delete(character)
    play.characters = cast
    play.game.fixed_by_action = True
    for character in cast:
        character.status = Status.ALIVE
    return [character.player_name for character in left_out]


async def begin(play: GameInPlay, request_id: int, mentioned: tuple[int, ...] = ()) -> None:
    """Commit to the keys in public, with a mention for the players of some seats, and open turn 1."""
    commitments = {character: dice.commitment(character.life.key) for character in play.characters}
    by_player = tuple((character.player_name, commitments[character]) for character in play.characters)
    game_key = dice.commitment(play.game.referee_key) if play.game.referee_key else ""
    play.post(
        Started(
            game=play.heading,
            commitments=by_player,
            premise=play.game.premise,
            fixed_by_action=True,
            game_key=game_key,
            mentioned=mentioned,
        )
    )
    await publishing.open_turn(play, request_id)
    for character, commitment in commitments.items():
        woken = FirstTurn(
            game=play.heading,
            character_name=character.name,
            commitment=commitment,
            deadline=play.deadline,
            has_premise=bool(play.game.premise),
            state=visibility.own_state(character, 1),
            outlook=refereed.outlook(play, character),
        )
        play.queue_dm(character, woken)


def _with_sheet(play: GameInPlay, who: NameOrId, version: int | None, *, set_aside: bool = False) -> Character:
    play.require(Phase.LOBBY)
    character = play.find(who)
    if character.sheet is None or (character.status is Status.SEATED and not set_aside):
        raise Refusal("{player} has no sheet waiting for you. Wait for them to send one.", player=character.player_name)
    if version not in (None, character.sheet_version):
        raise Refusal("{player} has replaced that sheet. Read the new one first.", player=character.player_name)
    return character
