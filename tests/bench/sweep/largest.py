"""A game of 25 players on turn 72 and a race of 5,000 runs, with the worst text in every action and narration."""

from collections import deque
from types import SimpleNamespace

from bot.endurance.usecases.runs import MOST_RUNS
from bot.survival.rules import lengths
from bot.survival.usecases.turns import drafts, rulings
from tests.bench import history
from tests.bench.sweep import exploring, inputs
from tests.services.survival.forest import Forest
from tests.wire import play as wire_play
from tests.wire.standin import until
from tests.wire.standin.people import NotOffered

PLAYERS, TURNS = 25, 72
DANGER = 4
LEAVE_THE_GAME = ("survival leave", "gm publish", "gm reveal", "forget-me")


async def play(runtime):
    """One emoji makes Python keep a whole text in four bytes a character."""
    game = await (await Forest.create(runtime, chronicle=True)).start(*(f"Character {n}" for n in range(PLAYERS)))
    action, narration = (inputs.texts(length)["marks"] for length in (lengths.ACTION, lengths.NARRATION))
    for turn in range(1, TURNS + 1):
        for player in game.players:
            await game.act(player, f"{turn}{player}🌲{action}"[: lengths.ACTION])
            await game.rule(f"user{player}")
        await rulings.roll(runtime, game.gm)
        everyone = [f"user{player}" for player in game.players]
        await drafts.narrate_together(runtime, game.gm, everyone, f"{turn}🌲{narration}"[: lengths.NARRATION])
        if turn < TURNS:
            await game.publish()
    await history.leave_running(runtime, runs_by_channel=[MOST_RUNS])


async def look_at_everything(watch):
    """Look at every screen as the GM and as a player, then end both games and look again."""
    channel, gm = history.visit(watch, 0, players=PLAYERS)
    player = next(member for member in channel.guild.members if member.name == "player")
    for person in (gm, player):
        await _look(watch, channel, person)
    await watch.measure("the end of the game", _end_the_game(channel, gm))
    await watch.measure("the close of the race", _close_the_race(channel, gm))
    await _look(watch, channel, gm)


async def _look(watch, channel, person):
    stage, tried = SimpleNamespace(channel=channel, screens={}), set()
    paths = deque(p for p in exploring.first_steps(watch.wire.world, stage, person) if p.command not in LEAVE_THE_GAME)
    while paths:
        path = paths.popleft()
        try:
            answer = (await watch.measure(str(path), path.follow(stage, person))).answer
        except NotOffered:
            continue
        if answer and answer.message:
            final = {label for label, button in answer.message.buttons.items() if button["style"] == DANGER}
            steps = exploring.next_steps(path, answer.message, tried)
            paths += [step for step in steps if step.presses[-1].label not in final]


async def _end_the_game(channel, gm):
    question = await gm.slash(channel, "gm publish")
    await gm.click(question.message, "Confirm publish")
    await gm.slash(channel, "gm reveal")
    await until(lambda: sum("record.json" in post.files for post in channel.history) >= PLAYERS)


async def _close_the_race(channel, host):
    await wire_play.close_event(host, channel)
    await until(lambda: wire_play.posts(channel, "Results of"))
