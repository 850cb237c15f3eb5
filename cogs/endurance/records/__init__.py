"""A run's record, and the check of its dice."""
