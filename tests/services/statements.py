"""The SQL that use cases run."""

from sqlalchemy import event


def recorded(*engines):
    """Return a list that grows with what these engines are asked to run, as (SQL, parameters)."""
    seen = []

    def record(_connection, _cursor, sql, parameters, *_):
        if not sql.startswith("SELECT set_config"):  # every transaction on PostgreSQL opens with this
            seen.append((sql, parameters))

    for engine in engines:
        event.listen(engine.sync_engine, "before_cursor_execute", record)
    return seen
