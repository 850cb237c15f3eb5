import pytest

from tests.flows.survival.table import Table, press
from tests.flows.survival.test_aftermath import take_over
from tests.flows.world import labels, shown
from tests.services import stored


@pytest.fixture
async def ann(world):
    """Someone with a run."""
    ann = world.member("ann")
    await world.admin.slash(world.channel, "endurance-admin open", name="Midwinter Run", tribes="River")
    await ann.slash(world.channel, "endurance start", kin="Ashfoot", tribe="River")
    return ann


async def test_forget_me_asks_privately_and_erases_only_on_yes(world, db, ann):
    asked = await ann.slash(world.channel, "forget-me")
    assert shown(asked).flags.ephemeral
    assert labels(asked) == ["Forget me", "Keep my data"]
    kept = await ann.click(shown(asked), label="Keep my data")
    assert world.text(kept) == "Nothing was erased."
    assert "Ashfoot" in str(await stored.rows(db))

    asked = await ann.slash(world.channel, "forget-me")
    forgotten = await ann.click(shown(asked), label="Forget me")

    assert "I have forgotten you" in world.text(forgotten)
    everything = str(await stored.rows(db))
    assert "Ashfoot" not in everything
    assert str(ann.user.id) not in everything


async def test_someone_who_became_a_gm_after_asking_is_refused(world, db, ann):
    asked = await ann.slash(world.channel, "forget-me")
    await world.admin.slash(world.channel, "survival-admin create", name="The Forest", gm=ann)

    refused = await ann.click(shown(asked), label="Forget me")

    assert "The Forest" in world.text(refused)
    assert "The Forest" in world.text(await ann.slash(world.channel, "forget-me"))
    assert "Ashfoot" in str(await stored.rows(db))


@pytest.mark.parametrize("has_substitute", [False, True])
async def test_send_again_posts_nothing_of_someone_who_was_forgotten_meanwhile(world, has_substitute):
    table = await (await Table.create(world)).start_with(annika="Wren", bob="Boris", cat="Cleo")
    await table.roll("I bury the treasure", ["annika"])
    if has_substitute:
        await table.publish()
        await take_over(table, "annika", "dan")
        await table.roll("I dig it up", ["dan"])
    await table.command("kill", character="Wren")
    world.env.inject_error("POST", f"/channels/{table.channel.id}/messages", status=403, code=50013, times=4)
    await table.publish()
    last_posted = table.channel.last_message.id

    await table.annika.click(shown(await table.annika.slash(table.channel, "forget-me")), label="Forget me")
    await press(table.gm, next(dm for dm in world.dms(table.gm) if labels(dm) == ["Send again"]), "Send again")

    sent = "\n".join(world.text(post) for post in table.channel.history() if post.id > last_posted)
    assert any("Act" in labels(post) for post in table.channel.history() if post.id > last_posted)
    assert [word for word in ("annika", "Wren", "treasure", "courier") if word in sent] == []
    assert ("I dig it up" in sent) == has_substitute
