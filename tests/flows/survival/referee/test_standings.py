import io
import re

from PIL import Image

from bot.survival.storage.tables import Standing
from tests.flows.survival.referee.staging import loaded, play_turn, stage
from tests.flows.survival.table import press
from tests.flows.world import labels, shown

ODD_NAME = r"**$\frac{$** @everyone"


async def test_a_game_moves_ratings_which_its_last_dm_the_stats_and_the_leaderboard_show(four, world):
    await stage(four, bob={"wounds": 3})
    with loaded(usually=12):
        await play_turn(four, ann="strike Boris")
    assert "not finished a game" in await four.say(four.bob, "survival stats")
    assert "Nobody here has a rating" in await four.say(four.bob, "survival leaderboard")
    for player in ("cat", "dan"):
        await four.host("remove", player=four.players[player])
    await play_turn(four, without=["cat", "dan"])

    assert "Your rating goes from 1,000 to **" in world.text(four.last_dm(four.bob))
    told = re.search(r"from 1,000 to \*\*([\d,]+)\*\* \((\+\d+)\)", world.text(four.last_dm(four.ann)))
    stats = world.text(await four.bob.slash(world.channel, "survival stats", player=four.ann))
    assert "**ann**\nGames: **1**\nWins: **1**\nKills: **1**\nBest placing: **1**" in stats
    assert f"Rating: **{told[1]}**, after 1 rated game\nLast rated game: **{told[2]}**, from 1,000" in stats
    assert "place **1** of 4" in stats

    async with world.runtime.transaction() as tx:
        for user_id in range(1, 10):
            name = ODD_NAME if user_id == 1 else "ราชา"
            tx.add(Standing(guild_id=world.guild.id, user_id=user_id, name=name, mu=0, sigma=1, rating=2000 - user_id))
    opened = shown(await four.bob.slash(world.channel, "survival leaderboard"))
    assert re.search(r"(?s)\*\*13\.\*\* 👉 \*\*bob\*\* · .* · won 0 of 1 game.*Page 2 of 2", world.text(opened))
    first = shown(await press(four.cat, opened, "Previous"))
    assert r"🥇 **1.** \*\*$\\frac{$\*\* @" in world.text(first)
    assert (first.flags.ephemeral, labels(first), labels(opened)) == (True, ["Next page"], ["Previous"])
    assert f"1. {ODD_NAME} 1,999" in first.attachments[0].description
    assert Image.open(io.BytesIO(world.files(first)["leaderboard.png"])).width == 720


async def test_a_stranger_a_bot_and_a_dm_each_get_a_clear_answer(world):
    ann, robot = world.member("ann"), world.guild.add_member(world.env.create_user("robot", bot=True))

    async def answer(command, **options):
        reply = shown(await world.admin.slash(world.channel, command, **options))
        assert reply.flags.ephemeral
        return reply.content

    assert (await answer("survival stats")).startswith("You have not finished a game")
    assert "ann has not finished a game" in await answer("survival stats", player=ann)
    assert "no standings" in await answer("survival stats", player=robot)
    for command in ("survival stats", "survival leaderboard"):
        assert "Use this in the server" in world.text(await ann.user.slash(command))
