"""A server's theme. It lasts from event to event, and a closed event keeps the one that it ran with."""

from dataclasses import replace

from bot import theme_files, worker
from bot.delivery import boards
from bot.endurance.rules import theme_reader, theme_writer
from bot.endurance.rules.theme import DEFAULT, NO_LOOK, Theme, TribeLook
from bot.endurance.rules.theme_reader import ThemeFile
from bot.endurance.storage import ledger, lookup, store, themes
from bot.endurance.usecases import tribes
from bot.endurance.views.event import ThemeChange
from bot.endurance.views.notices import BOARD
from bot.errors import Refusal
from bot.language import Text
from bot.storage.runtime import Runtime, Transaction


async def as_file(runtime: Runtime, guild_id: int) -> bytes:
    async with runtime.reading() as tx:
        return await _write(tx, guild_id, await themes.load(tx, guild_id, await themes.current_digest(tx, guild_id)))


async def set_from_file(runtime: Runtime, guild_id: int, data: bytes) -> ThemeChange:
    """Adopt the theme in a file. A server that has no tribes yet gets those that the file names."""
    file = await worker.read(theme_reader.read, data)
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        adding = not await lookup.tribes(tx, guild_id)
        theme = replace(file.theme, looks=await _by_tribe(tx, guild_id, file.looks, adding=adding))
        if (
            len(await _write(tx, guild_id, theme)) > theme_reader.MAX_BYTES
        ):  # the bot could hand out such a file, but not read it back
            raise Refusal(theme_reader.TOO_BIG)
        return replace(await _adopt(tx, guild_id, theme), new_tribes=tuple(file.looks) if adding else ())


async def reset(runtime: Runtime, guild_id: int) -> ThemeChange:
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        return await _adopt(tx, guild_id, DEFAULT)


async def undo(runtime: Runtime, guild_id: int, old: int, new: int) -> ThemeChange:
    """Go back to the theme before a change, whatever has become of the tribes' names since."""
    async with runtime.transaction() as tx:
        await store.lock_server(tx, guild_id)
        theme = await themes.by_number(tx, guild_id, old)
        if theme is None or themes.number(await themes.current_digest(tx, guild_id)) != new:
            raise Refusal("The theme has changed again since. To go back, send that file with /endurance-admin theme.")
        return await _adopt(tx, guild_id, theme)


async def _by_tribe(
    tx: Transaction, guild_id: int, looks: dict[str, TribeLook], *, adding: bool
) -> dict[int, TribeLook]:
    by_id: dict[int, TribeLook] = {}
    for name, look in looks.items():
        try:
            tribe = await (tribes.ensure if adding else lookup.tribe)(tx, guild_id, name)
        except Refusal as refusal:
            if look == NO_LOOK and not adding:  # a file that was handed out names every tribe, and some may have gone
                continue
            advice = Text("Add tribes with /endurance-admin tribe add.")
            theme_files.refuse(f"tribes.{name}", refusal.text.then(advice))
        await tx.flush()
        if tribe.id in by_id:
            theme_files.refuse(f"tribes.{name}", Text("{tribe} is in the file twice.", tribe=tribe.name))
        by_id[tribe.id] = look
    return {tribe_id: look for tribe_id, look in by_id.items() if look != NO_LOOK}


async def _adopt(tx: Transaction, guild_id: int, theme: Theme) -> ThemeChange:
    old_digest = await themes.current_digest(tx, guild_id)
    before = await _write(tx, guild_id, await themes.load(tx, guild_id, old_digest))
    digest = await themes.set_current(tx, guild_id, theme)
    if event := await lookup.open_event(tx, guild_id):
        await store.change_theme(tx, event, digest)
        await boards.touch(tx, BOARD, [event.id])
    await ledger.redraw_all(tx, guild_id)
    await themes.drop_unused(tx, guild_id, keep={digest, old_digest})  # a move under way may still load the old one
    numbers = themes.number(old_digest), themes.number(digest)
    return ThemeChange(event.name if event else None, before if digest != old_digest else None, numbers=numbers)


async def _write(tx: Transaction, guild_id: int, theme: Theme) -> bytes:
    looks = {tribe.name: theme.look(tribe.id) for tribe in await lookup.tribes(tx, guild_id)}
    return theme_writer.write(ThemeFile(theme, looks))
