from sqlalchemy import func, select

from bot import worker
from bot.endurance.storage.tables import PortraitRow
from tests.flows.endurance.test_role_play import picture


async def test_a_portrait_that_is_a_spoiler_stays_covered(world, race, ann):
    card = await race.type(ann, "start", kin="Ash", tribe="River", portrait=("SPOILER_ash.jpg", picture()))
    await race.roll(ann, card, 5, 6)
    await race.close()
    (finish,) = [post for post in world.channel.history() if "Ash finishes" in world.text(post)]
    assert (list(world.files(finish)), finish.embeds[0].thumbnail.url) == (["score.png", "SPOILER_portrait.png"], None)


async def test_no_picture_is_read_for_someone_who_has_no_use_for_it(race, ann, monkeypatch):
    await race.close()
    monkeypatch.setattr(worker, "_run", None)
    assert "no run here" in await race.says(ann, "portrait", picture=("ash.jpg", picture()))
    assert "open" in await race.says(ann, "start", kin="Ash", tribe="River", portrait=("ash.jpg", picture()))


async def test_a_portrait_that_is_removed_leaves_the_finish(world, race, ann):
    card = await race.type(ann, "start", kin="Ash", tribe="River", portrait=("ash.jpg", picture()))
    await race.roll(ann, card, 5, 6)
    await race.stop(ann, card)
    assert "portrait.png" in world.files(*race.posts("Ash finishes"))
    await race.type(ann, "portrait")
    assert list(world.files(*race.posts("Ash finishes"))) == ["score.png"]


async def test_a_finish_keeps_its_portrait_through_replacements_until_it_is_removed(world, db, race, ann):
    card = await race.type(ann, "start", kin="Ash", tribe="River", portrait=("SPOILER_ash.jpg", picture()))
    await race.roll(ann, card, 5, 6)
    await race.stop(ann, card)
    for _ in range(2):
        await race.type(ann, "portrait", picture=("later.jpg", picture()))
    await race.post(ann, card)
    await world.rest_boards()

    (finish,) = race.posts("Ash finishes")
    assert "It owes no posts" in world.text(finish)
    assert list(world.files(finish)) == ["score.png", "SPOILER_portrait.png"]
    assert await portraits_stored(db) == 2

    await race.type(ann, "portrait")
    await world.rest_boards()
    assert list(world.files(*race.posts("Ash finishes"))) == ["score.png"]
    assert await portraits_stored(db) == 0


async def portraits_stored(db):
    async with db.reader.connect() as connection:
        return await connection.scalar(select(func.count(PortraitRow.id)))
