"""What a character sees as a turn opens, and the buttons for their moves."""

from collections.abc import Sequence

from discord import ButtonStyle, Embed

from bot.survival.rules import checks
from bot.survival.rules.referee import moves
from bot.survival.rules.referee.forest import FATAL_WOUNDS, GROGGY_TURNS
from bot.survival.rules.referee.knowledge import STRIKING, Figure, Landmark, Situation
from bot.survival.rules.referee.moves import Choice, Move
from bot.survival.rules.referee.things import Kind, Thing
from bot.survival.rules.stats import Stat
from bot.survival.views.referee import Outlook
from cogs.framework import text
from cogs.framework.controls import option
from cogs.framework.page import Item
from cogs.survival import wording
from cogs.survival.buttons import OpenMe, Say
from cogs.survival.controls import InTurn
from cogs.survival.frame import BLOOD, DUSK, embeds, rows_of
from cogs.survival.referee import forest_news
from cogs.survival.referee.telling import NAME, WOUND, listed, with_article

LURE, SET_TRAP = "Lure", "Set trap"
LOOKS = {
    Stat.STRENGTH: "powerfully built",
    Stat.FINESSE: "quick on their feet",
    Stat.INTELLECT: "shrewd",
    Stat.CHARISMA: "watchful",
}
GOOD_FOR = {
    "Strike": "hurts, but the quick may dodge",
    "Shoot": "hurts, but the watchful may duck",
    "Cast": "hurts most, but can backfire",
    LURE: "hurts, but the shrewd may see it",
    SET_TRAP: "hurts whoever comes next",
    "Hide": "gets you out of sight, to ambush",
    "Search": "finds things, tracks and hiders",
    "Tend": "heals wounds",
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


class GoTo(InTurn, prefix="sv.go"):
    """The menu of places."""


def embed(outlook: Outlook, closing: Sequence[str]) -> Embed:
    """Show where the character is, with the moves until one is chosen, and then the closing lines."""
    now = outlook.situation
    middle = f"🔒 **{chosen(outlook)}**" if outlook.chosen else f"{_news(now)}\n\n{_hints(now)}".strip()
    in_danger = now.landmark(now.body.place).is_burning(now.turn) or now.body.wounds == FATAL_WOUNDS - 1
    blocks = [surroundings(outlook), middle, "\n".join(filter(None, closing))]
    return embeds(None, f"📍 {now.body.place}", blocks, BLOOD if in_danger else DUSK)[0]


def surroundings(outlook: Outlook) -> str:
    now, body = outlook.situation, outlook.situation.body
    carried = ", ".join(_carried(thing, outlook.gift) for thing in body.carried) or "nothing"
    lying = listed(list(dict.fromkeys(with_article(thing.noun) for thing in now.lying))[:4])
    is_groggy = now.seen and now.turn <= GROGGY_TURNS
    written = [
        f"{'❤️' * (FATAL_WOUNDS - body.wounds)}{'🖤' * body.wounds} · 🎒 {carried}",
        *([_figure(figure, outlook, len(now.seen) <= 8) for figure in now.seen] or ["👁️ You see nobody."]),
        "🌿 You are hidden. An attack from here is an ambush." if body.hidden else "",
        "😵 Everyone is still groggy, so no attack deals more than one wound." if is_groggy else "",
        "🪤 Your trap is set here." if now.has_trap else "",
        f"✋ **Search** to pick up {lying}." if lying else "",
        _fire_here(now),
    ]
    return "\n".join(filter(None, written))


def chosen(outlook: Outlook) -> str:
    assert outlook.chosen is not None
    if outlook.chosen.move is Move.GO:
        return f"Go to the {outlook.chosen.target}"
    return text.escape(_label(outlook.chosen, outlook))


def rows(game_id: int, outlook: Outlook) -> list[list[Item]]:
    """Offer the moves that are possible. One with a single target is one tap, and any other is two."""
    now = outlook.situation
    others = [*([Say(game_id).button("Say")] if outlook.can_talk else []), OpenMe(game_id).button("My character")]
    if outlook.chosen:
        return [others]
    attacks: list[Item] = []
    calm: list[Item] = []
    for verb, choices in _by_verb(now).items():
        first = choices[0]
        style = _style(now, first)
        if len(choices) > 1:
            button = PickTarget(game_id, now.turn, first.move).button(f"{verb}…", style)
        else:
            button = _button(game_id, first, outlook, style)
        (calm if first.victim is None else attacks).append(button)
    ways = [now.landmark(choice.target) for choice in now.choices if choice.move is Move.GO]
    places = [option(way.name, way.name, describe(way, now)) for way in ways]
    return [attacks, calm, [GoTo(game_id, now.turn).menu("Go somewhere else…", places)] if ways else [], others]


def target_rows(game_id: int, outlook: Outlook, move: Move) -> list[list[Item]]:
    now = outlook.situation
    aimed = [choice for choice in now.choices if choice.move is move and isinstance(choice.target, int)]
    buttons = [_button(game_id, choice, outlook, _style(now, choice)) for choice in aimed]
    return rows_of([*buttons, ShowMoves(game_id, now.turn).button("Back")])


def describe(landmark: Landmark, now: Situation) -> str:
    """Say in plain text what is known of a place that is not burning yet."""
    known = [
        f"🔥 Burns {forest_news.when(landmark.burns_on, now.turn)}" if landmark.burns_on else "",
        "👣 The tracks lead here" if landmark.name == now.body.tracks_to else "",
        "📦 A crate has landed" if landmark.crate else "",
        f"{forest_news.MARKS[landmark.sound]} Someone was heard there" if landmark.sound else "",
    ]
    return " · ".join(filter(None, known)) or "Quiet"


def _by_verb(now: Situation) -> dict[str, list[Choice]]:
    """Group the choices other than journeys, with the attacks first."""
    grouped = {verb: [choice for choice in now.choices if _verb(choice) == verb] for verb in GOOD_FOR}
    return {verb: choices for verb, choices in grouped.items() if choices}


def _verb(choice: Choice) -> str:
    if choice.move is Move.TRAP:
        return SET_TRAP if choice.victim is None else LURE
    return choice.move.title()


def _label(choice: Choice, outlook: Outlook) -> str:
    if not isinstance(choice.target, int):
        return _verb(choice)
    whom = text.clip(outlook.names.get(choice.target, "yourself"), NAME)
    return f"{_verb(choice)} {'at ' * (choice.move is Move.CAST)}{whom}"


def _button(game_id: int, choice: Choice, outlook: Outlook, style: ButtonStyle) -> Item:
    target = choice.target if isinstance(choice.target, int) else NOBODY
    return MakeMove(game_id, outlook.situation.turn, choice.move, target).button(_label(choice, outlook), style)


def _bonus(now: Situation, choice: Choice) -> int:
    return checks.bonus((moves.rule_for(choice).stat,), now.stats)


def _style(now: Situation, choice: Choice) -> ButtonStyle:
    """Colour the moves that suit the character's own stats, or pick something up. No difficulty enters into it."""
    suits = _bonus(now, choice) >= (1 if choice.move is Move.CAST else STRIKING)
    suits = suits or (choice.move is Move.SEARCH and bool(now.lying))
    return (ButtonStyle.primary if choice.victim is None else ButtonStyle.danger) if suits else ButtonStyle.secondary


def _hints(now: Situation) -> str:
    hints = []
    for verb, (choice, *_) in _by_verb(now).items():
        stat = wording.using((moves.rule_for(choice).stat,))
        good_for = _hiding(now) if choice.move is Move.HIDE else GOOD_FOR[verb]
        hints.append(f"-# **{verb}** {good_for} ({stat[:3]} {text.signed(_bonus(now, choice))})")
    return "\n".join(hints)


def _hiding(now: Situation) -> str:
    if now.landmark(now.body.place).is_burning(now.turn):
        return "is no shelter from the fire"
    return "keeps you hidden" if now.body.hidden else GOOD_FOR["Hide"]


def _news(now: Situation) -> str:
    elsewhere = [landmark for landmark in now.landmarks if landmark.name != now.body.place]
    return "\n".join([*forest_news.sounds(elsewhere, now.turn), *forest_news.crate(now.landmarks, now.turn)])


def _fire_here(now: Situation) -> str:
    here = now.landmark(now.body.place)
    if here.is_burning(now.turn):
        return "🔥 **This place is burning. Go now, or take a wound.**"
    if here.burns_on:
        return f"🔥 The fire reaches this place {forest_news.when(here.burns_on, now.turn)}."
    is_last = not any(choice.move is Move.GO for choice in now.choices)
    return "🔥 Everywhere else is burning. It ends here." if is_last else ""


def _figure(figure: Figure, outlook: Outlook, in_full: bool) -> str:
    arms = f"with {listed([with_article(noun) for noun in figure.arms])}" if figure.arms and in_full else ""
    details = ", ".join(filter(None, [LOOKS[figure.looks] if figure.looks else "", arms]))
    name = f"**{text.excerpt(outlook.names[figure.who], NAME)}** {WOUND * figure.wounds}".strip()
    return f"👁️ {name} · {details}" if details else f"👁️ {name}"


def _carried(thing: Thing, gift: str) -> str:
    name = text.excerpt(gift, 60) if thing.is_gift else with_article(thing.noun)
    if thing.uses is None:
        return name
    return f"{name} ({text.count(thing.uses, 'shot' if thing.kind is Kind.RANGED else 'use')})"
