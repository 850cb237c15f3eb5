"""Races, and Survival with a GM and without, played through kills, cut connections and failing requests.

CHAOS_KILLS and CHAOS_SEED size and vary it.
The seed fixes the storm's and the players' choices. Where each kill lands also depends on the machine.
"""

import asyncio
import os
import random

from tests.wire import play
from tests.wire.chaos.circle import Circle
from tests.wire.chaos.nights import Nights
from tests.wire.chaos.parties import Parties
from tests.wire.chaos.racer import Racer
from tests.wire.chaos.storm import Storm
from tests.wire.checks import outbox_empty
from tests.wire.standin import until

KILLS = int(os.environ.get("CHAOS_KILLS", "5"))
SEED = os.environ.get("CHAOS_SEED", "1")


async def test_nothing_is_lost_or_repeated_in_a_storm(wire, guild, admin, bot, db, capsys):
    await play.open_event(admin, guild.general)
    storm = Storm(wire, bot, SEED)
    racers = [Racer(wire, guild, storm, random.Random(f"{SEED} racer {number}")) for number in range(3)]
    circles = [Circle(wire, guild, storm, random.Random(f"{SEED} circle {number}")) for number in range(3)]
    early, late = (Parties(wire, guild, storm, random.Random(f"{SEED} parties {number}"), db) for number in range(2))
    nights = Nights(wire, guild, storm, random.Random(f"{SEED} nights"), db)

    async with asyncio.TaskGroup() as everyone:
        everyone.create_task(early.play())
        await until(lambda: early.votes or any(party.turn > 5 for party in early.games))  # a storm lasts few turns
        everyone.create_task(storm.rage(KILLS))
        for people in (*racers, *circles, late, nights):
            everyone.create_task(people.play())
    await outbox_empty(db)
    assert [line for line in bot.log.splitlines() if "went unanswered" in line] == []

    played = {
        "runs": sum(len(racer.runs) for racer in racers),
        "rolls": sum([await racer.audit() for racer in racers]),
        "games": sum(len(circle.games) for circle in circles),
        "results": sum([await circle.audit() for circle in circles]),
        "games with no GM": len(early.games + late.games),
        "their results": early.audit() + late.audit(),
        "their absences": early.audit_absences() + late.audit_absences(),
        "their votes": early.votes + late.votes,
        "games by /play": len(nights.games),
        "their records": await nights.audit(),
        "searches for an unconfirmed answer": sum(
            f"GET /channels/{racer.channel.id}/messages" == line for racer in racers for line in wire.api.requests
        ),
        "repeats dropped by nonce": wire.api.routes.repeats,
    }
    assert played["rolls"] > 0
    assert played["results"] > 0
    assert played["their results"] > 0
    assert played["their absences"] > 0
    with capsys.disabled():
        print(
            "\n" + ", ".join(f"{what}: {count}" for what, count in (played | dict(sorted(storm.tally.items()))).items())
        )
