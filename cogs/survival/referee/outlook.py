"""What a character sees as a turn opens."""

from collections.abc import Callable, Iterable, Sequence

from discord import Embed

from bot.language import Listed, Text, _, plural
from bot.survival.rules.referee.forest import FATAL_WOUNDS, GROGGY_TURNS
from bot.survival.rules.referee.knowledge import Figure, Situation
from bot.survival.rules.referee.moves import MOVES, Move
from bot.survival.rules.referee.things import Thing, ThingKind
from bot.survival.rules.stats import Stat
from bot.survival.views.referee import Outlook
from cogs.framework import text
from cogs.survival.frame import BLOOD, DUSK, embeds
from cogs.survival.referee import forest_news, lines, move_buttons
from cogs.survival.referee.telling import NAME, WOUND, bold

LOOKS = {
    Stat.STRENGTH: Text("strong"),
    Stat.FINESSE: Text("quick"),
    Stat.INTELLECT: Text("shrewd"),
    Stat.CHARISMA: Text("watchful"),
}
TURNS_WITH_A_LEGEND = 2
MOST_DESCRIBED = 8
"""With more in sight, their looks are left out, so that a crowd fits in one message."""
ROOM = 3200
"""The most characters in an outlook, so that it fits in one message with the turn's story."""
THREE_WAYS = Text("Attack beats Lure. Lure beats Guard. Guard beats attack.")
IS_FINAL = Text("Your first choice of a move is final.")


def embed(outlook: Outlook, closing: Sequence[str], middle: str = "") -> Embed:
    """Show the character's surroundings, then `middle` or else what helps them choose, and the `closing` lines."""
    now = outlook.situation
    if outlook.chosen:
        middle = f"🔒 **{text.escape(move_buttons.label(outlook.chosen, outlook))}**"
    in_danger = now.landmark(now.body.place).is_burning(now.turn) or now.body.wounds == FATAL_WOUNDS - 1
    under = [middle or _advice(now), *closing]
    blocks = [surroundings(outlook, ROOM - len("\n".join(under))), *under]
    title = f"📍 {text.escape(lines.place_name(now.body.place))}"
    return embeds(None, title, blocks, BLOOD if in_danger else DUSK, gap="\n")[0]


def explanation(now: Situation) -> list[Embed]:
    """Explain each move that a character can make now, and the rules of a fight."""
    rules = [
        f"**{THREE_WAYS}**",
        _(
            "When two aim at each other, the loser deals nothing, and the winner's success deals one wound more. "
            "With the same way to fight, both land, even two guards. A guard holds whatever the die, but only against "
            "the rival that it names. A blow also deals one more to someone who is not fighting, "
            "except from ambush. A kill heals all your wounds."
        ),
    ]
    marks = _(
        "-# The coloured buttons suit you best. {mark} marks a move that can hardly succeed.",
        mark=move_buttons.UNLIKELY,
    )
    moves = "\n".join([*move_buttons.legend(now, in_full=True), str(MOVES[Move.GO].good_for)])
    return embeds(None, _("Your moves"), [moves, "\n".join(rules), f"{marks} {IS_FINAL}"], DUSK)


def surroundings(outlook: Outlook, room: int = ROOM) -> str:
    """Say what a character has and sees. If a theme's long words leave no `room`, less is said of those in sight."""
    ways = (_described, _with_last_move, _named)[len(outlook.situation.seen) > MOST_DESCRIBED :]
    for show_figure in ways:
        if len(written := _surroundings(outlook, show_figure)) <= room:
            break
    return written


