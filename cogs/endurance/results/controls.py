"""The buttons that turn pages."""

from cogs.framework.controls import Control


class TablePage(Control, prefix="en.table"):
    event: int
    page: int


class HistoryPage(Control, prefix="en.past"):
    page: int
