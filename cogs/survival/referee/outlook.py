"""What a character sees as a turn opens, and the buttons for their moves."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from discord import ButtonStyle, Embed

from bot.language import Listed, Text, _, plural
from bot.survival.rules import checks
from bot.survival.rules.referee import moves
from bot.survival.rules.referee.forest import FATAL_WOUNDS, GROGGY_TURNS, PLACES
from bot.survival.rules.referee.knowledge import STRIKING, Figure, Landmark, Situation
from bot.survival.rules.referee.moves import Choice, Move
from bot.survival.rules.referee.things import Thing, ThingKind
from bot.survival.rules.stats import Stat
from bot.survival.views.referee import Outlook
from cogs.framework import text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival import wording
from cogs.survival.buttons import OpenMe, Say
from cogs.survival.controls import InTurn
from cogs.survival.frame import BLOOD, DUSK, embeds, rows_of
from cogs.survival.referee import actions, forest_news
from cogs.survival.referee.nouns import name_of
from cogs.survival.referee.telling import NAME, WOUND


class Verb(NamedTuple):
    """A move's button, its line in the legend, and its button when it is aimed at another character."""

    label: Text
    legend: Text
    aimed: Text | None = None


STRIKE = Verb(Text("Strike"), Text("**Strike** hurts, but the quick may dodge"), Text("Strike {name}"))
SHOOT = Verb(Text("Shoot"), Text("**Shoot** hurts, but the watchful may duck"), Text("Shoot {name}"))
# For translators: To cast a spell.
CAST = Verb(Text("Cast"), Text("**Cast** hurts most, but can backfire"), Text("Cast at {name}"))
LURE = Verb(Text("Lure"), Text("**Lure** hurts, but the shrewd may see it"), Text("Lure {name}"))
SET_TRAP = Verb(Text("Set trap"), Text("**Set trap** hurts whoever comes next"))
HIDE = Verb(Text("Hide"), Text("**Hide** gets you out of sight, to ambush"))
SEARCH = Verb(Text("Search"), Text("**Search** finds things, tracks and hiders"))
# For translators: To treat a wound.
TEND = Verb(Text("Tend"), Text("**Tend** heals wounds"), Text("Tend {name}"))
ATTACKS = {Move.STRIKE: STRIKE, Move.SHOOT: SHOOT, Move.CAST: CAST, Move.TRAP: LURE}
OTHER_MOVES = {Move.TRAP: SET_TRAP, Move.HIDE: HIDE, Move.SEARCH: SEARCH, Move.TEND: TEND}
LOOKS = {
    Stat.STRENGTH: Text("powerfully built"),
    Stat.FINESSE: Text("quick on their feet"),
    Stat.INTELLECT: Text("shrewd"),
    Stat.CHARISMA: Text("watchful"),
}
NOBODY = -1


class MakeMove(InTurn, prefix="sv.move"):
    """Chooses a move. `target` is a number in the forest, which tells nothing of who plays that character."""

    move: Move
    target: int = NOBODY


class PickTarget(InTurn, prefix="sv.aim"):
    move: Move


class ShowMoves(InTurn, prefix="sv.moves"):
    """Goes back from the targets to the moves."""


class GoToPlace(InTurn, prefix="sv.go"):
    """The menu of places."""


def embed(outlook: Outlook, closing: Sequence[str]) -> Embed:
    """Show the character's surroundings, then the possible moves or the chosen one, and then the `closing` lines."""
    now = outlook.situation
    middle = f"🔒 **{chosen(outlook)}**" if outlook.chosen else f"{_news(now)}\n\n{_legend(now)}".strip()
    in_danger = now.landmark(now.body.place).is_burning(now.turn) or now.body.wounds == FATAL_WOUNDS - 1
    blocks = [surroundings(outlook), middle, "\n".join(filter(None, closing))]
    return embeds(None, f"📍 {PLACES[now.body.place]}", blocks, BLOOD if in_danger else DUSK)[0]


