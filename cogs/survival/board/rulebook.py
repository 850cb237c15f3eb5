"""The rules, short enough to read on a phone."""

from bot.survival.rules.stats import LUNACY_PRICE, POINTS, STARTING_POINTS
from cogs.framework.page import Page
from cogs.survival.frame import embeds

_TABLE = "\n".join(
    f"{value:>+4} {POINTS[value]:>+6}   {-value:>+4} {POINTS[-value]:>+6}" for value in sorted(POINTS) if value > 0
)
COSTS = (
    f"Every stat starts at 0, and you have **{STARTING_POINTS} points**. A high stat costs points and a low one gives "
    f"some back:\n```\nStat Points   Stat Points\n{_TABLE}\n```\n"
    f"Lunacy costs {LUNACY_PRICE} a point and is never below 0."
)
RULES = (
    "You wake in a forest. **The last one alive wins.** The game ends after 72 turns, which is three days, unless its "
    "lobby says fewer: if more than one is alive then, everyone loses.",
    "**Your character** has a name, an age, a description, five stats and a gift: one thing that anyone could go and "
    "buy today. Send the sheet in private. **A character that you post in the server cannot be used.**",
    "• **Strength** moves other things.\n• **Finesse** moves yourself.\n• **Intellect** outwits.\n"
    "• **Charisma** persuades, notices and resists magic.\n• **Lunacy** ignores penalties and allows magic.",
    COSTS,
    "**Each turn** you privately send one action, and only the first counts. The GM fixes the stat and the difficulty, "
    "then rolls a d12. You learn only your own roll, and never the difficulty.",
    "**Total = die + stat + difficulty**\n🟥 3 or less: Failure\n🟨 4 to 9: Moderate Success\n"
    "🟩 10 or more: Complete Success\nA 1 always fails, and a 12 always succeeds completely.",
    "Two similar stats are averaged, rounding down. An action can have several parts, and one die serves them all. "
    "Asking to come through unharmed makes it harder, but a success then does you no damage.",
    "**Lunacy** cancels one point of negative difficulty for each point you have, and rises by 1 for each person you "
    "kill. **Magic** can attempt anything. It uses Intellect, capped at your Lunacy, and needs Lunacy 1 or more.",
    "**When you die, your sheet and all your rolls are posted.** So are the winner's. Leaving is a death. "
    "If you are late, the GM may roll without you, and you do nothing that turn.",
)


def rulebook() -> Page:
    return Page("How Survival is played.", embeds(None, "🌲 The rules of Survival", RULES))
