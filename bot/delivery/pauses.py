"""Short pauses that end on time even if the clock is set back.

A pause is stored as the moment when it ends. If that is further away than any pause lasts, the clock has gone back
since, and the pause counts as over.
"""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, SQLColumnExpression, bindparam

SLACK = timedelta(seconds=30)
"""Allows for a transaction that read the clock and then waited, and for machines whose clocks differ a little."""


def is_over(until: datetime, now: datetime, longest: timedelta) -> bool:
    """Tell whether a pause of at most `longest` has ended."""
    return until <= now or until > now + longest + SLACK


def not_over(paused_until: dict[int, datetime], now: datetime, longest: timedelta) -> dict[int, datetime]:
    """Return those of these pauses that have yet to end."""
    return {key: until for key, until in paused_until.items() if not is_over(until, now, longest)}


def is_over_in_sql(until: SQLColumnExpression[datetime]) -> ColumnElement[bool]:
    """Return `is_over` as a SQL condition on a column. Execute it with the values from `parameters`."""
    return (until <= bindparam("now")) | (until > bindparam("horizon"))


def parameters(now: datetime, longest: timedelta) -> dict[str, datetime]:
    """Return the values for `is_over_in_sql`."""
    return {"now": now, "horizon": now + longest + SLACK}
