"""A lobby that starts by itself, and computer players."""

import re

import pytest
from sqlalchemy import select, update

from bot.survival.rules import record
from bot.survival.storage import store
from bot.survival.storage.tables import Action, Character, Game
from bot.survival.usecases.referee import choosing, computers
from bot.survival.views.caller import Caller
from bot.survival.views.public import GameWentBack
from tests.flows.survival.referee.party import Party
from tests.flows.survival.referee.staging import turn_post
from tests.flows.survival.table import press, sheet
from tests.flows.world import labels
from tests.services.restores import restore


@pytest.fixture
def ann(world):
    return world.member("ann")


def has_started(party):
    return "the game has started" in party.public_text


def pinged(party):
    return [sorted(user.name for user in post.mentions) for post in party.channel.history() if post.mentions]


def verified(party):
    for each in party.records():
        record.verify(record.Record.model_validate(each))
    return len(party.records())


def turns_opened(party):
    return re.findall(r"turn (\d+) is open", party.public_text)


async def alone(world, ann, **options):
    party = await Party.play(world, ann, **options)
    await party.build(ann, "Wren")
    return await party.start(ann)


async def leave(world, member):
    await press(member, await member.slash(world.channel, "survival leave"), "Confirm leave")


@pytest.mark.long
async def test_one_person_and_five_computer_players_play_to_the_end(world, ann):
    party = await alone(world, ann)
    await world.rest_boards()
    assert world.text(party.board).count("· *computer*") == 5
    assert "Moves in: **5 of 6**" in world.text(await ann.slash(world.channel, "survival status"))
    await world.restart()
    await party.play_to_the_end()

    assert verified(party) == 6
    assert len(re.findall(r"`\d\.` .*, played by 🤖", world.text(party.ending))) == 5
    assert pinged(party) == []


@pytest.mark.long
async def test_eight_people_with_a_start_time_play_to_the_end(world, ann):
    party = await Party.play(world, ann, starts="10m", max_players=8)
    for number in range(8):
        await party.build(f"p{number}", "")
    await world.wait(300)
    await world.restart(down_for=200)
    assert not has_started(party)  # a full lobby keeps the time that people were given
    await world.wait(101)
    assert pinged(party) == [sorted(party.players)]
    await party.play_to_the_end()
    assert verified(party) == 8
    assert "🤖" not in party.public_text


async def test_a_start_time_that_the_bot_was_down_for_is_kept_when_it_is_back(world, ann):
    party = await Party.play(world, ann, starts="10m")
    assert "It starts <t:" in world.text(await party.build(ann, "Wren"))
    await world.restart(down_for=900)
    await world.wait(1)
    assert "There are 6 of you" in party.public_text
    assert pinged(party) == [["ann"]]


async def test_a_restored_lobby_whose_start_time_has_passed_waits_for_its_host_and_pings_nobody(world, ann):
    party = await Party.play(world, ann, starts="10m")
    await party.build(ann, "Wren")
    async with world.gateway_away():
        await world.wait(900)
        await restore(world.runtime, GameWentBack)
    await world.rest_boards()
    assert not has_started(party)
    assert "Otherwise it closes" in world.text(party.board)


@pytest.mark.parametrize(("people", "options"), [([], {}), (["bob"], {"computer_players": 0})])
async def test_with_too_few_at_its_start_time_a_lobby_closes_and_says_so(world, ann, people, options):
    party = await Party.play(world, ann, starts="10m", **options)
    for name in people:
        await party.build(name, "Boris")
    await world.wait(601)
    assert "Too few had a character" in world.text(party.ending)
    assert "Too few had a character" in world.dm_text(ann)

    await party.host("reopen")
    await world.wait(600)
    assert "or when all 25 seats are taken" in world.text(party.board)


async def test_a_full_lobby_starts_shortly_unless_someone_leaves(world, ann):
    party = await Party.play(world, ann, max_players=3, computer_players=1)
    await party.build(ann, "Wren")
    await party.build("bob", "Boris")
    assert "All 3 seats are taken" in world.text(await press(world.member("cat"), party.board, "Join"))
    await world.wait(20)
    assert "It starts <t:" in world.text(party.board)
    await leave(world, party.bob)
    await press(party.bob, party.board, "Join")
    await world.wait(60)
    assert not has_started(party)
    assert not party.is_over

    await party.bob.send_dm(sheet("Boris"))
    await world.wait(29)
    assert not has_started(party)
    await world.wait(2)
    assert "There are 3 of you" in party.public_text
    assert pinged(party) == [["ann", "bob"]]


