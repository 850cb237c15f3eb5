from cogs.framework.controls import Control


class CheckDice(Control, prefix="en.check"):
    run: int


class DecisionsPage(Control, prefix="en.decided"):
    run: int
    page: int
