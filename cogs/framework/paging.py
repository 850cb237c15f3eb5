"""Previous and Next."""

from collections.abc import Callable

from cogs.framework.controls import Control
from cogs.framework.page import Item


def within(page: int, pages: int) -> int:
    """Return the page, counted from 0, that is nearest to the one asked for."""
    return max(0, min(page, pages - 1))


def pager(page: int, pages: int, to_page: Callable[[int], Control]) -> list[Item]:
    """Return the buttons that turn pages, or none when there is only one page."""
    if pages < 2:
        return []
    return [
        to_page(page - 1).button("Previous", enabled=page > 0),
        to_page(page + 1).button("Next page", enabled=page < pages - 1),
    ]
