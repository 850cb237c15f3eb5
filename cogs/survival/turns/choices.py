"""What a card offers to rule with: earlier rulings, the stats, and the ladder of difficulties."""

from discord import ButtonStyle, SelectOption

from bot.survival.rules import checks, drafts
from bot.survival.rules.checks import MAGIC, Part, Using
from bot.survival.rules.precedents import Precedent
from bot.survival.views.gm import CharacterView, Desk
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival import wording
from cogs.survival.desk import lines
from cogs.survival.turns.controls import FollowPrecedent

STAT_GUIDE: dict[Using, str] = {
    (): "Only the die and the difficulty",
    ("strength",): "Moving other things",
    ("finesse",): "Moving yourself: running, sneaking, archery",
    ("intellect",): "Outwitting: traps, crafting",
    ("charisma",): "Persuading, noticing, resisting magic",
    ("magic",): "Intellect, capped at Lunacy",
}
LADDER = {
    +10: "Walking",
    +7: "Very easy",
    +5: "Easy",
    +3: "Striking from behind",
    +2: "A clear advantage",
    +1: "A slight advantage",
    0: "A fair test",
    -1: "A little awkward",
    -2: "Awkward",
    -3: "A barbed-wire fence",
    -4: "Hard",
    -5: "Very hard",
    -6: "Reckless",
    -8: "Desperate",
    -10: "Leaping a canyon",
}
"""The rulebook's examples, with plain words on the rungs between them."""
LADDER_OF_MAGIC = LADDER | {
    -1: "Lighting a fire by magic",
    -2: "Lighting a fire by magic",
    -4: "A great fireball, telekinesis",
    -5: "A great fireball, telekinesis",
}
PRECEDENT_LABEL = 40
"""What a phone shows of a button's label."""


def precedent_buttons(desk: Desk, character: CharacterView) -> list[Item]:
    on = desk.game.game_id, desk.game.turn, character.id, drafts.version(character.now.action)
    return [
        FollowPrecedent(*on, each.character_id, each.turn, each.version).button(_label(each), ButtonStyle.success)
        for each in desk.precedents
    ]


def stat_options(character: CharacterView, chosen: Using | None, prefix: str = "") -> list[SelectOption]:
    return [
        option(
            prefix
            + wording.using(using)
            + (f" ({text.signed(checks.bonus(using, character.stats))})" if using else ""),
            checks.write_stats(using),
            STAT_GUIDE.get(using, "The average of the two"),
            chosen=using == chosen,
        )
        for using in checks.USES
        if checks.can_use(using, character.stats)
    ]


def difficulty_options(
    character: CharacterView, stats: Using | None, chosen: int | None, prefix: str
) -> list[SelectOption]:
    """Offer the ladder, easiest first, with each rung's chances once the stats are picked."""
    ladder = LADDER_OF_MAGIC if stats and MAGIC in stats else LADDER
    values = sorted({*ladder, *([] if chosen is None else [chosen])}, reverse=True)
    return [
        option(
            f"{prefix}{text.signed(value)} {ladder.get(value, '')}",
            value,
            lines.chances(character.now.counted(Part(stats, value)), character.stats)
            if stats is not None and checks.can_use(stats, character.stats)
            else "",
            chosen=value == chosen,
        )
        for value in values
    ]


def _label(precedent: Precedent) -> str:
    ruling = lines.ruling_in_brief(precedent.parts)
    return f"{ruling} · {prose.plain(precedent.action, max(PRECEDENT_LABEL - len(ruling) - 3, 16))}"
