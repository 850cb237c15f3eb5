"""A season's buttons. Those that confirm or undo are only ever on a host's private answer."""

from cogs.framework.controls import Control


class LedgerPage(Control, prefix="en.ledger"):
    """Shows a ledger from the line of this number back, or from its newest line if that is 0."""

    season: int
    newest: int


class ConfirmEnd(Control, prefix="en.end"):
    """Ends a season without the event that is still open."""

    season: int
    event: int


class Reopen(Control, prefix="en.reopen"):
    season: int


class RestoreLine(Control, prefix="en.unstrike"):
    season: int
    line: int
