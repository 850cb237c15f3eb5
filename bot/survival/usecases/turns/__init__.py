"""A turn: actions, rulings, the roll, narration and the publish."""
