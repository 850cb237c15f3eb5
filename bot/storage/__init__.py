"""The database: connections, transactions, shared tables, migrations and backups."""
