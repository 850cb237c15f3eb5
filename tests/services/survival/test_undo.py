"""Undoing a slip in the lobby or by an admin, and which game a GM's command means."""

import pytest

from bot.errors import Refusal
from bot.survival.rules.progress import Phase, Status
from bot.survival.usecases import desk, messages
from bot.survival.usecases.history import own_story
from bot.survival.usecases.history import transcript as transcripts
from bot.survival.usecases.hosting import games, handover
from bot.survival.usecases.lobby import joining, posted
from bot.survival.usecases.lobby import judging as lobbies
from bot.survival.usecases.story import characters
from bot.survival.usecases.turns import drafts
from bot.survival.views.caller import Person, as_picked
from bot.survival.views.player import PlainLine
from bot.survival.views.public import Announcement
from cogs.survival.sentences import sentence
from tests.services.outbox import queued
from tests.services.survival.forest import ADMIN, ANN, BOB, CHANNEL, GM, GUILD, Forest, pass_hours


async def test_a_return_or_the_gms_void_is_undone_by_approving_but_a_real_post_stands(lobby, runtime):
    for name in ("Wren", "Boris", "Cleo"):
        await lobby.seat(name)
    await lobbies.send_back(runtime, lobby.gm, "Wren", "Oops")
    await lobbies.void(runtime, lobby.gm, "Boris")
    await lobbies.void(runtime, lobby.gm, "Cleo")
    stats = (await lobby.character("Cleo")).stats
    await posted.notice(runtime, posted.Post(GUILD, lobby.players[2], "cat", "https://a", "", [stats]))
    for name in ("Wren", "Boris"):
        await lobbies.approve(runtime, lobby.gm, name)
    with pytest.raises(Refusal, match="posted those stats"):
        await lobbies.approve(runtime, lobby.gm, "Cleo")
    assert [c.status for c in (await lobby.desk()).characters] == [Status.APPROVED, Status.APPROVED, Status.SEATED]


async def test_a_start_is_refused_after_any_change_to_the_lobby_but_not_after_a_note(lobby, runtime):
    for name in ("Wren", "Boris", "Cleo"):
        await lobby.seat(name)
        await lobbies.approve(runtime, lobby.gm, name)
    asked = (await lobby.desk()).revision
    await lobbies.send_back(runtime, lobby.gm, "Cleo", "No tanks")
    with pytest.raises(Refusal, match="lobby has changed"):
        await lobbies.start(runtime, lobby.gm, asked)
    asked = (await lobby.desk()).revision
    await characters.note(runtime, lobby.gm, "Wren", "Shifty")
    assert await lobbies.start(runtime, lobby.gm, asked) == ["user103"]


async def test_a_cancel_is_undone_with_its_drafts_and_the_time_that_was_left(runtime, clock):
    game = await (await Forest.create(runtime, turn_hours=48)).start("Wren", "Boris")
    await game.act(ANN)
    await drafts.set_scene(runtime, game.gm, "Rain")
    before = await game.desk()
    await games.cancel(runtime, game.by(ADMIN))
    clock.advance(hours=23)
    await games.reopen(runtime, game.by(ADMIN))
    after = await game.desk()
    assert (after.phase, after.scene, after.characters) == (Phase.ACTING, "Rain", before.characters)
    assert (after.deadline - before.deadline).total_seconds() == 23 * 3600
    with pytest.raises(Refusal, match="nothing to undo"):
        await games.reopen(runtime, game.by(ADMIN))


async def test_a_cancel_stands_once_the_channel_has_a_new_game_or_a_day_has_passed(game, runtime, clock):
    await drafts.set_scene(runtime, game.gm, "Rain")
    game_id = (await game.desk()).game.game_id
    await games.cancel(runtime, game.by(ADMIN))
    await Forest.create(runtime, "Another")
    with pytest.raises(Refusal, match="has a new game"):
        await games.reopen(runtime, game.by(ADMIN))
    clock.advance(hours=23)
    await pass_hours(runtime, clock, 1)
    with pytest.raises(Refusal, match="nothing to undo"):
        await games.reopen(runtime, game.by(ADMIN), "The Pines")
    assert (await desk.look(runtime, game.by(GM, game_id=game_id))).scene == ""


