"""Players that are programs. Each knows only what a person in that seat would."""

from collections.abc import Callable
from random import Random

from bot.survival.rules.checks import SIDES, Outcome
from bot.survival.rules.referee.fighting import HEAVIEST_BLOW
from bot.survival.rules.referee.forest import FATAL_WOUNDS, GROGGY_TURNS
from bot.survival.rules.referee.knowledge import Figure, Situation
from bot.survival.rules.referee.moves import BEATS, MOVES, Choice, Move, Way
from bot.survival.rules.stats import Stat

Strategy = Callable[[Situation, Random], Choice]

LIKELY_WAY = {Stat.STRENGTH: Way.ATTACK, Stat.FINESSE: Way.ATTACK, Stat.INTELLECT: Way.LURE, Stat.CHARISMA: Way.GUARD}
"""How someone with these looks is expected to fight."""
WHIM = 0.5
"""The most that chance adds to a choice's worth. A worth is counted in wounds, roughly."""


def sensible(now: Situation, luck: Random) -> Choice:
    """Guess how each rival will fight and answer that, finish the wounded, heal, and follow crates and noise."""
    guesses = {rival.who: _guess(rival, luck) for rival in now.seen}
    danger = min(sum(_attention(now, rival) for rival in now.seen), 1)
    cost_of_a_turned_back = 2 * danger if now.turn > GROGGY_TURNS else 0

    def worth(choice: Choice) -> float:
        if rival := now.figure(choice.rival):
            return _worth_of_fighting(now, choice, rival, guesses[rival.who])
        return _worth_of_not_fighting(now, choice) - cost_of_a_turned_back

    return max(now.choices, key=lambda choice: worth(choice) + luck.random() * WHIM)


def aimless(now: Situation, luck: Random) -> Choice:
    move = luck.choice(sorted({choice.move for choice in now.choices}))
    return luck.choice([choice for choice in now.choices if choice.move is move])


def fire_is_near(now: Situation, place: object) -> bool:
    return now.landmark(place).is_burning(now.turn + 1)


def mean_amount(now: Situation, choice: Choice) -> float:
    """Return the mean of the wounds that a choice deals or heals."""
    return sum(choice.rule.amount(outcome) * faces for outcome, faces in now.attempt(choice).chances.items()) / SIDES


def _guess(rival: Figure, luck: Random) -> Way:
    """Draw a way to fight, leaning to the rival's last and to their looks. A stronger lean is easy to play upon."""
    last, likely = rival.last_move and MOVES[rival.last_move].way, rival.looks and LIKELY_WAY[rival.looks]
    return luck.choices(list(Way), [4 + 2 * (way is last) + (way is likely) for way in Way])[0]


def _attention(now: Situation, rival: Figure) -> float:
    """Return the chance that a rival aims at this character."""
    if now.body.hidden or rival.idled:
        return 0
    return 0.9 if len(now.seen) == 1 else 0.7 if rival.aimed_at_you else 0.2


def _worth_of_fighting(now: Situation, choice: Choice, rival: Figure, guess: Way) -> float:
    chances, way = now.attempt(choice).chances, choice.rule.way
    heaviest, to_kill = HEAVIEST_BLOW if now.turn > GROGGY_TURNS else 1, FATAL_WOUNDS - rival.wounds
    kill = to_kill + 0.75 * (1 + now.body.wounds)  # since it heals

    def blow(extra: int) -> float:
        dealt = {hit: min(choice.rule.amount(hit) + extra, heaviest) for hit in (Outcome.MODERATE, Outcome.COMPLETE)}
        return sum(chances[hit] * (wounds if wounds < to_kill else kill) for hit, wounds in dealt.items()) / SIDES

    if_met = blow(0) if way is guess else -0.25 if way is BEATS[guess] else blow(1) + 1
    if_ignored = 0 if way is Way.GUARD else blow(0)
    backfire = chances[Outcome.FAILURE] / SIDES if choice.move is Move.CAST else 0
    attention = _attention(now, rival)
    return attention * if_met + (1 - attention) * if_ignored - backfire


def _worth_of_not_fighting(now: Situation, choice: Choice) -> float:
    match choice.move:
        case Move.GO:
            return _worth_of_going(now, choice)
        case Move.TEND if choice.target == now.who:
            return 2 * min(mean_amount(now, choice), now.body.wounds)
        case Move.SEARCH:
            return _success(now, choice) * (1.2 if now.lying else 0 if now.seen else 0.2)
        case Move.TRAP:
            return 0.5 * mean_amount(now, choice)
        case Move.HIDE:
            return 0.6 * _success(now, choice)
    return -9


def _worth_of_going(now: Situation, choice: Choice) -> float:
    there = now.landmark(choice.target)
    if fire_is_near(now, there.name):
        return -9
    if fire_is_near(now, now.body.place):
        return 5 if now.landmark(now.body.place).is_burning(now.turn) else 3
    company = 0.35 if there.sound or there.name == now.body.tracks_to else 0
    return 0.8 * there.crate + (company if now.body.wounds < FATAL_WOUNDS // 2 else -company)


def _success(now: Situation, choice: Choice) -> float:
    return 1 - now.attempt(choice).chances[Outcome.FAILURE] / SIDES
