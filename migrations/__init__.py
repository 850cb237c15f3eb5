"""The Alembic history of the database, applied at every start."""
