from discord import ButtonStyle

from bot.survival.rules.progress import Ending
from bot.survival.views.gm import Desk
from cogs.framework.page import Item
from cogs.survival.desk.layout import Layout, extras
from cogs.survival.desk.lines import everyone
from cogs.survival.ending.controls import RevealSurvivors
from cogs.survival.history.controls import Export, PreviewChronicle
from cogs.survival.wording import ENDINGS


def ended(desk: Desk) -> Layout:
    assert desk.ending is not None
    buttons: list[Item] = [Export(desk.game.game_id).button("Export", ButtonStyle.primary)]
    if desk.has_chronicle and desk.ending is not Ending.CANCELLED:
        buttons.insert(0, PreviewChronicle(desk.game.game_id).button("Chronicle", ButtonStyle.primary))
    if desk.can_reveal:
        buttons.append(RevealSurvivors(desk.game.game_id).button("Reveal survivors"))
    return Layout(ENDINGS[desk.ending], ["The game is over.", everyone(desk)], [[*buttons, *extras(desk)]])
