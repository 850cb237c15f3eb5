"""The storm's dropped connections, one at a time, on each kind of answer."""

from tests.wire import play
from tests.wire.checks import outbox_empty
from tests.wire.standin import until

FIRST_RESPONSE, EDIT = "POST /interactions/*", "PATCH /webhooks/*"


async def test_an_answer_arrives_once_though_its_connection_drops(wire, guild, admin, bot, db):
    channel = guild.general
    await play.open_event(admin, channel)
    for drops in (["before", "before"], ["after"], ["after", "before"]):
        ann, kin = wire.member(guild, "ann"), "".join(drops)

        async def answer(interaction, *requests, drops=drops):
            faults = [wire.faults.plan(request, drop=drop) for request in requests for drop in drops]
            answered = await interaction
            await until(lambda: all(fault.spent for fault in faults))
            return answered

        started = await answer(ann.slash(channel, "endurance start", kin=kin, tribe=play.TRIBE), FIRST_RESPONSE)
        card = started.message
        assert "Roll distance" in card.buttons

        assert (await answer(ann.click(card, "Roll distance"), FIRST_RESPONSE)).message is card
        assert "Risk" in card.buttons

        risk = await answer(ann.click(card, "Risk"), FIRST_RESPONSE)
        assert f"{kin} takes a risk" in risk.message.text

        private = await answer(ann.slash(channel, "help"), FIRST_RESPONSE)
        assert private.message.only_for is ann

        deferred = await answer(admin.slash(channel, "endurance-admin export"), FIRST_RESPONSE, EDIT)
        assert kin.encode() in deferred.message.files["runs.csv"]
        assert deferred.message.only_for is admin

        await outbox_empty(db)
        assert play.posts(channel, f"{kin} takes a risk") == [risk.message]
    assert "cogs.framework.errors" not in bot.log
