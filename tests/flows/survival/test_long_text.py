"""A story that is slow to lay out goes to a worker process, and an ordinary one does not wait for any."""

import pytest

from bot import worker
from bot.survival.rules import lengths
from tests.flows.survival.table import Table, press

PLAIN = "The fox crept *softly* on, and heard nothing but the wind in the pines. "


@pytest.fixture
def built(monkeypatch):
    """The names of the functions that have run in a worker process."""
    names, build = [], worker.build

    async def noting(function, *args):
        _theme, job = getattr(function, "args", (None, function))
        names.append(job.__name__)
        return await build(function, *args)

    monkeypatch.setattr(worker, "build", noting)
    return names


@pytest.mark.parametrize(("unit", "in_a_worker"), [(PLAIN, []), ("*_", ["me", "story"])], ids=["prose", "marks"])
async def test_only_a_slow_page_is_laid_out_in_a_worker(world, built, unit, in_a_worker):
    table = await Table.create(world, ghosts=True)
    await table.start_with(ann="Wren", bob="Boris", cat="Cleo")
    await table.roll(players=["ann"])
    await table.command("narrate", character="ann", text=(unit * lengths.NARRATION)[: lengths.NARRATION])
    await table.command("kill", character="cat", killer="ann")
    await table.publish()
    built.clear()

    assert "Wren" in await table.say(table.ann, "survival me")
    asked = await table.cat.slash(table.channel, "survival watch")
    assert "Wren does" in world.text(await press(table.cat, asked, "Confirm watching"))
    assert built == in_a_worker
