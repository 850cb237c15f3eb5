"""DMs to the bot."""
