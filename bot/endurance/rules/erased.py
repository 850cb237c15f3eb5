"""What is stored in place of a forgotten person's names and words, and how it is shown."""

from bot.language import Text

PLAYER, REASON = "a forgotten player", "(erased)"
_KIN = "Forgotten runner "
# For translators: Stands for a player's name, as in "played by a forgotten player".
_SHOWN = {PLAYER: Text("a forgotten player"), REASON: Text("(erased)")}


def kin(run_id: int) -> str:
    return f"{_KIN}{run_id}"


def shown(stored: str) -> str | Text:
    """Return a kin's name, a player's name or a reason as it is, or the message for one that was erased."""
    if stored.startswith(_KIN) and (number := stored.removeprefix(_KIN)).isdecimal():
        return Text("Forgotten runner {number}", number=number)
    return _SHOWN.get(stored, stored)
