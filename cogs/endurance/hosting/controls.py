"""The button on a host's private question."""

from cogs.framework.controls import Control


class ConfirmClose(Control, prefix="en.close"):
    event: int
