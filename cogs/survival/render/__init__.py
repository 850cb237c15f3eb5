"""Turns Survival's views into pages. `public` and `reveal` accept only what anyone may see."""
