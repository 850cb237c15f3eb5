"""The SQL that use cases run."""

from sqlalchemy import event


def recorded(*engines):
    """Return a list that grows with what these engines are asked to run, as (SQL, parameters)."""
    seen = []
    for engine in engines:
        event.listen(engine.sync_engine, "before_cursor_execute", lambda *call: seen.append(call[2:4]))
    return seen
