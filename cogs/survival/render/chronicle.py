"""The chronicle: a finished game's story as a file to read, and a picture of its lives and deaths."""

from collections.abc import Iterator
from textwrap import indent

from bot.survival.rules.progress import Ending
from bot.survival.views.chronicle import CastMember, Chapter, Chronicle, Deed, Life
from cogs.framework import text
from cogs.framework.page import Page, Upload
from cogs.survival.render import wording
from cogs.survival.render.frame import GOLD, embeds, headline
from cogs.survival.render.text_files import field, files, heading, passage

PICTURE = "lives.png"


def chronicle(view: Chronicle, picture: bytes | None) -> list[Page]:
    """Post the story. The picture is left out if it could not be drawn."""
    blocks = [
        f"{len(view.cast)} characters, {text.count(view.game.turn, 'turn')}. {text.escape(_ending(view))}",
        "The file tells every turn: the scenes, what each of them did and said, and what came of it.",
    ]
    (embed,) = embeds(view.game, "📖 The chronicle", blocks, GOLD)
    first, *more = files("chronicle", _sections(view))
    uploads = [first]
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
        if told := list(_chapter(view, chapter, last_seen)):
            yield heading(wording.clock(chapter.turn))
            yield from told
    yield heading("The end")
    yield _ending(view)


def _chapter(view: Chronicle, chapter: Chapter, last_seen: dict[str, Deed]) -> Iterator[str]:
    lives = [(member, life) for member in view.cast for life in member.lives]
    yield from (f"{member.name} lives again." for member, life in lives if life.first_turn == chapter.turn > 1)
    yield from (passage(f"{speaker} says", line) for speaker, line in chapter.talk)
    for deed in chapter.deeds:
        yield "\n".join(_deed(deed, last_seen.get(deed.name)))
        last_seen[deed.name] = deed
    if chapter.scene:
        yield passage("The scene", chapter.scene)
    yield from (_death(view, member, life) for member, life in lives if life.died_turn == chapter.turn)


def _deed(deed: Deed, before: Deed | None) -> Iterator[str]:
    """Tell a deed, and of the state that it left only what is new."""
    yield deed.name
    if deed.action:
        yield field("Does", deed.action)
    if deed.narration:
        yield field("What happens", deed.narration)
    if deed.place and deed.place != (before and before.place):
        yield field("Now at", deed.place)
    if deed.carrying is not None and deed.carrying != (before and before.carrying):
        yield field("Now carrying", deed.carrying or "nothing")
    if deed.conditions != (before.conditions if before else ()):
        yield field("Conditions", "; ".join(deed.conditions) or "none any more")


def _death(view: Chronicle, member: CastMember, life: Life) -> str:
    how = "dies" if life.killer is None else f"is killed by {view.cast[life.killer].name}"
    return passage(f"{member.name} {how}.", life.epitaph).rstrip()


def _ending(view: Chronicle) -> str:
    alive = ", ".join(member.name for member in view.cast if member.lives[-1].died_turn is None)
    if view.ending is Ending.WINNER:
        return f"{alive} is the last one standing."
    return f"Time ran out, and everyone lost: {alive}." if alive else "Nobody was left alive."
