"""What the channel reads."""

import re

import pytest

from tests.flows.survival.referee.staging import forest, loaded, play_turn, stage, turn_post
from tests.flows.world import labels


def reveal(party, player):
    post = next(post for post in party.channel.history() if f"**{player}** is revealed" in post.content)
    return post.embeds[0].description


@pytest.mark.parametrize(
    ("ann", "bob", "how"),
    [("strike", "search", "a strike"), ("lure", "guard", "a lure"), ("guard", "strike", "a blow from behind a guard")],
)
async def test_the_turns_post_says_who_killed_whom_and_how_before_the_reveal(four, world, ann, bob, how):
    await stage(four, bob={"wounds": 3})
    posts = len(four.channel.history())
    with loaded({"Strike": 12, "Lure into a trap": 12, "Guard": 12}):
        await play_turn(four, ann=ann, bob=bob)

    post, revealed = four.channel.history()[posts:]
    assert f"💀 **Wren** killed **Boris**, played by bob, with {how}." in world.text(post)
    assert "Act" in labels(post)
    assert revealed.embeds[0].description.startswith(f"**Wren** killed **Boris**, played by **bob**, with {how}.")


async def test_a_trap_and_the_fire_are_told_too(four, world):
    now = await forest(four)
    (empty,) = (place.name for place in now.places if place.burns_on)
    here = (await four.situation(four.ann)).body.place
    await stage(four, cat={"wounds": 3}, dan={"wounds": 3, "place": empty})
    with loaded({"Set a trap": 12, f"Go to the {here}": 5}):
        await play_turn(four, ann="trap")
        await play_turn(four, cat=f"go {here}")
        assert "**Wren** killed **Cleo**, played by cat, with a trap." in world.text(turn_post(four))
        await play_turn(four)
    assert "The fire killed **Teo**, played by dan." in world.text(turn_post(four))
    assert "🪤 5+0−10=−5 🟥" in reveal(four, "cat")


async def test_a_turn_with_no_death_is_one_post_that_tells_the_blows_and_no_wounds(four, world):
    posts = len(four.channel.history())
    with loaded({"Strike": 8, "Guard": 8}):
        await play_turn(four, ann="strike", bob="guard")
    (post,) = four.channel.history()[posts:]
    assert re.search(r"(?s)\*\*Wren\*\*.*\*\*Boris\*\*.*\(Guard beats Strike\)", world.text(post))
    assert not re.search("🩸|Cleo|Teo", world.text(post))


async def test_the_ending_gives_placings_kills_and_awards_and_a_roll_takes_one_line(four, world):
    await stage(four, bob={"wounds": 3}, dan={"wounds": 3})
    with loaded({"Strike": 12, "Search": 1}):
        await play_turn(four, ann="strike")
        await play_turn(four, cat="strike")
        await stage(four, cat={"wounds": 3, "place": (await four.situation(four.ann)).body.place})
        await play_turn(four, ann="strike")

    ending = world.text(next(post for post in four.channel.history() if "Again" in labels(post)))
    assert [line for line in ending.splitlines() if line.startswith("`")] == [
        "`1.` **Wren**, played by ann · 2 kills",
        "`2.` **Cleo**, played by cat · 1 kill",
        "`3.` **Teo**, played by dan",
        "`4.` **Boris**, played by bob",
    ]
    assert "First kill: **Wren**, played by ann" in ending
    assert four.public_text.index("💀 **Wren** killed **Cleo**") < four.public_text.index("**cat** is revealed")
    assert reveal(four, "ann").startswith("Played by **ann**. The last one standing. Killed **Boris** and **Cleo**.")
    assert reveal(four, "ann").splitlines()[-3:] == [
        "` 1` Strike 🎲 12+0+1=13 🟩 (a 12 always succeeds)",
        "` 2` Search 🎲 1+0+2=3 🟥 (a 1 always fails)",
        "` 3` Strike 🎲 12+0+1=13 🟩 (a 12 always succeeds)",
    ]


async def test_a_cancelled_game_has_no_placings(four):
    await four.host("cancel")
    assert "played by" not in four.public_text
