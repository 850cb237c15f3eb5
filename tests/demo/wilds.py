"""A visitor's part in the demo's game with no GM."""

import re


def build(visitor, name="Wren", kind="Brawler"):
    """Take a ready character for a new seat, and return the message that shows it."""
    seat = visitor.message("You have a seat")
    visitor.fill(seat, "Build one for me", name, choice=kind)
    return seat


def moves(visitor):
    """The labels under the latest result, or none once the visitor's game is over."""
    labels = visitor.buttons(visitor.message())
    return labels if "Search" in labels else []


def play_turn(visitor):
    """Attack whoever is in sight, and otherwise heal, pick things up or move on."""
    result, labels = visitor.message(), moves(visitor)
    shown = result.inner_text()
    wanted = ("Strike", "Tend yourself", *(["Search"] if "to pick up" in shown else []))
    label = next((label for start in wanted for label in labels if label.startswith(start)), None)
    if "Go somewhere else" in shown and (label is None or "is burning. Go now" in shown):
        visitor.pick(result, "Go somewhere else", re.compile("Quiet|heard|crate|tracks|Burns"))
        return
    visitor.press(result, label or "Search")
    if label and label.endswith("…"):
        visitor.press(result, visitor.buttons(result)[0])


def until_a_fight(visitor):
    """Play on until a result tells of a wound, has no legend, and offers a blow. Return whether one did."""
    while labels := moves(visitor):
        shown = visitor.message().inner_text()
        if (
            "🩸" in shown.partition("📍")[0]
            and "Groggy" not in shown
            and any(label.startswith("Strike") for label in labels)
        ):
            return True
        play_turn(visitor)
    return False
