"""What waits in the outbox is worded only when it is sent, and what earlier releases worded is still shown."""

import gettext
import json
import re
from dataclasses import replace

import pytest
from sqlalchemy import select, update

from bot import erased, language
from bot.app import privacy
from bot.language import Text
from bot.storage.tables import QueuedNotice
from bot.survival.storage import store
from bot.survival.usecases.hosting import games
from bot.survival.usecases.inbox import dms
from bot.survival.usecases.lobby import joining
from bot.survival.usecases.seats import departures
from bot.survival.views.player import PlainLine
from cogs.framework import prose, text
from cogs.survival.board.pages import board
from tests.flows.survival.table import sheet
from tests.services.survival.forest import ANN, BOB, Forest, Sender
from tests.services.survival.mail import Mail

WHY = "That cannot be empty."


class Muted(Sender):
    async def why_muted(self, channel):
        return Text(WHY)


class SendsAFile(Sender):
    async def with_files(self, dm):
        return replace(dm, unreadable=Text(WHY))


class Capitals(gettext.NullTranslations):
    """A catalogue that has every message, in capitals."""

    def gettext(self, message):
        return re.sub(r"\{\w+\}|(\w)", lambda found: found[0].upper() if found[1] else found[0], message)

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


@pytest.fixture
def translate(monkeypatch):
    """Once this is called, whatever is worded is in capitals, and whatever was worded earlier is not."""
    return lambda: monkeypatch.setattr(language, "catalogue", lambda _language: Capitals())


@pytest.mark.parametrize(
    ("sent", "sender", "said"),
    [
        (sheet("Wren"), Muted(), WHY),
        ("", SendsAFile(), f"{WHY}\nI am waiting for your character sheet."),
        (sheet("Wren", gift="", lunacy=2), Sender(), "Gift is empty. Fill it in.\nThe stats are 3 points over budget"),
    ],
    ids=["muted", "unreadable", "faulty sheet"],
)
async def test_a_queued_refusal_is_worded_when_it_is_sent(runtime, lobby, translate, sent, sender, said):
    await joining.join(runtime, lobby.by(ANN))
    await dms.receive(runtime, dms.Dm(lobby.by(ANN).request_id, ANN, 1, runtime.clock(), sent), sender)
    assert said in (await Mail(runtime).last(ANN)).text
    translate()
    assert said.upper() in (await Mail(runtime).last(ANN)).text


@pytest.mark.parametrize(
    ("kind", "payload", "said"),
    [
        ("survival.word", {"text": "Use {braces}."}, "Use {braces}."),
        ("survival.word", {"text": {"what": "how_to_act", "reason": "Too {big}.\n"}}, "Too {big}.\nTo act, send"),
        ("survival.word", {"text": {"what": "returned", "reason": "No."}}, "The GM has returned your sheet: No."),
        ("survival.sheet_wanted", {"why": "Age is empty.\nGift is {empty}."}, "Age is empty.\nGift is {empty}."),
    ],
)
async def test_what_an_earlier_release_stored_in_english_is_still_shown(runtime, lobby, kind, payload, said):
    await joining.join(runtime, lobby.by(ANN))
    async with runtime.transaction() as tx:
        await tx.execute(update(QueuedNotice).filter_by(address=ANN).values(kind=kind, payload=json.dumps(payload)))
    assert said in (await Mail(runtime).last(ANN)).text


async def test_forgetting_erases_a_persons_words_from_inside_a_stored_message(runtime):
    game = await (await Forest.create(runtime)).start("AnnName", "BobName", "CatName")
    inner = Text("{name} is out of the game already.", name="AnnName")
    async with runtime.transaction() as tx:
        play = await store.load(tx, (await game.desk()).game.game_id)
        play.queue_dm_to_person(BOB, PlainLine(text=Text(WHY).then(inner)))
    await departures.leave(runtime, game.by(ANN))
    await privacy.forget(runtime, ANN)
    assert f"{WHY} {erased.WORDS} is out of the game already." in [dm.text for dm in await Mail(runtime).all(BOB)]


async def test_a_problem_with_a_refused_sheet_goes_with_its_forgotten_writer(runtime, lobby):
    async def outbox():
        async with runtime.reading() as tx:
            return "\n".join(await tx.scalars(select(QueuedNotice.payload)))

    await lobby.seat(sheet("Wren", finesse="AnnWords"))
    assert "AnnWords" in await outbox()
    await privacy.forget(runtime, ANN)
    assert "AnnWords" not in await outbox()


async def test_the_board_names_a_forgotten_player_in_the_readers_language(runtime, translate):
    game = await (await Forest.create(runtime)).start("Wren", "Heron", "Crow")
    await departures.leave(runtime, game.by(ANN))
    await privacy.forget(runtime, ANN)
    translate()
    view = await games.board(runtime, game.gm)
    assert view.players[0].name == "A forgotten player"
    assert "• A FORGOTTEN PLAYER\n• user102" in board(view).embeds[0].description


@pytest.mark.parametrize("stored", [erased.WORDS, erased.PLAYER, erased.GM, erased.CHARACTER])
def test_each_stand_in_is_translated_but_not_inside_someones_prose(translate, stored):
    translate()
    assert text.bold(f"{stored}, Wren") == f"**{stored.upper()}, Wren**"
    assert text.clip(stored, 80) == prose.line(stored) == stored.upper()
    assert prose.line(f"{stored} waves.") == f"{stored} waves."


def test_a_name_is_clipped_so_that_its_label_keeps_its_own_words():
    assert text.label(Text("Send {name} back", name="Wren Tully"), 15) == "Send Wren… back"
