"""What the channel reads of a game with no GM: each turn's deaths and blows, and the placings at the end."""

from collections.abc import Callable, Iterable

from discord import Embed

from bot.language import Text, _, plural
from bot.survival.rules.referee.events import EventKind, passages
from bot.survival.rules.referee.moves import Move
from bot.survival.rules.referee.show import AwardKind
from bot.survival.views.public import TurnOpened
from bot.survival.views.referee import Award, Death, Placing, Show, wording_seed
from cogs.framework import text
from cogs.survival.frame import BLOOD, DUSK, embeds
from cogs.survival.referee import forest_news, lines, telling

KILLS: dict[Move | None, Text] = {
    Move.STRIKE: Text("{killer} killed {name}, played by {player}, with a strike."),
    Move.SHOOT: Text("{killer} killed {name}, played by {player}, with a shot."),
    Move.CAST: Text("{killer} killed {name}, played by {player}, with a spell."),
    Move.LURE: Text("{killer} killed {name}, played by {player}, with a lure."),
    Move.GUARD: Text("{killer} killed {name}, played by {player}, with a blow from behind a guard."),
    None: Text("{killer} killed {name}, played by {player}, with a trap."),
}
ACCIDENTS = {
    EventKind.TRAPPED: Text("A trap killed {name}, played by {player}."),
    EventKind.BACKFIRED: Text("A spell that backfired killed {name}, played by {player}."),
    EventKind.GAVE_UP: Text("{name}, played by {player}, is out of the game."),
}
AWARDS = {
    AwardKind.FIRST_BLOOD: Text("🩸 First kill: {name}, played by {player}"),
    AwardKind.BEST_READER: Text("🧠 Most rivals outguessed ({number}): {name}, played by {player}"),
    AwardKind.MOST_AMBUSHES: Text("🥷 Most ambushes ({number}): {name}, played by {player}"),
    AwardKind.MOST_WOUNDS_TAKEN: Text("🩹 Most wounds taken ({number}): {name}, played by {player}"),
    AwardKind.MOST_FINDS: Text("🎒 Most things found ({number}): {name}, played by {player}"),
}


def turn(show: Show) -> list[Embed]:
    """Tell a turn place by place, with no count of wounds. Under each death it says plainly who and how."""
    story, blocks = show.story, []
    writer, every = telling.StoryWriter(story), passages(story.events)
    for place in dict.fromkeys(event.place for event in story.events):
        told = [f"📍 *{text.escape(lines.place_name(place))}*"]
        for passage in (passage for passage in every if passage[0].place == place):
            told.append(writer.written(passage, with_wounds=False))
            if (dead := passage[-1].dead) is not None:
                told.append(f"{telling.DEATH} {death(show.deaths[dead])}")
        blocks.append("\n".join(told))
    title = _("On turn {turn}", turn=story.turn)
    return embeds(None, title, blocks, BLOOD if show.deaths else DUSK) if blocks else []


def news(notice: TurnOpened) -> str:
    """Write what the show leaves out: that it was quiet, or where else there was fighting; a crate; the fire."""
    game, show, landmarks = notice.game, notice.show, notice.landmarks
    told = {event.place for event in show.story.events} if show else set()
    seed = wording_seed(game.game_id, landmarks)
    was_quiet = show is not None and not told and not any(landmark.sound for landmark in landmarks)
    written = [
        lines.fill(lines.pick("quiet", seed, game.turn)) if was_quiet else "",
        forest_news.sounds(landmark for landmark in landmarks if landmark.name not in told),
        forest_news.crate(landmarks, game.turn, seed, was_voted=bool(show and show.crate_was_voted)),
        forest_news.fires(landmarks, game.turn),
    ]
    return "\n".join(filter(None, written))


def death(
    died: Death, show_name: Callable[[str], str] = telling.bold, escape: Callable[[str], str] = text.escape
) -> str:
    if died.cause is EventKind.BURNED and not died.killer_name:
        line_escape = str if escape is str else text.escape
        return lines.fill(
            lines.pick("fire_killed"), line_escape, a=show_name(died.name), player=escape(died.player_name)
        )
    sentence = KILLS[died.move] if died.killer_name else ACCIDENTS[died.cause]
    killer = show_name(died.killer_name) if died.killer_name else ""
    return sentence.format(killer=killer, name=show_name(died.name), player=escape(died.player_name))


def winner(first: Placing, turn: int) -> str:
    name, player = telling.bold(first.name), text.escape(first.player_name)
    return _("🏆 {name}, played by {player}, wins on turn {turn}.", name=name, player=player, turn=turn)


def placings(rows: Iterable[Placing]) -> str:
    return "\n".join(
        " · ".join(filter(None, [f"`{row.number}.` {_played_by(row)}", _kills(row.kills)])) for row in rows
    )


def awards(earned: Iterable[Award]) -> str:
    return "\n".join(
        AWARDS[each.kind].format(number=each.count, name=telling.bold(each.name), player=text.escape(each.player_name))
        for each in earned
    )


def _played_by(row: Placing) -> str:
    return _("{name}, played by {players}", name=telling.bold(row.name), players=text.escape(row.player_name))


def _kills(kills: int) -> str:
    return plural("{count} kill", "{count} kills", kills) if kills else ""
