"""Every Survival screen, form and notice, with 25 players and every text at its longest and hardest to escape."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from bot.deadlines import Timekeeper
from bot.survival import actions, asides, desk, dms, drafts, hosting, posted, queries, rules
from bot.survival import clock as turn_clock
from bot.survival import lobby as lobbies
from bot.survival.caller import Person
from bot.survival.sheet import LIMITS
from bot.survival.views.gm import Place, Screen
from bot.tables import Letter
from cogs.feature import Routes
from cogs.survival import FEATURE
from cogs.survival.desk import controls, lines, results, screens, tools
from cogs.survival.desk.rulings import part_form
from cogs.survival.desk.screens.preview import preview
from cogs.survival.render import public
from cogs.survival.render.me import me
from cogs.survival.render.rulebook import rulebook
from cogs.survival.render.transcript import transcript
from cogs.ui.page import CONTENT
from tests.limits import assert_form_fits, assert_page_fits
from tests.services.survival.forest import ADMIN, ANN, GUILD, Forest

RENDERERS = Routes.merged(FEATURE.routes).notices
PLAYERS = range(ANN, ANN + rules.MOST_PLAYERS)
STATS = "Strength: -6\nFinesse: -6\nIntellect: -6\nCharisma: -6\nLunacy: 13"


@pytest.fixture(params=["*", "*\n"], ids=["one line", "many lines"])
def longest(request):
    return lambda length: (request.param * length)[: length - 1] + "*"


async def render(runtime, notice):
    return await RENDERERS[notice.kind][1](runtime, notice)


async def check_desk(game):
    view = await game.desk()
    ends = view.characters[0].id, view.characters[-1].id
    places = [Place(screen, character) for screen in Screen if screen is not Screen.PREVIEW for character in ends]
    for place in places:
        at = await game.desk(place)
        for page in (0, 1, 999):
            assert_page_fits(screens.draw(replace(at, place=replace(at.place, page=page)), "*" * 5000))
    assert_page_fits(public.board(await queries.board(game.runtime, game.gm)))
    assert len(lines.names(view.characters)) < CONTENT - 200
    assert_form_fits(tools.whisper_form(controls.Whisper(1, 1, ends[0]), view))
    for page in (0, 1, 999):
        assert_page_fits(me(await game.me(ANN), page))


async def test_everything_fits(runtime, clock, longest):
    name = "*" * 60
    game = await Forest.create(runtime, name, guild_name="*" * 100, turn_hours=720)
    await game.dm(ANN, "hello")
    for player in PLAYERS:
        await lobbies.join(runtime, game.by(player, name="*" * 32))
        form = {field: longest(limit) for field, limit in LIMITS.items()} | {"name": name, "age": "*" * 40}
        receipt = await lobbies.submit_form(runtime, game.by(player), form | {"stats": STATS})
    for page in await render(runtime, receipt):
        assert_page_fits(page)
    ids = [character.id for character in (await game.desk()).characters]
    await lobbies.send_back(runtime, game.gm, ids[0], longest(rules.REASON))
    await game.dm(ANN, f"Name: {name}\nAge: 1\nDescription: {'x' * 2000}\nGift: {'x' * 300}\n{STATS}")
    await lobbies.submit_form(runtime, game.by(ANN), form | {"stats": STATS})
    for character in ids:
        await asides.note(runtime, game.gm, character, longest(rules.NOTE))
    await posted.notice(runtime, posted.Post(GUILD, ANN, "*" * 32, "https://a", longest(4000), ()), reported=True)
    await check_desk(game)

    await game.start()
    await hosting.transfer(runtime, game.by(ADMIN), Person(ADMIN, "*" * 32))
    await asides.announce(runtime, game.gm, longest(rules.NARRATION))
    await asides.whisper(runtime, game.gm, ids, longest(rules.NARRATION))
    await asides.adjust_lunacy(runtime, game.gm, ids[0], 80, longest(rules.REASON))
    for _ in range(2):
        await actions.ask(runtime, game.by(ANN), await game.dm(ANN, longest(rules.ACTION)))
    await asides.answer(runtime, game.gm, (await game.desk()).questions[0].id, longest(rules.NARRATION))
    await dms.ask_which_game(runtime, game.by(ANN), longest(rules.ACTION))
    clock.advance(hours=700)
    await Timekeeper(runtime, [turn_clock.TURN_DEADLINE]).fire_due()
    await check_desk(game)

    for turn in (1, 2):
        for player, character in zip(PLAYERS, ids, strict=True):
            await game.dm(player, "Action: " + longest(rules.ACTION))
            for part in (1, 2, 3, 4):
                ruled = await game.rule(character, ("intellect", "charisma"), -20, part, name)
        assert_form_fits(part_form(controls.TypePart(1, 1, ids[0], 4), ruled))
        await check_desk(game)
        await game.roll()
        await drafts.set_scene(runtime, game.gm, longest(rules.NARRATION))
        for character in ids:
            await drafts.narrate(runtime, game.gm, character, longest(rules.NARRATION))
            if turn == 2 and character != ids[0]:
                await drafts.kill(runtime, game.gm, character, ids[0], longest(rules.REASON))
        await check_desk(game)
        rehearsed = await desk.preview(runtime, game.gm)
        last = rehearsed.desk.characters[-1]
        assert_form_fits(results.narration_form(controls.Narrate(1, 1, last.id), last))
        assert_form_fits(results.death_form(controls.Kill(1, 1, last.id), rehearsed.desk, last))
        for reader in (0, last.id):
            messages = [page for notice in rehearsed.notices[reader] for page in await render(runtime, notice)]
            for page in (0, 1, 2, 3, 999):
                at = replace(rehearsed.desk, place=Place(Screen.PREVIEW, reader, page))
                assert_page_fits(preview(replace(rehearsed, desk=at), messages, "*" * 5000))
        await game.publish()
    await check_desk(game)

    await lobbies.join(runtime, (await Forest.create(runtime)).by(ANN))
    async with runtime.reading() as tx:
        letters = (await tx.scalars(select(Letter))).all()
    assert {letter.kind for letter in letters} | {"survival.sheet_receipt"} == RENDERERS.keys()
    for letter in {(letter.kind, len(letter.payload)): letter for letter in letters}.values():
        for page in await render(runtime, RENDERERS[letter.kind][0].model_validate_json(letter.payload)):
            assert_page_fits(page)
    assert_page_fits(rulebook())


async def test_a_transcript_too_big_for_one_file_is_split(game, runtime, monkeypatch):
    monkeypatch.setattr("cogs.survival.render.transcript.FILE_BYTES", 400)
    await game.roll(ANN)
    pages = transcript(await desk.transcript(runtime, game.gm))
    assert len(pages) > 1
    assert all(len(page.uploads[0].data) <= 400 for page in pages)
    assert b"I look around" in b"".join(page.uploads[0].data for page in pages)
