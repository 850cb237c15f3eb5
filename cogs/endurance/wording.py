"""The words for dice, totals and endings, shared by every screen. Names come back escaped unless said otherwise."""

from collections.abc import Sequence

from discord import Embed

from bot.endurance.rules import course, race
from bot.endurance.rules.race import Ending, Kind, Run
from bot.endurance.rules.run_log import Roll
from bot.endurance.rules.theme import DEFAULT, Look, Scenery
from bot.endurance.views.event import Event, RankedRun
from bot.endurance.views.run import Card
from cogs.framework import prose, text
from cogs.framework.page import Upload
from cogs.framework.uploads import show_picture

BLUE, RED, GOLD, GREY = 0x3B88C3, 0xE52D37, 0xE0A010, 0x80848E


def totals(at: Run | Roll | RankedRun) -> str:
    """Write distance and exhaustion the way players do: 11/13."""
    return f"{at.distance}/{at.exhaustion}"


def byline(card: Card) -> str:
    """Name the tribe and player, in plain text for an embed's author line."""
    return text.clip(f"{card.tribe} · played by {card.player}", 256)


def scenery(card: Card) -> Scenery:
    return card.scenery or DEFAULT.scenery(card.run, card.last)


def colour(card: Card, otherwise: int) -> int:
    own = card.scenery.look.colour if card.scenery else None
    return otherwise if own is None else own


def named(name: str, look: Look) -> str:
    """Set a name in bold, after its tribe's emoji."""
    return f"{look.emoji} {text.bold(name)}".lstrip()


def kin(card: Card) -> str:
    return named(card.kin, card.scenery.look) if card.scenery else text.bold(card.kin)


def effect(face: int) -> str:
    does = race.RISKS[face]
    changes = {"distance": does.distance, "exhaustion": does.exhaustion}
    parts = [f"{text.signed(change)} {total}" for total, change in changes.items() if change]
    return ", ".join(parts + ["next distance roll skipped"] * does.skips) or "no change"


def dice(roll: Roll) -> str:
    """Say what was rolled, with no markup."""
    match roll.kind:
        case Kind.DISTANCE:
            return f"Distance {' + '.join(map(str, roll.faces))} = {sum(roll.faces)}"
        case Kind.EXHAUSTION:
            return f"{'Distance skipped. ' if roll.after_skip else ''}Exhaustion {roll.faces[0]}"
        case Kind.RISK:
            return f"Risk {roll.faces[0]}: {effect(roll.faces[0])}"


def risk_story(card: Card, roll: Roll) -> str:
    lines = scenery(card).risk_lines or course.RISK_LINES[roll.faces[0]]
    variety = roll.nonce >> 22  # an id's low bits seldom vary
    return prose.quote(course.tell(lines, text.bold(card.kin), variety))


def ending_story(card: Card) -> list[str]:
    """Return the line that tells how a run ended, or none."""
    lines = scenery(card).ending_lines
    return [prose.quote(course.tell(lines, text.bold(card.kin), card.id))] if lines else []


def ending(run: Run) -> str:
    match run.ended:
        case Ending.EXHAUSTED:
            return f"**Exhausted.** Exhaustion {run.exhaustion} is more than {race.EXHAUSTION_LIMIT}."
        case Ending.OUTPACED:
            return f"**Outpaced.** Exhaustion {run.exhaustion} is more than twice the distance of {run.distance}."
        case Ending.STOPPED:
            return "**Stopped**, and still standing."
        case Ending.SCRATCHED:
            return "**Scratched** before the first roll. This run is not counted."
        case None:
            return "Still running."


def owed(card: Card) -> str:
    """Say how many posts are owed, and for which rolls."""
    if card.run.ended and not card.owed:
        return "It owes no posts."
    rolls = f" ({'roll' if len(card.owed) == 1 else 'rolls'} {', '.join(map(str, card.owed))})" if card.owed else ""
    return f"Posts owed: **{len(card.owed)}**{rolls}"


def marks(card: Card) -> list[str]:
    """Return a line for each thing that the stewards have done to how a run counts."""
    lines = ["**Entered** by the stewards: it was rolled elsewhere."] if card.entered else []
    if card.adjustment:
        change = text.signed(card.adjustment)
        lines.append(f"**Adjusted** by the stewards: {change} on the {card.run.score} that the dice gave.")
    return [*lines, "**Disqualified** by the stewards: this run is not counted."] if card.disqualified else lines


def run_number(card: Card) -> str:
    """Give a run's number and its event, in plain text for a footer."""
    event = f" in {text.printable(card.event)}{' (closed)' if card.event_closed else ''}" if card.event else ""
    return f"Run #{card.id}{event}"


def kin_in_event(card: Card) -> str:
    """Name a kin, and its event if that has closed, so that nobody takes an old run for their present one."""
    return text.bold(card.kin) + (f" in {text.bold(card.event)} (closed)" if card.event_closed else "")


def event_dice(event: Event) -> str | None:
    """Give an event's commitment, and its key once it has closed, in plain text for a footer."""
    if event.key:
        return f"Event key {event.key} · event commitment {event.commitment}"
    return event.commitment and f"Event commitment {event.commitment} · its key comes with the results"


def event_name(event: Event) -> str:
    return f"{text.bold(event.name)}{' (closed)' if event.closed_at else ''}"


def mentions(people: Sequence[int]) -> str:
    return " ".join(f"<@{person}>" for person in people)


def show_portrait(embed: Embed, card: Card, portrait: bytes | None) -> list[Upload]:
    """Put a kin's portrait in an embed's corner, and return the file that must go with it."""
    if portrait is None:
        return []
    return [show_picture(portrait, "portrait.png", f"A portrait of {card.kin}.", embed.set_thumbnail)]


def taken_as_one(tribe: str) -> str:
    """Tell a host that a name which reads as a list has made a single tribe."""
    return (
        f"{text.bold(tribe)} is one tribe. If you meant several, use `/endurance-admin tribe remove`, "
        "and add each on its own."
    )
