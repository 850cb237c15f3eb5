"""The button on a host's private answer."""

from cogs.framework.controls import Control


class UndoTheme(Control, prefix="en.untheme"):
    """Goes back from the theme of one number to that of the other."""

    old: int
    new: int
