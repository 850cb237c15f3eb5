"""Loads a whole game, and queues its notices."""

import re
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import select

from bot import names
from bot.delivery import boards
from bot.errors import Refusal
from bot.notices import Notice, PublicNotice
from bot.storage.runtime import Transaction
from bot.survival.rules import progress
from bot.survival.rules.journal import JournalKind
from bot.survival.rules.progress import Phase, Status
from bot.survival.rules.state import State
from bot.survival.storage import revision
from bot.survival.storage.tables import Action, Character, Game, JournalRow
from bot.survival.views.caller import Who
from bot.survival.views.gm import DeskCall
from bot.survival.views.position import DeskPosition, Screen
from bot.survival.views.public import BOARD, Heading

NOT_NOW = {
    Phase.LOBBY: "The game has not started yet. Wait for the first turn.",
    Phase.ACTING: "The dice of this turn have not been rolled yet. Roll first.",
    Phase.ROLLED: "The dice of this turn have been rolled already. The next turn opens when the GM publishes it.",
    Phase.ENDED: "That game is over. Look out for the next one.",
}

_MENTION = re.compile(r"<@!?(\d+)>")
_ID = re.compile(r"#0*(\d{1,19})")


@dataclass
class GameInPlay:
    """A loaded game, with its transaction, its characters and the actions of its present turn."""

    tx: Transaction
    game: Game
    characters: list[Character]
    actions: dict[int, Action]

    @property
    def heading(self) -> Heading:
        """Which game and turn this is."""
        return heading(self.game)

    @property
    def deadline(self) -> datetime | None:
        """When actions are due, unless the clock is paused or not running."""
        return None if self.game.paused_at or not self.game.phase.running else self.game.deadline

    @property
    def next_roll(self) -> int:
        """The first turn whose dice are not yet rolled."""
        return progress.next_roll(self.game.phase, self.game.turn)

    @property
    def living(self) -> list[Character]:
        """The characters whose death has not been published."""
        return [character for character in self.characters if character.status is Status.ALIVE]

    @property
    def late(self) -> list[Character]:
        """The characters whose action is awaited."""
        return [character for character in self.living if not character.leaving and self.declared(character) is None]

    def declared(self, character: Character) -> str | None:
        """Return what a character is doing this turn, if they have said."""
        action = self.actions.get(character.id)
        return action.text if action else None

    def can_act(self, character: Character) -> bool:
        """Tell whether an action would be taken from this character now."""
        return self.game.phase is Phase.ACTING and character in self.late

    def action_of(self, character: Character) -> Action:
        """Return the character's row for this turn, adding an empty one if need be."""
        if character.id not in self.actions:
            self.actions[character.id] = new_action(self.tx, character, self.game.turn)
        return self.actions[character.id]

    def state_of(self, character: Character) -> State:
        """Return the state that the next roll will find: after this turn's roll, that is the draft."""
        action = self.actions.get(character.id) if self.game.phase is Phase.ROLLED else None
        return (action and action.state) or character.state.on_turn(self.next_roll)

    def in_meeting(self, meeting: int | None) -> list[Character]:
        """Return the members of a meeting."""
        return [character for character in self.characters if meeting and character.meeting == meeting]

    def seat_of(self, user_id: int) -> Character | None:
        """Return a person's character, if they have a seat."""
        return next((character for character in self.characters if character.player_id == user_id), None)

    def name_of(self, character: Character) -> str:
        """Name a character for the GM, with as much more as it takes to tell them from the others."""
        twins = [c for c in self.characters if c is not character and c.name.casefold() == character.name.casefold()]
        if not twins:
            return character.name
        same_player = any(twin.player_name == character.player_name for twin in twins)
        return f"{character.name} ({f'#{character.id}' if same_player else character.player_name})"

    def matching(self, who: Who) -> list[Character]:
        """Return those whom the GM may mean: by name, by their player's name or mention, or by id."""
        if isinstance(who, int):
            return [character for character in self.characters if character.id == who]
        if mention := _MENTION.fullmatch(who.strip()):
            return [character for character in self.characters if character.player_id == int(mention[1])]
        by_id = self.matching(int(number[1])) if (number := _ID.fullmatch(who.strip())) else []
        return names.find(who, self.characters, self._answers_to) or by_id

    def find(self, who: Who) -> Character:
        """Find the one character whom the GM means."""
        found = self.matching(who)
        if len(found) > 1:
            choices = " or ".join(map(self.name_of, found))
            raise Refusal(f"More than one character answers to that name. Pick {choices} from the list.")
        if not found:
            near = "" if isinstance(who, int) else names.did_you_mean(who, map(self.name_of, self.characters))
            raise Refusal(f"This game has no such character.{near} Pick one from the list.")
        return found[0]

    def find_living(self, who: Who) -> Character:
        """Find a character who is alive in a running game."""
        self.require(Phase.ACTING, Phase.ROLLED)
        character = self.find(who)
        if character.status is not Status.ALIVE:
            raise Refusal(f"{self.name_of(character)} is dead already. Pick a living character.")
        return character

    def require(self, *phases: Phase) -> None:
        """Refuse unless the game is in one of these phases."""
        phase = self.game.phase
        if phase not in phases:
            started = phases == (Phase.LOBBY,) and phase.running
            raise Refusal("The game has started, so its characters are settled." if started else NOT_NOW[phase])

    def require_player(self, character: Character) -> None:
        """Refuse words for a character whose player is no longer there to read them."""
        if character.player_id is None:
            raise Refusal(f"The player of {self.name_of(character)} has asked to be forgotten, so nothing was sent.")

    def move_desk(self, position: DeskPosition) -> None:
        """Set where the desk resumes."""
        self.game.desk_screen = position.screen
        self.game.desk_character_id = position.character_id
        self.game.desk_page = position.page

    def journal(self, kind: JournalKind, text: str, character: Character | None = None) -> JournalRow:
        """Write an entry for this turn. It is that character's player's to erase, or else the GM's."""
        entry = JournalRow(game_id=self.game.id, turn=self.game.turn, kind=kind, text=text, written_at=self.tx.now)
        entry.character_id = character.id if character else None
        entry.person_id = character.player_id if character else self.game.gm_id
        entry.heard_by, entry.spoken_as, entry.has_picture = (), "", False
        self.tx.add(entry)
        return entry

    def post(self, notice: PublicNotice, about: Character | None = None) -> None:
        """Queue a post in the game's channel."""
        game, about_id = self.game, about.player_id if about else None
        self.tx.post(notice, guild_id=game.guild_id, channel_id=game.channel_id, host_id=game.gm_id, about_id=about_id)

    def tell(self, character: Character, notice: Notice, about_id: int | None = None) -> None:
        """Queue a DM to a character's player. `about_id` is another person whose words it carries."""
        if character.player_id:
            self.tell_person(character.player_id, notice, about_id)

    def tell_person(self, user_id: int, notice: Notice, about_id: int | None = None) -> None:
        """Queue a DM about this game. The GM hears if it bounces."""
        self.tx.dm(notice, guild_id=self.game.guild_id, user_id=user_id, host_id=self.game.gm_id, about_id=about_id)

    def tell_gm(self, notice: Notice, about_id: int | None = None) -> None:
        """Queue a DM to the GM."""
        if self.game.gm_id:
            self.tx.dm(notice, guild_id=self.game.guild_id, user_id=self.game.gm_id, about_id=about_id)

    def call_gm(self, why: str, card: Character | None = None) -> None:
        """Send the GM their desk, at its home screen or at one character's card."""
        position = DeskPosition(Screen.CARD, card.id) if card else DeskPosition()
        self.tell_gm(DeskCall(game_id=self.game.id, gm_id=self.game.gm_id or 0, why=why, place=position))

    async def update_board(self) -> None:
        """Have the board redrawn. Call it only for public changes: even the time of an edit tells something."""
        await boards.touch(self.tx, BOARD, [self.game.id])

    def _answers_to(self, character: Character) -> set[str]:
        name, player = character.name, character.player_name
        return {name, player, f"@{player}", f"{name} ({player})", self.name_of(character)}