def surroundings(outlook: Outlook) -> str:
    now, body = outlook.situation, outlook.situation.body
    carried = ", ".join(_carried(thing, outlook.gift) for thing in body.carried) or _("nothing")
    lying = list(dict.fromkeys(thing.noun for thing in now.lying))[:4]
    is_groggy = now.seen and now.turn <= GROGGY_TURNS
    written = [
        f"{'❤️' * (FATAL_WOUNDS - body.wounds)}{'🖤' * body.wounds} · 🎒 {carried}",
        *([_figure(figure, outlook, len(now.seen) <= 8) for figure in now.seen] or [_("👁️ You see nobody.")]),
        _("🌿 You are hidden. An attack from here is an ambush.") if body.hidden else "",
        _("😵 Everyone is still groggy, so no attack deals more than one wound.") if is_groggy else "",
        _("🪤 Your trap is set here.") if now.has_trap else "",
        _("✋ **Search** to pick up {things}.", things=_things(lying)) if lying else "",
        _fire_here(now),
    ]
    return "\n".join(filter(None, written))


def chosen(outlook: Outlook) -> str:
    assert outlook.chosen is not None
    if outlook.chosen.move is Move.GO:
        return actions.GO_TO.format(place=PLACES[str(outlook.chosen.target)])
    return text.escape(_label(outlook.chosen, outlook))


def rows(game_id: int, outlook: Outlook) -> list[list[Item]]:
    """Return the buttons for the possible moves. A move with several targets opens a choice of them."""
    now = outlook.situation
    others = [*([Say(game_id).button(_("Say"))] if outlook.can_talk else []), OpenMe(game_id).button(_("My character"))]
    if outlook.chosen:
        return [others]
    attacks: list[Item] = []
    calm: list[Item] = []
    for verb, choices in _by_verb(now).items():
        first = choices[0]
        style = _style(now, first)
        if len(choices) > 1:
            button = PickTarget(game_id, now.turn, first.move).button(f"{verb.label}…", style)
        else:
            button = _button(game_id, first, outlook, style)
        (calm if first.victim is None else attacks).append(button)
    ways = [now.landmark(choice.target) for choice in now.choices if choice.move is Move.GO]
    places = [option(str(PLACES[way.name]), way.name, describe(way, now)) for way in ways]
    return [attacks, calm, [GoToPlace(game_id, now.turn).menu(_("Go somewhere else…"), places)] if ways else [], others]


def target_rows(game_id: int, outlook: Outlook, move: Move) -> list[list[Item]]:
    now = outlook.situation
    aimed = [choice for choice in now.choices if choice.move is move and isinstance(choice.target, int)]
    buttons = [_button(game_id, choice, outlook, _style(now, choice)) for choice in aimed]
    return rows_of([*buttons, ShowMoves(game_id, now.turn).button(_("Back"))])


def describe(landmark: Landmark, now: Situation, room: int = 100) -> str:
    """Say in plain text what is known of a place that is not burning yet: as many facts as fit in `room` characters."""
    facts = [
        _burns(landmark.burns_on - now.turn) if landmark.burns_on else "",
        _("👣 The tracks lead here") if landmark.name == now.body.tracks_to else "",
        _("📦 A crate has landed") if landmark.crate else "",
        f"{forest_news.MARKS[landmark.sound]} {_('Someone was heard there')}" if landmark.sound else "",
    ]
    # For translators: Said of a place of which nothing is known.
    known = list(filter(None, facts)) or [_("Quiet")]
    return text.pack(known, room, " · ")[0]


def _burns(turns_left: int) -> str:
    if turns_left == 1:
        return _("🔥 Burns next turn")
    return plural("🔥 Burns in {count} turn", "🔥 Burns in {count} turns", turns_left)


def _by_verb(now: Situation) -> dict[Verb, list[Choice]]:
    """Group the choices other than journeys, with the attacks first."""
    here = [choice for choice in now.choices if choice.move is not Move.GO]
    verbs = (*ATTACKS.values(), *OTHER_MOVES.values())
    return {verb: choices for verb in verbs if (choices := [choice for choice in here if _verb(choice) is verb])}


def _verb(choice: Choice) -> Verb:
    return (OTHER_MOVES if choice.victim is None else ATTACKS)[choice.move]


