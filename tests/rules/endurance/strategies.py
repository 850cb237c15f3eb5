"""Runs as they can really come about."""

from hypothesis import strategies as st

from bot.endurance.rules import race, run_log
from bot.endurance.rules.race import Move

KEY = bytes(range(32))


@st.composite
def logs(draw, key=KEY):
    played = run_log.begin(key, draw(st.integers(1, 10**6)), full_legs=draw(st.booleans()))
    for _ in range(draw(st.integers(0, 30))):
        move = draw(st.sampled_from([Move.ROLL] * 12 + [Move.RISK] * 3 + [Move.STOP]))
        if race.objection(played.run, move) is None:
            played = run_log.play(played, move, key, draw(st.integers(1, 10**6)))
    return played
