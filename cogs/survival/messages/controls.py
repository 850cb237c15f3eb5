from cogs.survival.controls import InGame, InTurn, OnCharacter


class Ask(InGame, prefix="sv.question"):
    """A question for the GM as a form, or a reply to the whisper that has this journal entry."""

    whisper: int = 0


class ShowPicture(InGame, prefix="sv.picture"):
    """A menu of the pictures that the GM has whispered."""


class Whisper(OnCharacter, prefix="gm.whisper"):
    """A whisper, to this character or, for 0, to those picked in the form."""


class Announce(InTurn, prefix="gm.announce"):
    """An announcement."""


class Answer(InGame, prefix="gm.answer"):
    question: int


class Dismiss(InGame, prefix="gm.dismiss"):
    question: int
