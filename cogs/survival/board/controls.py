from cogs.framework.controls import Control
from cogs.survival.controls import InGame


class ShowRules(Control, prefix="sv.rules"):
    has_gm: bool = True


class ShowPremise(InGame, prefix="sv.premise"):
    """Shows the game's own opening and house rules privately."""
