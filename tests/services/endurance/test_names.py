import pytest

from bot.endurance.rules import names
from bot.endurance.rules.race import Move
from bot.endurance.storage.tables import TribeRow
from bot.endurance.usecases import exporting, hosting, moves, queries, runs, suggestions
from bot.endurance.usecases.moves import MoveRequest
from bot.endurance.views.event import Options
from bot.endurance.views.notices import RoleDeleted
from bot.errors import Refusal
from tests.services.endurance.camp import ANN, BOB, HOST
from tests.services.outbox import queued

STORED_AND_TYPED = {"Heron's Rest": "Heron’s Rest", "❄️ Frost": "❄ Frost", "Crête": "crete", "𝓑𝓸𝓻𝓲𝓼": "boris"}


async def found(camp, typed):
    return (await queries.details_and_record(camp.runtime, camp.caller(), typed))[0].card


async def test_tribes_and_kin_are_found_however_they_are_typed(runtime, camp):
    await camp.reopen(tribes=",".join(STORED_AND_TYPED))
    await camp.reopen(tribes=",".join(STORED_AND_TYPED.values()))
    assert set(await camp.table()) == {"River", "Ember", *STORED_AND_TYPED}
    for stored, typed in STORED_AND_TYPED.items():
        card = await camp.set_off(ANN, kin=stored, tribe=typed)
        assert (card.tribe, await found(camp, typed)) == (stored, card)
        assert [each.value for each in await suggestions.tribes(runtime, camp.guild_id, typed[:-2])] == [stored]
        assert [each.value for each in await suggestions.kin(runtime, camp.guild_id, typed[:-2])] == [f"#{card.id}"]
    with pytest.raises(Refusal, match="Did you mean Ember"):
        await camp.start(BOB, tribe="Embre")
    with pytest.raises(Refusal, match="Did you mean Heron's Rest"):
        await found(camp, "Herons Rset")


async def test_of_stored_tribes_that_fold_alike_the_exact_one_wins(runtime, camp):
    async with runtime.transaction() as tx:
        tx.add_all(TribeRow(guild_id=camp.guild_id, name=name, name_key=names.key(name)) for name in ("Crete", "Crête"))
    assert [(await camp.start(who, tribe=typed)).tribe for who, typed in enumerate(["crête", "CRETE"], 1)] == [
        "Crête",
        "Crete",
    ]
    with pytest.raises(Refusal, match="Crete or Crête"):
        await camp.start(tribe="Créte")


async def test_a_kin_named_like_a_number_is_found_by_name_and_the_run_by_its_pick(runtime, camp):
    ash = await camp.start(ANN, "Ash")
    impostor = await camp.start(BOB, f"#{ash.id}")
    assert await found(camp, f"#{ash.id}") == await found(camp, f"<@{BOB}>") == impostor
    await camp.close()
    [pick] = await suggestions.kin(runtime, camp.guild_id, "ash")
    assert pick.label == f"#{ash.id} · Ash · Midwinter Run (closed) · River · someone"
    assert [(await found(camp, typed)).id for typed in (pick.label, pick.value)] == [ash.id, ash.id]


async def test_roles_make_tribes_and_a_deleted_role_opens_its_tribe_with_word_to_the_host(runtime, camp):
    async def start(who, tribe, role_names):
        return await runs.start(runtime, camp.caller(who), "Ash", tribe, player="P", roles=(), role_names=role_names)

    roles = {5: "Stone", 6: "Gale", 7: "river"}
    await camp.close()
    with pytest.raises(Refusal, match="not in this server"):
        await camp.open(tribes="<@&8>")
    await hosting.open_event(runtime, camp.caller(), "B", Options(), new_tribes="<@&5> <@&6>,<@&7>", role_names=roles)
    _, tribes = await queries.event_and_tribes(runtime, camp.guild_id)
    assert {tribe.name: tribe.role_id for tribe in tribes} == {"Ember": None, "Gale": 6, "River": None, "Stone": 5}
    for known in (roles, None):
        with pytest.raises(Refusal, match="Only those with its role can run for Stone"):
            await start(ANN, "<@&5>", known)
    assert [(await start(who, "Stone", {6: "Gale"})).tribe for who in (ANN, BOB)] == ["Stone", "Stone"]
    assert await queued(runtime, RoleDeleted) == [RoleDeleted(tribe="Stone", host_id=HOST)]


async def test_a_players_new_name_replaces_the_old_one(runtime, camp):
    async def players():
        return [run.player for run in (await exporting.gather(runtime, camp.guild_id, None)).runs]

    card = await camp.start(player="Old")
    await moves.play(runtime, [MoveRequest(camp.caller(ANN)._replace(name="New"), card.id, Move.ROLL)])
    assert await players() == ["New"]
    await camp.start(ANN, "Birch", player="Newer")
    assert await players() == ["Newer", "Newer"]
