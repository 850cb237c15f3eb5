import pytest

from bot.errors import NotSaved
from bot.survival.usecases.inbox import inboxes
from cogs.survival.inbox import reader
from cogs.survival.inbox.reader import DmReader
from tests.flows.survival.referee.party import Party
from tests.flows.survival.table import Table, press, sheet
from tests.flows.world import labels


async def upload(table, member, name, data, text=""):
    files = table.world.env.backend.store_attachments(member.user.dm_channel.id, [(name, data)])
    return await table.dm(member, text, attachments=files)


def deafen(world):
    """Until the next restart, DMs reach Discord but not the bot, as when it is down."""
    inbox = world.env.bot.get_cog(DmReader.__cog_name__)
    for name, listener in inbox.get_listeners():
        world.env.bot.remove_listener(listener, name)


async def second_game(table):
    world = table.world
    guild = world.env.create_guild("Elsewhere")
    channel, admin = guild.create_text_channel("games"), world.member("boss", guild=guild, admin=True)
    await world.env.settle()
    return await Table.create(world, "The Marsh", channel=channel, admin=admin, gm=admin), guild


async def test_a_sheet_is_answered_with_what_was_understood(lobby):
    ann = await lobby.seat("ann")
    answer = await lobby.dm(
        ann, "hi!\n**Name:** Wren Tully Age: 31\nLooks: quiet\nGift = a bow\nStr –2, Fin +3, Int 0, Cha -4, Lun 1"
    )
    for expected in ("Wren Tully", "Strength **−2** · gives back 2", "Finesse **+3** · costs 9", "Points left: 1"):
        assert expected in answer
    assert "A sheet is in" in lobby.desk_by_dm().text


async def test_a_faulty_sheet_is_refused_with_every_problem_and_the_old_one_stands(lobby):
    ann = await lobby.seat("ann", sheet("Wren"))
    answer = await lobby.dm(ann, sheet("Other", gift="", finesse="high"))
    assert "Gift" in answer
    assert "Finesse" in answer
    assert "3 points" in await lobby.dm(ann, sheet("Other", lunacy=2))
    assert "Wren" in await lobby.say(ann, "survival me")


async def test_a_new_sheet_needs_approving_again(lobby):
    ann = await lobby.seat("ann", sheet("Wren"))
    await lobby.command("approve", character="wren")
    await ann.send_dm(sheet("Heron"))
    assert "has been replaced" in lobby.desk_by_dm().text
    assert "waiting for the GM" in await lobby.say(ann, "survival me")


async def test_a_sheet_sent_before_joining_waits_for_join(lobby, world):
    ann = world.member("ann")
    assert "Press **Join**" in await lobby.dm(ann, sheet("Wren"))
    await world.restart()
    assert "**Wren**, has gone to the GM" in world.text(await press(ann, lobby.board, "Join"))
    assert "is approved" in await lobby.command("approve", character="Wren")


async def test_a_sheet_cannot_change_a_character_after_the_start(table):
    await table.ann.send_dm(sheet("Heron"))
    me = await table.say(table.ann, "survival me")
    assert "Heron" not in me
    assert "You have yet to act" in me


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
async def test_a_text_file_is_read_however_it_was_saved(lobby, encoding):
    data = sheet("Zoë Brontë", strength="–2").replace("\n", "\r\n").encode(encoding)
    answer = await upload(lobby, await lobby.seat("ann"), "message.txt", data)
    assert "Zoë Brontë" in answer
    assert "Strength **−2**" in answer


async def test_other_files_are_refused_by_name_unless_they_only_accompany_a_sheet(lobby):
    ann = await lobby.seat("ann")
    assert ".txt" in await upload(lobby, ann, "sheet.docx", b"PK\x03\x04")
    assert "64 KB" in await upload(lobby, ann, "sheet.txt", b"x" * 70_000)
    assert "Points left" in await upload(lobby, ann, "portrait.png", b"\x89PNG", sheet())
    files = [("portrait.png", b"\x89PNG"), ("sheet.txt", sheet().encode()), ("notes.txt", b" " * 65_500)]
    for ordered in (files, files[1::-1]):
        stored = lobby.world.env.backend.store_attachments(ann.user.dm_channel.id, ordered)
        answer = await lobby.dm(ann, "", attachments=stored)
        assert "Points left" in answer
        assert all((name in answer) == (name != "sheet.txt") for name, _ in ordered)


async def test_a_stray_thanks_does_not_spend_the_turn(table, world):
    assert "Is this your action?" in await table.dm(table.ann, "thanks!")
    thanks = table.last_dm(table.ann)
    assert labels(thanks) == ["Lock in", "Ask the GM"]
    await table.ann.send_dm("I use my strength and finesse to climb")
    assert "Locked in" in world.text(await press(table.ann, table.last_dm(table.ann), "Lock in"))
    assert "only the first action counts" in world.text(await press(table.ann, thanks, "Lock in"))
    await table.ann.send_dm("how high is it?")
    assert labels(table.last_dm(table.ann)) == ["Ask the GM"]


