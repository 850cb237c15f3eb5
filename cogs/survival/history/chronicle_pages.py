"""The chronicle: a finished game's story as a file to read, and a picture of its lives and deaths."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent

from bot.survival.rules.progress import Ending
from bot.survival.views.chronicle import (
    Chronicle,
    Death,
    Deed,
    Line,
    Passage,
    Revival,
    Scene,
    TimePassing,
)
from bot.survival.views.referee import Tale
from cogs.framework import text
from cogs.framework.page import Page, Upload
from cogs.survival import wording
from cogs.survival.controls import InGame
from cogs.survival.frame import GOLD, embeds, headline
from cogs.survival.history.text_files import field, files, heading, passage
from cogs.survival.referee import telling

PICTURE = "lives.png"


class ChronicleByDm(InGame, prefix="sv.chronicle"):
    """For a server in which Discord limits uploads."""


def chronicle_pages(view: Chronicle, picture: bytes | None) -> list[Page]:
    """Post the story. The picture is left out if it could not be drawn."""
    blocks = [
        f"{len(view.cast)} characters, {text.count(view.game.turn, 'turn')}. {text.escape(_ending(view))}",
        "The file tells every turn: the scenes, what each of them did and said, and what came of it.",
    ]
    (embed,) = embeds(view.game, "📖 The chronicle", blocks, GOLD)
    first, *more = files("chronicle", _sections(view))
    by_dm = [[ChronicleByDm(view.game.game_id).button("Send it to me")]]
    uploads = [replace(first, instead=[Page("Anyone can have the chronicle by DM.", rows=by_dm)])]
    if picture:
        embed.set_image(url=f"attachment://{PICTURE}")
        uploads.append(Upload(PICTURE, picture, "Who lived how long, and who killed whom. The file says the same."))
    line = headline(view.game, "the whole story.")
    return [Page(line, [embed], uploads=uploads), *(Page(line, uploads=[file]) for file in more)]


def _sections(view: Chronicle) -> Iterator[str]:
    yield heading(f"The chronicle of {view.game.name}")
    if view.premise:
        yield indent(view.premise, "  ")
    yield heading("The cast")
    for member in view.cast:
        sheet = member.sheet
        title = f"{member.name}, played by {', then '.join(member.players)}"
        yield "\n".join(
            [title, field("Age", sheet.age), field("Gift", sheet.gift), field("Description", sheet.description)]
        )
    last_seen: dict[str, Deed] = {}
    for chapter in view.chapters:
        yield heading(wording.clock(chapter.turn))
        yield from (_passage(each, last_seen) for each in chapter.passages)
    yield heading("The end")
    yield _ending(view)


def _passage(told: Passage, last_seen: dict[str, Deed]) -> str:
    match told:
        case Deed():
            before, last_seen[told.name] = last_seen.get(told.name), told
            return "\n".join(_deed(told, before))
        case Line(name, known_as, said):
            return passage(f"{name} (as {known_as}) says" if known_as else f"{name} says", said)
        case Tale():
            return telling.in_plain_text(told)
        case Scene(scene):
            return passage("The scene", scene)
        case Death(name, killer, epitaph):
            return passage(f"{name} is killed by {killer}." if killer else f"{name} dies.", epitaph).rstrip()
        case TimePassing(until_turn):
            return f"Time passes, until turn {until_turn}."
        case Revival(name):
            return f"{name} lives again."


def _deed(deed: Deed, before: Deed | None) -> Iterator[str]:
    """Tell a deed, and of the state that it left only what is new."""
    yield deed.name
    if deed.action:
        yield field(f"Sets out to do, for {deed.turns} turns" if deed.turns > 1 else "Does", deed.action)
    if deed.narration:
        yield field("What happens", deed.narration)
    was = {each.title: each.value for each in wording.state_fields(before.state)} if before and before.state else {}
    for each in wording.state_fields(deed.state) if deed.state else ():
        if each.value != was.get(each.title, ""):
            yield field(each.title, each.value or "none any more")


def _ending(view: Chronicle) -> str:
    alive = ", ".join(member.name for member in view.cast if member.lives[-1].died_turn is None)
    if view.ending is Ending.WINNER:
        return f"{alive} is the last one standing."
    return f"Time ran out, and everyone lost: {alive}." if alive else "Nobody was left alive."