async def test_a_transfer_goes_through_after_three_days_and_the_former_gm_is_told(lobby, runtime, clock):
    await handover.transfer(runtime, lobby.by(ADMIN), Person(ADMIN, "admin"))
    await pass_hours(runtime, clock, 71)
    assert (await lobby.desk()).next_gm
    await pass_hours(runtime, clock, 1)
    assert (await games.board(runtime, lobby.gm)).gm_name == "admin"
    assert "admin is now the GM" in sentence((await queued(runtime, PlainLine, GM))[-1].text)


async def test_a_transfer_can_be_withdrawn(lobby, runtime):
    await handover.transfer(runtime, lobby.by(ADMIN), Person(ADMIN, "admin"))
    await handover.withdraw_transfer(runtime, lobby.by(ADMIN))
    with pytest.raises(Refusal, match="no longer open"):
        await handover.answer_transfer(runtime, lobby.gm, ADMIN, agree=True)


async def test_a_game_moves_to_another_channel_with_the_posts_that_never_arrived(game, runtime):
    await messages.announce(runtime, game.gm, "Night falls")
    await Forest.create(runtime, "Another", channel=8)
    with pytest.raises(Refusal, match="has a game already"):
        await games.move(runtime, game.by(ADMIN, channel_id=8), "The Pines")
    await games.move(runtime, game.by(ADMIN, channel_id=9), "the pines")
    assert (await queued(runtime, Announcement, CHANNEL), len(await queued(runtime, Announcement, 9))) == ([], 1)
    assert (await games.board(runtime, game.by(999, channel_id=9))).game.name == "The Pines"


async def test_a_finished_game_can_be_exported_by_name_and_nothing_can_be_said_in_it(game, runtime):
    game_id = (await game.desk()).game.game_id
    await games.cancel(runtime, game.by(ADMIN))
    by_dm = game.by(GM, guild_id=None, channel_id=77)
    for caller in (game.gm, by_dm, game.by(GM, game_id=game_id)):
        with pytest.raises(Refusal, match="That game is over"):
            await messages.announce(runtime, caller, "I am still here")

    await Forest.create(runtime, "Another", gm=Person(7, "next"))
    await joining.join(runtime, game.gm)
    for use in (messages.whisper(runtime, game.gm, ["Wren"], "Psst"), transcripts.transcript(runtime, game.gm)):
        with pytest.raises(Refusal, match="Only this game's GM"):
            await use
    named = await desk.with_game_named(runtime, game.gm, "the pines")
    assert (await transcripts.transcript(runtime, named)).desk.game.game_id == game_id
    with pytest.raises(Refusal, match="cannot tell which game"):
        await desk.with_game_named(runtime, game.gm, "Another")


async def test_a_character_is_found_however_the_gm_names_them(lobby, runtime):
    game = await lobby.start("Zoë O’Hara", "Twin", "Twin", "#1")
    zoe, first_twin, _, numbered = (await game.desk()).characters

    async def found(typed):
        return await characters.note(runtime, game.gm, typed, "x")

    for typed in ("zoe o'hara", f"<@{ANN}>", f"@user{ANN}", as_picked(zoe.id)):
        assert await found(typed) == "Zoë O’Hara"
    assert await found("#1") == numbered.name
    assert await found(first_twin.name) == f"Twin (user{BOB})"
    with pytest.raises(Refusal, match=rf"Pick Twin \(user{BOB}\) or Twin"):
        await found("twin")
    with pytest.raises(Refusal, match="Did you mean Zoë O’Hara"):
        await found("Zoe OHarra")


async def test_a_new_discord_name_is_noticed_and_a_thread_belongs_to_its_channels_game(lobby, runtime):
    await joining.join(runtime, lobby.by(ANN, channel_id=55, parent_id=CHANNEL))
    await own_story.me(runtime, lobby.by(ANN, name="Annie"))
    await own_story.me(runtime, lobby.by(ANN, name="her name in DMs", guild_id=None))
    assert [player.name for player in (await games.board(runtime, lobby.gm)).players] == ["Annie"]
