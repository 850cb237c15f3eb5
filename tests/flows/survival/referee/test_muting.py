"""A listener can mute a character."""

import pytest

from bot.errors import Refusal
from bot.survival.usecases.referee import muting
from bot.survival.views.caller import Caller
from tests.flows.survival.referee.staging import play_turn, result
from tests.flows.survival.table import actor, press
from tests.flows.world import controls, shown


def offered(page):
    return {menu.placeholder: [option.label for option in menu.options] for menu in controls(page)}


async def pick(member, page, name):
    menu, option = next((menu, each) for menu in controls(page) for each in menu.options if each.label == name)
    return await actor(member, page).select(shown(page), [option.value], custom_id=menu.custom_id)


async def test_a_muted_characters_talk_and_words_stop_for_that_listener_until_they_are_unmuted(four, world):
    await four.say(four.bob, "survival say", text="first insult")
    page = await press(four.ann, four.last_dm(four.ann), "Mute")
    assert offered(page) == {"Mute a character…": ["Boris"]}  # and nobody whom she has not come across
    page = await pick(four.ann, page, "Boris")
    assert offered(page) == {"Unmute a character…": ["Boris"]}

    assert "they have heard you" in await four.say(four.bob, "survival say", text="second insult")
    await four.say(four.ann, "survival say", text="hush")
    await four.choose(four.bob, "search", words="third insult")
    await play_turn(four, without=["bob"])
    assert "Boris" in result(four, "ann")
    assert world.dm_text(four.ann).count("insult") == 1
    assert "insult" not in await four.say(four.ann, "survival me")
    assert "hush" in world.dm_text(four.bob)

    await pick(four.ann, page, "Boris")
    await four.choose(four.bob, "search", words="sorry")
    await play_turn(four, without=["bob"])
    assert "sorry" in result(four, "ann")
    assert "Mute" in result(four, "ann")
    assert "Mute" not in result(four, "bob")


async def test_a_ghost_can_mute_another(four, world):
    for each in (four.bob, four.dan):
        await four.host("remove", player=each)
    await four.all_search(four.ann, four.cat)
    for each in (four.bob, four.dan):
        await press(each, four.last_dm(each), "Join the ghosts")
    await four.say(four.dan, "survival say", text="first insult")
    await pick(four.bob, await press(four.bob, four.last_dm(four.bob), "Mute"), "Teo")
    await four.say(four.dan, "survival say", text="second insult")
    assert "second insult" not in world.dm_text(four.bob)
    assert "insult" not in await four.say(four.bob, "survival watch")
    assert "second insult" in await four.say(four.dan, "survival watch")


async def test_nobody_can_mute_a_character_whom_they_have_not_come_across(four, world):
    with pytest.raises(Refusal, match="no such character"):
        await muting.set_muted(world.runtime, Caller(four.ann.id), (await four.situation(four.cat)).who, muted=True)
