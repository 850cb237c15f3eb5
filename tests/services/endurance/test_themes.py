import json

import pytest
from sqlalchemy import select

from bot import language
from bot.endurance.rules.theme import DEFAULT, TribeLook
from bot.endurance.storage import themes
from bot.endurance.storage.tables import ThemeRow
from bot.endurance.usecases import theming, tribes
from bot.errors import Refusal
from tests.messages import made_up
from tests.services.endurance.camp import ANN, Camp
from tests.services.stored import rows

SALT = 'description = "Salt"\nwaypoints.8 = "the Mirage"\ntribes.river = { colour = "#0000FF", emoji = "🌊" }'.encode()


async def waypoint(camp, card):
    scenery = (await camp.story(card))[0].card.scenery
    return scenery and str(scenery.passed.name)


async def test_a_theme_lasts_and_a_past_event_keeps_the_one_that_it_ran_with(runtime, camp, db):
    first = await camp.finish(ANN)
    await theming.set_from_file(runtime, camp.guild_id, SALT)
    second_event = await camp.reopen(name="Second")
    assert second_event.description == "Salt"
    second = await camp.finish(ANN)
    for name in ("a Well", "a Dune", "a Rock"):
        await theming.set_from_file(runtime, camp.guild_id, f'waypoints.1 = "{name}"'.encode())
    undo = (await theming.reset(runtime, camp.guild_id)).before
    await tribes.rename(runtime, camp.guild_id, "River", "Delta")
    themes._loaded.clear()  # as after a restart

    assert [await waypoint(camp, card) for card in (first, second)] == ["the Mirage", None]
    assert (await camp.table("Midwinter Run"))["Delta"].look == TribeLook(0x0000FF, "🌊")
    assert len((await rows(db))["endurance_themes"]) == 2
    await theming.set_from_file(runtime, camp.guild_id, undo.replace(b"River", b"Delta"))
    assert await waypoint(camp, second) == "a Rock"
    assert (
        await theming.set_from_file(runtime, camp.guild_id, await theming.as_file(runtime, camp.guild_id))
    ).before is None


async def test_a_wrong_tribe_changes_nothing_unless_the_server_has_none_yet(runtime, camp, db):
    before = await rows(db)
    with pytest.raises(Refusal, match=r"tribes\.rivre.*Did you mean River"):
        await theming.set_from_file(runtime, camp.guild_id, SALT.replace(b"river", b"rivre"))
    assert await rows(db) == before

    new = Camp(runtime, camp.dice, guild_id=2)
    assert (await theming.set_from_file(runtime, 2, SALT)).new_tribes == ("river",)
    await new.open()
    assert (await new.start()).scenery.look.emoji == "🌊"
    assert (await camp.start()).scenery is None


async def test_what_a_theme_keeps_of_the_default_is_stored_in_english_and_follows_the_language(
    runtime, camp, db, made_up_language
):
    language.use(made_up_language)
    file = await theming.as_file(runtime, camp.guild_id)
    assert b"Heron Ford" not in file
    assert "Heron Ford" in made_up.in_english(file.decode())
    assert (await theming.set_from_file(runtime, camp.guild_id, file)).before is None

    await theming.set_from_file(runtime, camp.guild_id, b'endings.stopped = "{kin} camps."')
    async with runtime.reading() as tx:
        row = await tx.scalar(select(ThemeRow))
    stored = json.loads(row.body)
    assert (stored["waypoints"][0], stored["endings"]["stopped"]) == ([10, "Heron Ford"], ["{kin} camps."])
    assert stored["risks"]["7"][0] == "The wind swings round behind {kin} and shoves like an old friend."

    scenery = (await camp.finish(ANN)).scenery
    assert (scenery.passed, scenery.ending_lines) == (DEFAULT.waypoints[0], ("{kin} camps.",))