def _label(choice: Choice, outlook: Outlook) -> str:
    verb = _verb(choice)
    if verb.aimed is None or not isinstance(choice.target, int):
        return str(verb.label)
    if choice.target == outlook.situation.who:
        return _("Tend yourself")
    return verb.aimed.format(name=text.clip(outlook.names[choice.target], NAME))


def _button(game_id: int, choice: Choice, outlook: Outlook, style: ButtonStyle) -> Item:
    target = choice.target if isinstance(choice.target, int) else NOBODY
    return MakeMove(game_id, outlook.situation.turn, choice.move, target).button(_label(choice, outlook), style)


def _bonus(now: Situation, choice: Choice) -> int:
    return checks.bonus((moves.rule_for(choice).stat,), now.stats)


def _style(now: Situation, choice: Choice) -> ButtonStyle:
    """Return a coloured style for a move that suits the character's stats or picks something up. Ignore difficulty."""
    suits = _bonus(now, choice) >= (1 if choice.move is Move.CAST else STRIKING)
    suits = suits or (choice.move is Move.SEARCH and bool(now.lying))
    return (ButtonStyle.primary if choice.victim is None else ButtonStyle.danger) if suits else ButtonStyle.secondary


def _legend(now: Situation) -> str:
    """Say what each possible move is good for, and what the character adds to its roll."""
    lines = []
    for verb, choices in _by_verb(now).items():
        choice = choices[0]
        good_for = _hiding(now) if choice.move is Move.HIDE else verb.legend
        lines.append(f"-# {good_for} ({_short_stat(choice)} {text.signed(_bonus(now, choice))})")
    return "\n".join(lines)


def _short_stat(choice: Choice) -> str:
    stat = moves.rule_for(choice).stat
    # For translators: Three letters for Magic, where room is short.
    return _("Mag") if stat == checks.MAGIC else str(wording.SHORT_NAMES[Stat(stat)])


def _hiding(now: Situation) -> str:
    if now.landmark(now.body.place).is_burning(now.turn):
        return _("**Hide** is no shelter from the fire")
    return _("**Hide** keeps you hidden") if now.body.hidden else str(HIDE.legend)


def _news(now: Situation) -> str:
    elsewhere = [landmark for landmark in now.landmarks if landmark.name != now.body.place]
    return "\n".join([*forest_news.sounds(elsewhere, now.turn), *forest_news.crate(now.landmarks, now.turn)])


def _fire_here(now: Situation) -> str:
    here = now.landmark(now.body.place)
    if here.is_burning(now.turn):
        return _("🔥 **This place is burning. Go now, or take a wound.**")
    if here.burns_on == now.turn + 1:
        return _("🔥 The fire reaches this place next turn.")
    if here.burns_on:
        return plural(
            "🔥 The fire reaches this place in {count} turn.",
            "🔥 The fire reaches this place in {count} turns.",
            here.burns_on - now.turn,
        )
    is_last = not any(choice.move is Move.GO for choice in now.choices)
    return _("🔥 Everywhere else is burning. It ends here.") if is_last else ""


def _figure(figure: Figure, outlook: Outlook, in_full: bool) -> str:
    # For translators: What someone in sight is armed with. It follows their name and how they look.
    arms = _("with {weapons}", weapons=_things(figure.arms)) if figure.arms and in_full else ""
    details = ", ".join(filter(None, [str(LOOKS[figure.looks]) if figure.looks else "", arms]))
    name = f"**{text.excerpt(outlook.names[figure.who], NAME)}** {WOUND * figure.wounds}".strip()
    return f"👁️ {name} · {details}" if details else f"👁️ {name}"


def _things(nouns: Iterable[str]) -> Listed:
    return Listed(name_of(noun).with_article for noun in nouns)


def _carried(thing: Thing, gift: str) -> str:
    name = text.excerpt(gift, 60) if thing.is_gift else str(name_of(thing.noun).with_article)
    if thing.uses is None:
        return name
    if thing.kind is ThingKind.RANGED:
        return plural("{thing} ({count} shot)", "{thing} ({count} shots)", thing.uses, thing=name)
    return plural("{thing} ({count} use)", "{thing} ({count} uses)", thing.uses, thing=name)
