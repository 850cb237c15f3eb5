"""What must still hold after a parting, a substitution, a revival, an amendment and the end."""

from tests.flows.survival.table import Table, press, sheet
from tests.services import stored


async def take_over(table, character, who):
    substitute = table.players[who] = table.world.member(who)
    await table.command("fix substitute", character=character, player=substitute)
    await press(substitute, table.last_dm(substitute), "Take over")
    return substitute


async def everything_in(db):
    return str([tuple(row) for rows in (await stored.rows(db)).values() for row in rows])


async def test_a_disguise_holds_when_its_wearer_leaves_a_meeting(lobby, world):
    table = await lobby.start_with(ann="Wren", bob="Boris", cat="Cleo", dan="Dara")
    await table.command("story meet", characters="Wren as a tall stranger, Boris, Cleo")
    await table.command("story meet", characters="Wren, Dara")
    for stayer in (table.bob, table.cat):
        assert "a tall stranger" in world.text(table.last_dm(stayer))
        assert "No longer in your meeting" in world.text(table.last_dm(stayer))
        assert "Wren" not in world.dm_text(stayer) + await table.say(stayer, "survival me")


async def test_a_substitute_does_not_get_the_dms_that_the_former_player_had_not_yet_sent_on(table, world, db):
    assert "Lock in" in await table.dm(table.ann, "I have had enough of this")
    assert "had enough" in await everything_in(db)
    dan = await take_over(table, "ann", "dan")
    assert "had enough" not in await everything_in(db) + world.dm_text(dan)


async def test_a_substitute_gets_the_result_that_was_drafted_but_not_yet_sent(table, world):
    await table.roll()
    await table.command("narrate", character="ann", text="A twig snaps")
    dan = await take_over(table, "ann", "dan")
    assert "A twig snaps" not in world.dm_text(dan)
    await table.publish()
    assert "A twig snaps" in world.dm_text(dan)
    assert "A twig snaps" not in world.dm_text(table.ann)


async def test_a_substitute_does_not_inherit_the_former_players_leaving(table):
    await press(table.ann, await table.ann.slash(table.channel, "survival leave"), "Confirm leave")
    dan = await take_over(table, "ann", "dan")
    await table.pass_turns(1)
    assert "has died" not in table.public_text
    assert "Locked in" in await table.say(dan, "survival act", action="I go on")


async def test_the_chronicle_is_posted_once(world):
    table = await (await Table.create(world, chronicle=True)).start_with(ann="Wren", bob="Boris")
    await table.roll()
    await table.command("kill", character="bob")
    await table.publish()
    first, second = [await table.gm.slash(table.channel, "gm story chronicle") for _ in range(2)]
    before = len(table.channel.history())
    await press(table.gm, first, "Post chronicle")
    posted = len(table.channel.history())
    assert posted > before
    await press(table.gm, second, "Post chronicle")
    assert len(table.channel.history()) == posted


async def test_a_revival_takes_the_lunacy_back_from_a_killer_who_has_since_died(lobby):
    table = await lobby.start_with(ann=sheet("Wren", lunacy=1), bob="Boris", cat="Cleo", dan="Dara")
    for victim, how in (("bob", {"killer": "ann"}), ("ann", {})):
        await table.command("roll", skip_late=True)
        await table.command("kill", character=victim, **how)
        await table.publish()
    for character in ("bob", "ann"):
        assert "alive again" in await table.command("fix revive", character=character, reason="A slip")
    assert "now has Lunacy 2" in await table.command("lunacy", character="ann", change=1, reason="To read it")


async def test_an_amendment_is_checked_against_the_lunacy_of_its_own_turn(lobby):
    table = await lobby.start_with(ann=sheet("Wren", lunacy=0), bob=sheet("Boris", lunacy=1), cat="Cleo")
    await table.roll()
    await table.command("kill", character="cat", killer="ann")
    await table.publish()
    await table.command("lunacy", character="bob", change=-1, reason="Calm returns")
    to_magic = {"stats": "magic", "difficulty": -1, "reason": "It was a spell"}
    await table.command("fix ruling", character="ann", **to_magic)
    await table.command("fix ruling", character="bob", **to_magic)
    assert "It was a spell" not in table.world.dm_text(table.ann)
    assert "It was a spell" in table.world.dm_text(table.bob)