def _surroundings(outlook: Outlook, show_figure: Callable[[Figure, Outlook], str]) -> str:
    now, body = outlook.situation, outlook.situation.body
    carried = ", ".join(_carried(thing, outlook.gift) for thing in body.carried) or _("nothing")
    lying = list(dict.fromkeys(thing.noun for thing in now.lying))[:4]
    written = [
        f"{'❤️' * (FATAL_WOUNDS - body.wounds)}{'🖤' * body.wounds} · 🎒 {carried}",
        *([show_figure(figure, outlook) for figure in now.seen] or [_("👁️ You see nobody.")]),
        _("🥷 You are hidden this turn, and can ambush.") if body.hidden else "",
        _("🪤 Your trap is set here.") if now.has_trap else "",
        _("✋ **Search** to pick up {things}.", things=_things(lying)) if lying else "",
        _fire_here(now),
    ]
    return "\n".join(filter(None, written))


def _advice(now: Situation) -> str:
    crate = [landmark for landmark in now.landmarks if landmark.crate and landmark.name != now.body.place]
    has_legend, is_seen = now.turn <= TURNS_WITH_A_LEGEND, bool(now.seen) and not now.body.hidden
    is_groggy = now.seen and now.turn <= GROGGY_TURNS
    written = [
        *(_("📦 A crate has landed: {place}", place=text.escape(lines.place_name(each.name))) for each in crate),
        "" if now.seen else forest_news.sounds(each for each in now.landmarks if each.name != now.body.place),
        _("-# 😵 Groggy: one wound at a time, at most.") if is_groggy else "",
        *(move_buttons.legend(now, in_full=False) if has_legend else []),
        f"-# {THREE_WAYS}" if is_seen and (has_legend or len(now.seen) == 1) else "",
        _("-# {mark} marks a move that can hardly succeed.", mark=move_buttons.UNLIKELY)
        if has_legend and move_buttons.has_unlikely(now)
        else "",
        f"**{IS_FINAL}**" if now.turn == 1 else "",
    ]
    return "\n".join(filter(None, written))


def _fire_here(now: Situation) -> str:
    here = now.landmark(now.body.place)
    if all(each.is_burning(now.turn) for each in now.landmarks if each is not here) and not here.burns_on:
        return lines.of_the_fire(_("Nowhere else is safe. It ends here."))
    return forest_news.fire_at(here, now.turn)


def _named(figure: Figure, outlook: Outlook) -> str:
    return f"👁️ {bold(outlook.names[figure.who])} {WOUND * figure.wounds}".strip()


def _with_last_move(figure: Figure, outlook: Outlook) -> str:
    return " · ".join(filter(None, [_named(figure, outlook), _last_move(figure, outlook)]))


def _described(figure: Figure, outlook: Outlook) -> str:
    name, last = _named(figure, outlook), _last_move(figure, outlook)
    # For translators: What someone in sight is armed with. It follows their name and how they look.
    arms = _("with {weapons}", weapons=_things(figure.arms)) if figure.arms else ""
    looks = ", ".join(filter(None, [str(LOOKS[figure.looks]) if figure.looks else "", arms]))
    return "\n-# ".join(filter(None, [" · ".join(filter(None, [name, looks])), last]))


def _last_move(figure: Figure, outlook: Outlook) -> str:
    if figure.last_move is None:
        return _("Last turn: no move") if figure.idled else ""
    move = MOVES[figure.last_move].label
    if figure.aimed_at_you:
        return _("Last turn: **{move}**, aimed at you", move=move)
    if figure.aimed_at_other is not None and len(outlook.situation.seen) <= MOST_DESCRIBED:
        other = text.excerpt(outlook.names[figure.aimed_at_other], NAME)
        return _("Last turn: **{move}**, aimed at {name}", move=move, name=other)
    return _("Last turn: **{move}**", move=move)


def _things(nouns: Iterable[str]) -> str:
    return text.escape(str(Listed(lines.thing(noun)["name"] for noun in nouns)))


def _carried(thing: Thing, gift: str) -> str:
    name = text.excerpt(gift, 60) if thing.is_gift else _things([thing.noun])
    if thing.uses is None:
        return name
    if thing.kind is ThingKind.RANGED:
        return plural("{thing} ({count} shot)", "{thing} ({count} shots)", thing.uses, thing=name)
    return plural("{thing} ({count} use)", "{thing} ({count} uses)", thing.uses, thing=name)
