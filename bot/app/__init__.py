"""The running program: the Discord client, settings, health, and erasing data."""
