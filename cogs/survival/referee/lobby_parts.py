"""What the lobby's messages hold when the game has no GM."""

from bot.survival.rules.referee import things
from bot.survival.rules.referee.things import Kind
from cogs.framework import text
from cogs.framework.controls import option
from cogs.framework.page import Item, Page
from cogs.survival.frame import embeds
from cogs.survival.referee.controls import PickGiftKind

HOW_TO_JOIN = (
    "Press **Join**, then **Build one for me**. There is no GM: I referee, and a turn takes a tap or two.",
    "-# The dead can talk among themselves, and at the end I post a chronicle of all that was done and said. "
    "A character that you post here cannot be used.",
)
GET_A_CHARACTER = "**Build one for me** needs only a name. **Fill in sheet** lets you make your own. Keep it secret."
READY = "✅ **You are ready.** I will DM you when the game starts. Until then, a new character replaces this one."
KINDS = {
    Kind.WEAPON: ("Weapon", "Makes you better at striking"),
    Kind.RANGED: ("Ranged", f"Lets you shoot, {things.USES[Kind.RANGED]} times"),
    Kind.MEDICINE: ("Medicine", f"Makes tending far easier, {things.USES[Kind.MEDICINE]} times"),
    Kind.TOOL: ("Tool", "Makes you better at traps"),
}
UNITS = {"day": 86400, "hour": 3600, "minute": 60, "second": 1}
RULES = (
    "You wake in a forest. **The last one alive wins.** If more than one is alive after the last turn, everyone loses.",
    "**Each turn** you secretly pick one move, and I roll a d12 for it. A better stat has better chances. "
    "The turn is played out as soon as all have chosen. If you are late, you run from a fire or else hide.",
    "• **Strike** (Strength), **Shoot** (Finesse) and **Cast** (magic) hurt someone in sight.\n"
    "• **Trap** (Intellect) lures someone in sight, or waits for whoever comes next.\n"
    "• **Hide** (Finesse) gets you out of sight, and makes your next attack an ambush.\n"
    "• **Search** (Charisma) picks things up, and finds tracks and those who hide.\n"
    "• **Tend** (Intellect) heals.\n• **Go** takes you to any other place. Attacks land before you leave.",
    "**The fourth wound kills**, and two make everything harder. A kill gives you Lunacy, and with it magic.",
    "**A fire** takes the places one by one, with two turns' warning. Ending a turn in it is a wound.",
    "Those who see each other can talk. When you die, your sheet and rolls are posted, and you can join the ghosts.",
)


def rulebook() -> Page:
    return Page("How Survival is played with no GM.", embeds(None, "🌲 The rules, with no GM", RULES))


def length(seconds: int) -> str:
    """Write `3 minutes` or `1 day`, in the largest unit that is exact."""
    unit, size = next(pair for pair in UNITS.items() if seconds % pair[1] == 0)
    return text.count(seconds // size, unit)


def gift_line(kind: Kind) -> str:
    name, effect = KINDS[kind]
    return f"Your gift counts as: **{name}**. {effect}."


def gift_menu(game_id: int) -> Item:
    kinds = [option(name, kind.value, effect) for kind, (name, effect) in KINDS.items()]
    return PickGiftKind(game_id).menu("Count my gift as another kind…", kinds)
