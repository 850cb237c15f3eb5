"""What a card offers to rule with: earlier rulings, the stats, and the list of difficulties."""

from discord import ButtonStyle, SelectOption

from bot.language import Text, _
from bot.survival.rules import checks, drafts
from bot.survival.rules.checks import MAGIC, Part, StatsUsed
from bot.survival.rules.precedents import Precedent
from bot.survival.views.gm import CharacterView, Desk
from cogs.framework import prose, text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival import wording
from cogs.survival.desk import lines
from cogs.survival.turns.controls import FollowPrecedent

STAT_GUIDE: dict[StatsUsed, Text] = {
    (): Text("Only the die and the difficulty"),
    ("strength",): Text("Moving other things"),
    ("finesse",): Text("Moving yourself: running, sneaking, archery"),
    ("intellect",): Text("Outwitting: traps, crafting"),
    ("charisma",): Text("Persuading, noticing, resisting magic"),
    ("magic",): Text("Intellect, capped at Lunacy"),
}
LADDER = {
    # For translators: An example of the easiest kind of action.
    +10: Text("Walking"),
    +7: Text("Very easy"),
    +5: Text("Easy"),
    +3: Text("Striking from behind"),
    +2: Text("A clear advantage"),
    +1: Text("A slight advantage"),
    0: Text("A fair test"),
    -1: Text("A little awkward"),
    -2: Text("Awkward"),
    -3: Text("A barbed-wire fence"),
    -4: Text("Hard"),
    -5: Text("Very hard"),
    -6: Text("Reckless"),
    -8: Text("Desperate"),
    -10: Text("Leaping a canyon"),
}
"""The difficulties on offer: the rulebook's examples, with plain words for the values between them."""
LADDER_OF_MAGIC = LADDER | {
    -1: Text("Lighting a fire by magic"),
    -2: Text("Lighting a fire by magic"),
    -4: Text("A great fireball, telekinesis"),
    -5: Text("A great fireball, telekinesis"),
}
PRECEDENT_LABEL = 40
"""What a phone shows of a button's label."""


def precedent_buttons(desk: Desk, character: CharacterView) -> list[Item]:
    on = desk.game.game_id, desk.game.turn, character.id, drafts.version(character.now.action)
    return [
        FollowPrecedent(*on, each.character_id, each.turn, each.version).button(_label(each), ButtonStyle.success)
        for each in desk.precedents
    ]


def stat_options(
    character: CharacterView, chosen: StatsUsed | None, has_more_parts: bool = False
) -> list[SelectOption]:
    return [
        option(
            _of_first_part(_with_bonus(using, character), has_more_parts),
            checks.write_stats(using),
            str(STAT_GUIDE.get(using, _("The average of the two"))),
            chosen=using == chosen,
        )
        for using in checks.USES
        if checks.can_use(using, character.stats)
    ]


def difficulty_options(
    character: CharacterView, stats: StatsUsed | None, chosen: int | None, has_more_parts: bool
) -> list[SelectOption]:
    """Offer the difficulties, easiest first, each with its chances once the stats are picked."""
    ladder = LADDER_OF_MAGIC if stats and MAGIC in stats else LADDER
    values = sorted({*ladder, *([] if chosen is None else [chosen])}, reverse=True)
    return [
        option(
            _of_first_part(f"{text.signed(value)} {ladder.get(value, '')}", has_more_parts),
            value,
            lines.chances(character.now.counted(Part(stats, value)), character.stats)
            if stats is not None and checks.can_use(stats, character.stats)
            else "",
            chosen=value == chosen,
        )
        for value in values
    ]


def _with_bonus(using: StatsUsed, character: CharacterView) -> str:
    bonus = f" ({text.signed(checks.bonus(using, character.stats))})" if using else ""
    return wording.using(using) + bonus


def _of_first_part(choice: str, has_more_parts: bool) -> str:
    """Say that a card's menus change only the first part, if the ruling has several."""
    return _("Part 1: {choice}", choice=choice) if has_more_parts else choice


def _label(precedent: Precedent) -> str:
    ruling = lines.ruling_in_brief(precedent.parts)
    return f"{ruling} · {prose.plain(precedent.action, max(PRECEDENT_LABEL - len(ruling) - 3, 16))}"
