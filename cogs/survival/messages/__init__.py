"""Questions, whispers and announcements."""
