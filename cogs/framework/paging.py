"""Previous and Next."""

from collections.abc import Callable

from bot.language import _
from cogs.framework.controls import Control
from cogs.framework.page import Item

ToPage = Callable[[int], Control]

_LAST_PAGE = 9999


def within(page: int, pages: int) -> int:
    """Return the page, counted from 0, that is nearest to the one asked for."""
    return max(0, min(page, pages - 1))


def pager(
    page: int, pages: int, to_page: ToPage, *, before: ToPage | None = None, after: ToPage | None = None
) -> list[Item]:
    """Return the buttons that turn pages, or none when there is only one page.

    For a text that is loaded in parts, `before` and `after` give the pages of the parts on either side.
    """
    is_first, is_last = page == 0, page >= pages - 1
    if is_first and is_last and not (before or after):
        return []
    back = before(_LAST_PAGE) if is_first and before else to_page(page - 1)
    on = after(0) if is_last and after else to_page(page + 1)
    return [
        back.button(_("Previous"), enabled=not is_first or before is not None),
        on.button(_("Next page"), enabled=not is_last or after is not None),
    ]
