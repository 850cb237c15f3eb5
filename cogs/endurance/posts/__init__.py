"""Role-play posts."""
