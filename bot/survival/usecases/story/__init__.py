"""The story's state: places, kit, conditions and the GM's notes."""
