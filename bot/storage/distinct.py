"""Lists a column's different values without reading every row, which `SELECT DISTINCT` would do."""

from sqlalchemy import CTE, ColumnElement, func, select


def values_of(column: ColumnElement[int], *where: ColumnElement[bool], name: str) -> CTE:
    """Step from one `value` to the next along the column's index, and so read one row of each. The last is null."""
    lowest = select(func.min(column).label("value")).where(*where)
    found = lowest.cte(name, recursive=True)
    following = lowest.where(column > found.c.value).scalar_subquery()
    return found.union_all(select(following).where(found.c.value.is_not(None)))