async def test_lock_in_from_an_earlier_turn_spends_nothing(table, world):
    await table.ann.send_dm("I hide")
    echo = table.last_dm(table.ann)
    await table.pass_turns(1)
    assert "meant for turn 1" in world.text(await press(table.ann, echo, "Lock in"))
    assert "You have yet to act" in await table.say(table.ann, "survival me")


async def test_editing_a_dm_changes_nothing(table, world):
    message = await table.ann.send_dm("Action: I climb")
    await table.ann.user.edit(message, "Action: I dig")
    assert "Editing a DM changes nothing" in world.text(table.last_dm(table.ann))
    assert "> I climb" in await table.say(table.ann, "survival me")


async def test_anything_else_gets_a_pointer(lobby, world):
    ann = world.member("ann")
    answer = await lobby.dm(ann, "hello?")
    assert "passed that to nobody" in answer
    assert "press Join" in answer
    await lobby.seat(ann)
    assert "waiting for your character sheet" in await lobby.dm(ann, "Action: I wake")
    await ann.send_dm(sheet())
    assert "Your sheet is in" in await lobby.dm(ann, "Is a crossbow allowed?")
    assert labels(lobby.last_dm(ann)) == ["Ask the GM"]
    await press(ann, lobby.last_dm(ann), "Ask the GM")
    assert "Is a crossbow allowed?" in world.text(lobby.last_dm(lobby.gm))


async def test_the_31st_dm_in_a_minute_is_refused_once(table, world):
    await world.wait(60)
    for _ in range(30):
        assert "Is this your action?" in await table.dm(table.ann, "hmm")
    assert "30 DMs a minute" in await table.dm(table.ann, "Action: I climb")
    assert await table.dm(table.ann, "Action: I climb") == ""
    await world.wait(60)
    assert "Locked in" in await table.dm(table.ann, "Action: I climb")


async def test_someone_in_two_servers_games_is_asked_which(lobby, world):
    marsh, guild = await second_game(lobby)
    ann = await lobby.seat("ann")
    await marsh.seat(world.member(ann, guild=guild))
    for name, game in (("Wren", "The Pines · The Camp"), ("Heron", "The Marsh · Elsewhere")):
        assert "Which is it for?" in await lobby.dm(ann, sheet(name))
        await press(ann, lobby.last_dm(ann), game)
    await marsh.seat(world.member("dan", guild=guild), sheet("Dara"))
    for table, characters in ((lobby, ["Wren"]), (marsh, ["Heron", "Dara"])):
        for character in characters:
            assert "is approved" in await table.command("approve", character=character)
    await lobby.start_with(bob="Boris")
    await marsh.command("start")

    assert "Which is this for?" in await lobby.dm(ann, "Action: I wade")
    await press(ann, lobby.last_dm(ann), "Lock in: The Marsh · Elsewhere")
    await press(ann, await ann.user.slash("survival act", action="I climb"), "Lock in: The Pines · The Camp")
    assert "> I wade" in await marsh.say(marsh.ann, "survival me")
    assert "> I climb" in await lobby.say(ann, "survival me")


async def test_dms_sent_while_the_bot_was_down_are_read_in_order_and_once(table, world):
    deafen(world)
    await table.ann.send_dm("Action: first")
    await table.ann.send_dm("Action: second")
    before = len(world.dms(table.ann))
    await world.restart()
    await world.restart()
    locked, refused = map(world.text, world.dms(table.ann)[before:])
    assert "Locked in for turn 1\n> first" in locked
    assert "only the first action counts" in refused


async def test_a_missed_dm_meant_for_an_earlier_turn_never_spends_a_later_one(table, world):
    deafen(world)
    await table.ann.send_dm("Action: I flee the fire")
    await table.pass_turns(1)
    await world.restart()
    assert "may be for another turn" in world.text(table.last_dm(table.ann))
    assert "You have yet to act" in await table.say(table.ann, "survival me")


async def test_an_action_that_is_shown_back_is_not_offered_to_a_meeting(table, world):
    await table.command("story meet", characters="Wren, Boris")
    deafen(world)
    await table.ann.send_dm("Action: I stab Boris")
    await table.pass_turns(1)
    await world.restart()
    assert labels(table.last_dm(table.ann)) == ["Lock in", "Ask the GM"]


async def test_a_missed_dm_that_was_edited_is_not_locked_in_unasked(table, world):
    deafen(world)
    await table.ann.user.edit(await table.ann.send_dm("Action: I climb"), "Action: I dig")
    await world.restart()
    assert "edited this before I could read it" in world.text(table.last_dm(table.ann))


async def test_catching_up_waits_out_discords_trouble(table, world):
    deafen(world)
    await table.ann.send_dm("Action: first")
    world.env.inject_error("GET", f"/channels/{table.ann.user.dm_channel.id}/messages", status=503, times=1)
    await world.restart()
    assert "only the first action counts" in await table.say(table.ann, "survival act", action="second")
    assert "> first" in await table.say(table.ann, "survival me")


