import pytest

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