async def load(tx: Transaction, game_id: int, *, lock: bool = True) -> GameInPlay:
    """Load a game, by default holding its lock until the transaction ends."""
    game = await tx.get(Game, game_id, with_for_update=lock or None, populate_existing=True)
    if game is None:
        raise Refusal("That game no longer exists.")
    seats = select(Character).where(Character.game_id == game_id).order_by(Character.id)
    characters = list(await tx.scalars(seats.execution_options(populate_existing=True)))
    if lock:
        revision.count_changes(tx, game)
    this_turn = select(Action).where(Action.character_id.in_([c.id for c in characters]), Action.turn == game.turn)
    return GameInPlay(tx, game, characters, {action.character_id: action for action in await tx.scalars(this_turn)})


async def history(tx: Transaction, character: Character) -> list[Action]:
    """Return every turn of a character, in order."""
    return list(await tx.scalars(select(Action).where(Action.character_id == character.id).order_by(Action.turn)))


def heading(game: Game) -> Heading:
    """Say which game and turn a row is."""
    return Heading(game.id, game.name, game.guild_name, game.turn)


def new_action(tx: Transaction, character: Character, turn: int) -> Action:
    """Add an empty row for a character's turn."""
    action = Action(character_id=character.id, turn=turn, person_id=character.player_id, narration="", no_roll=False)
    action.parts = action.left_out = action.conditions = action.amended = action.corrections = ()
    tx.add(action)
    return action