@pytest.mark.parametrize(
    ("sent", "action"),
    [
        ("action:I run", "I run"),
        ("**Action**: I run", "I run"),
        ("**Action: I run**", "I run"),
        ("_ACTION:_ I run", "I run"),
        ("Action :\nI run", "I run"),
        ("Action:*runs*", "*runs*"),
    ],
)
async def test_the_label_is_taken_off_however_it_is_marked(table, sent, action):
    assert f"\n> {action}\n" in await table.dm(table.ann, sent)


async def test_a_picture_does_not_get_in_the_way_of_an_action_and_a_voice_message_is_no_sheet(table):
    assert "Lock in" in await upload(table, table.ann, "map.jpg", b"\xff\xd8", "I head for this hill")
    (voice,) = table.world.env.backend.store_attachments(table.ann.user.dm_channel.id, [("voice-message.ogg", b"OggS")])
    answer = await table.dm(table.ann, "", attachments=[voice | {"duration_secs": 2.5, "waveform": "AAAA"}])
    assert "cannot listen to voice messages" in answer
    assert "To act" in answer
    assert "sheet" not in answer


async def test_the_button_under_one_sheet_never_enters_another(lobby, world):
    marsh, guild = await second_game(lobby)
    ann = await lobby.seat("ann")
    await marsh.seat(world.member(ann, guild=guild))
    await ann.send_dm(sheet("Wren"))
    first = lobby.last_dm(ann)
    await ann.send_dm(sheet("Heron"))
    assert "a later one has taken its place" in world.text(await press(ann, first, "The Pines · The Camp"))
    assert "Heron" not in world.dm_text(lobby.gm)


async def test_nothing_overtakes_missed_dms_that_could_not_be_read(table, world, monkeypatch):
    async def unavailable(*_):
        raise NotSaved

    deafen(world)
    await table.ann.send_dm("Action: first")
    with monkeypatch.context() as outage:
        outage.setattr(inboxes, "bookmark", unavailable)
        await world.restart()
        assert "not saved" in await table.dm(table.ann, "Action: second")
    assert "only the first action counts" in await table.say(table.ann, "survival act", action="third")
    assert "> first" in await table.say(table.ann, "survival me")


async def test_a_ghosts_talk_that_was_sent_while_the_bot_was_down_is_read(world):
    table = await (await Table.create(world, ghosts=True)).start_with(ann="Wren", bob="Boris", cat="Cleo")
    await table.command("kill", character="cat")
    await table.pass_turns(1)
    await world.wait(31 * 86400)
    await press(table.cat, await table.cat.slash(table.channel, "survival watch"), "Confirm watching")
    deafen(world)
    await table.cat.send_dm("Say: Boo")
    await world.restart()
    assert "The ghosts of The Pines can read that" in world.text(table.last_dm(table.cat))


async def test_the_bookmark_never_passes_an_unread_dm_between_two_of_the_bots(table, world, monkeypatch):
    monkeypatch.setattr(reader, "HALF_A_PAGE", 1)
    bot, channel = world.env.bot, table.ann.user.dm_channel
    deafen(world)
    await table.ann.send_dm("Action: first")
    bot.add_listener(bot.cog(DmReader).on_message)

    await bot.get_partial_messageable(channel.id).send("A result")
    await world.env.settle()

    assert "Locked in for turn 1\n> first" in world.text(table.last_dm(table.ann))


async def test_a_start_reads_the_dms_of_the_dead_who_can_ask_a_gm(world):
    table = await (await Table.create(world)).start_with(ann="Wren", bob="Boris", cat="Cleo")
    await table.command("kill", character="cat")
    await table.pass_turns(1)
    deafen(world)
    await table.cat.send_dm("What killed me?")
    await world.restart()
    assert labels(table.last_dm(table.cat)) == ["Ask the GM"]


async def test_with_no_gm_a_start_leaves_the_dms_of_those_who_are_out_until_they_write_again(world):
    party = await Party.open(world)
    for player, name in {"ann": "Wren", "bob": "Boris", "cat": "Cleo", "dan": "Teo"}.items():
        await party.build(player, name)
    await party.start()
    living, ghost, out = party.ann, party.cat, party.dan
    for each in (ghost, out):
        await party.host("remove", player=each)
    await party.all_search(living, party.bob)
    await press(ghost, party.last_dm(ghost), "Join the ghosts")
    deafen(world)
    for each in (living, ghost, out):
        await each.send_dm("Say: Boo")
    before = {each.id: len(world.dms(each)) for each in (living, ghost, out)}

    await world.restart()

    assert [len(world.dms(each)) - before[each.id] for each in (living, ghost, out)] == [1, 1, 0]
    await party.dm(out, "Hello?")
    assert len(world.dms(out)) - before[out.id] == 2