async def test_a_members_hour_does_not_run_out_in_the_countdown(world, ann):
    party = await Party.play(world, ann, max_players=2, computer_players=1)
    await world.wait(3590)
    await party.build(ann, "Wren")
    await world.wait(15)
    await world.wait(16)
    assert has_started(party)


async def test_an_admins_lobby_with_none_of_the_new_options_waits_for_start_and_pings_nobody(world):
    party = await Party.open(world, max_players=2)
    assert "Start" not in labels(await party.build(world.admin, "Wren"))  # alone, they could not
    await party.build("bob", "Boris")
    await world.wait(7200)
    assert not has_started(party)
    await party.start()
    assert "There are 2 of you" in party.public_text
    assert pinged(party) == []


async def test_only_the_host_starts_and_needs_someone_with_a_character(world, ann):
    party = await Party.play(world, ann)
    assert "Nobody has a character yet" in world.text(await press(ann, party.board, "Start"))
    assert "Start" not in labels(await party.build("bob", "Boris"))
    assert "for this game's host" in world.text(await press(party.bob, party.board, "Start"))
    assert labels(await press(ann, party.board, "Start")) == []
    assert pinged(party) == [["bob"]]


async def test_with_no_person_left_a_turn_follows_every_five_seconds(world, ann):
    party = await alone(world, ann)
    await world.wait(181)
    assert "The game waits for its players" in party.public_text
    await leave(world, ann)
    await world.wait(5)
    await world.wait(5)
    assert turns_opened(party) == ["1", "2", "3"]


async def test_a_game_with_no_person_left_neither_waits_for_one_nor_is_paused_by_a_restore(world, ann):
    party = await alone(world, ann, turn_length="1m")
    await leave(world, ann)
    await world.wait(5)
    async with world.gateway_away():
        await world.wait(900)
        await restore(world.runtime, GameWentBack)
    await world.wait(5)
    assert turns_opened(party) == ["1", "2", "3"]


async def test_a_computer_player_makes_the_same_move_whatever_the_people_chose(world, ann):
    party = await alone(world, ann)
    async with world.runtime.transaction() as tx:
        play = await store.load(tx, await tx.scalar(select(Game.id)))
        await computers.choose(play, play.game.forest, play.game.referee_key)
        unprompted = [play.declared(each) for each in play.characters if each.is_computer]
        await tx.rollback()
    assert len(list(filter(None, unprompted))) == 5

    await party.choose(ann, "strike")
    async with world.runtime.reading() as tx:
        theirs = select(Action.text).join(Character).where(Character.is_computer, Action.turn == 1)
        assert list(await tx.scalars(theirs.order_by(Character.id))) == unprompted


async def test_no_result_or_turns_post_says_which_characters_are_computer_players(world, ann):
    party = await alone(world, ann)
    for _ in range(3):  # nobody can die while all are groggy
        await party.choose(ann, "search")
    private = world.dm_text(ann) + await party.say(ann, "survival me")
    turns = [world.text(post) for post in party.channel.history() if "is open" in post.content]
    assert len(turns) == 4
    assert "🤖" not in private + "".join(turns)


@pytest.mark.parametrize("reads_messages", [True])
async def test_a_sheet_that_is_voided_in_the_countdown_costs_nobody_their_seat(world, ann):
    party = await Party.play(world, ann, max_players=2, computer_players=1)
    await press(ann, party.board, "Join")
    await ann.send_dm(sheet())
    await ann.send(world.channel, sheet())
    await world.wait(60)
    assert "Your sheet is void" in world.dm_text(ann)
    assert not has_started(party)
    assert not party.is_over


async def test_a_dead_computer_player_brings_no_vote(world, ann):
    party = await alone(world, ann)
    (rival,) = (await choosing.look(world.runtime, Caller(ann.id))).outlook.names.values()
    assert "🤖" in await party.host("remove", character=rival)
    await party.choose(ann, "search")
    assert "is out of the game" in world.text(turn_post(party))
    async with world.runtime.transaction() as tx:  # as if they had been killed
        await tx.execute(update(Character).values(leaving=False))
    await party.choose(ann, "search")
    assert labels(turn_post(party)) == ["Act", "My character"]
