from tests.flows.world import shown

HOUR = 60 * 60


def pinged(channel):
    return [{user.name for user in message.mentions} for message in channel.history() if "📝 Posts" in message.content]


async def finish_without_posts(race, player, tribe, channel=None):
    card = await race.start(player, f"Kin of {player.name}", tribe, channel=channel)
    await race.roll(player, card, 5, 6)
    await race.stop(player, card)


async def test_remind_reaches_each_player_where_they_played_and_only_once_an_hour(world, race, ann):
    track = world.guild.create_text_channel("track")
    await finish_without_posts(race, ann, "River")
    await finish_without_posts(race, world.member("bob"), "River", track)
    await race.finish(world.member("cy"), "Cedar", "River", 5, 6)
    await finish_without_posts(race, world.member("dee"), "Ember")
    await race.admin("disqualify", kin="Kin of dee", reason="A horse")

    owed = await race.admin("owed")
    assert owed.ephemeral
    assert "**River**\n└ It needs 2 players to write their posts." in world.text(owed)
    assert (
        "**Kin of ann** (River) · ann · owes 1 post\n**Kin of bob** (River) · bob · owes 1 post\nRemind"
        in world.text(owed)
    )
    assert "reminding 2 players" in world.text(await race.press(world.admin, owed, "Remind"))
    assert "less than an hour ago" in world.text(await race.press(world.admin, owed, "Remind"))
    assert (pinged(world.channel), pinged(track)) == ([{"ann"}], [{"bob"}])

    await race.submit(ann, await race.type(ann, "post"), "Sorry!")
    await world.wait(HOUR)
    await race.press(world.admin, await race.admin("owed"), "Remind")
    assert (pinged(world.channel), pinged(track)) == ([{"ann"}], [{"bob"}, {"bob"}])


async def test_short_tribes_are_warned_before_the_close_with_only_those_who_can_mend_it(world, race):
    await race.open(tribes="River, Ember, Stone", closes_in="8 days")
    for name in ("ann", "bob", "cy"):
        await race.finish(world.member(name), name, "River", 5, 6)
    await finish_without_posts(race, world.member("dee"), "River")
    await finish_without_posts(race, world.member("eve"), "Ember")
    await world.wait(7 * 24 * HOUR + 60)
    [warning] = race.posts("Tribes that are short")
    assert "2 tribes have not yet qualified" in warning.content
    assert "**Ember**\n└ It needs 2 more players to finish and 1 player to write their posts." in world.text(warning)
    assert pinged(world.channel) == [{"eve"}]


async def test_a_result_does_not_wait_for_a_forgotten_players_posts(world, race, ann):
    for name in ("bob", "cy"):
        await race.finish(world.member(name), name, "Ember", 9, 9)
    await finish_without_posts(race, ann, "Ember")
    for name in ("dee", "eve", "fay"):
        await race.finish(world.member(name), name, "River", 2, 2)
    await race.close()
    assert "**provisional**" in world.text(race.posts("Results")[0])
    await ann.click(shown(await ann.slash(world.channel, "forget-me")), label="Forget me")
    assert "is no longer provisional.\n🏆 **River** wins" in world.channel.last_message.content
    assert "Nobody owes a post" in world.text(await race.admin("owed"))
