"""Enter, on the opening post, and Run on: a race with no command and few taps."""

import re

from tests.flows.endurance.test_role_play import picture
from tests.flows.world import labels, shown


def tribes_asked(form):
    menus = [part["component"] for part in form.modal["components"] if "options" in part.get("component", {})]
    return [option["label"] for menu in menus for option in menu["options"]]


async def test_a_run_is_entered_from_the_opening_post_and_run_on_to_its_end(world, race):
    opening, ann = shown(await race.open()), world.member("ann")
    form = await ann.click(opening, label="Enter")
    assert tribes_asked(form) == ["Ember", "River"]
    await world.restart()
    card = await ann.submit_modal(form, {"kin": " Ash ", "tribe": ["River"], "portrait": [("ash.jpg", picture())]})
    assert (card.ephemeral, shown(card).embeds[0].author.name) == (False, "River · played by ann")
    assert "still on the start line" in world.text(await ann.click(opening, label="Enter"))

    await race.press(ann, card, "Run on", 10, 10, 19, 1, 1, 6, 1, 1, 9, 1, 1)
    for part in ("## 26/34", "**7 rolls**", "Distance 20 + 2 + 2 + 2 = 26", "Exhaustion 19 + 6 + 9 = 34"):
        assert part in world.text(card)
    assert "Passes **Thistle Gate**" in world.text(card)
    assert "The next roll could end the run" in world.text(card)

    race.dice.append(19)
    finish = await race.type(ann, "run-on")
    assert "Ash finishes at 26/53" in world.text(finish)
    assert "portrait.png" in world.files(finish)
    assert labels(card) == ["Write post", "Check the dice"]


async def test_the_tribe_is_not_asked_of_someone_whose_roles_fit_one(world, race):
    river, ember = world.guild.create_role("River"), world.guild.create_role("Ember")
    await world.env.settle()
    opening = shown(await race.open(tribes=f"<@&{river.id}> <@&{ember.id}>"))
    ann, bob = world.member("ann", roles=[river]), world.member("bob", roles=[river, ember])
    assert "you have none of them" in world.text(await world.member("cy").click(opening, label="Enter"))

    await race.admin("tribe add", name="Strays")
    assert tribes_asked(await bob.click(opening, label="Enter")) == ["Ember", "River", "Strays"]
    form = await ann.click(opening, label="Enter")
    assert tribes_asked(form) == []
    assert "River · played by ann" in world.text(await ann.submit_modal(form, {"kin": "Ash"}))


async def test_an_old_opening_post_enters_nobody_in_the_new_event(world, race):
    opening, ann = shown(await race.open()), world.member("ann")
    form = await ann.click(opening, label="Enter")
    await race.close()
    await race.open(name="Spring Run")
    for answer in (
        await ann.submit_modal(form, {"kin": "Ash", "tribe": ["River"]}),
        await ann.click(opening, label="Enter"),
    ):
        assert "Midwinter Run has closed. Enter Spring Run" in world.text(answer)
    assert "no run here" in await race.says(ann, "card")
    assert world.channel.history()[0].edited_at is None  # an edit would cast doubt on its commitment


async def test_only_the_opening_the_finish_and_the_results_keep_a_hash(world, race, ann):
    card = await race.start(ann)
    await race.roll(ann, card, 5, 6)
    risk = await race.press(ann, card, "Risk", 4)
    await race.post(ann, risk)
    await race.stop(ann, risk)
    for command in ("card", "rules", "leaderboard"):
        await race.type(ann, command)
    await race.close()
    hashed = [m for m in world.channel.history(viewer=ann) if re.search("[0-9a-f]{64}", world.text(m))]
    assert [m.embeds[0].title.split()[-2] for m in hashed] == ["is", "at", "Midwinter"]
