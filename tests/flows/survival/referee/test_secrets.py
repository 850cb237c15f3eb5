"""Markers are planted in a game with no GM, whose host plays, and then all that each person could see is searched."""

import re

import pytest

from bot import dice
from bot.app.retention import ServerList, purge_removed_servers
from bot.survival import themes
from bot.survival.storage.store import QUICK_TURN
from bot.survival.views.public import GameWentBack
from cogs.framework import text
from cogs.survival.referee import lines
from tests.flows.scenes import scene
from tests.flows.survival.referee.party import Party
from tests.flows.survival.referee.staging import loaded, turn_post
from tests.flows.survival.table import press, sheet
from tests.flows.survival.test_inbox import deafen
from tests.flows.survival.test_secrecy import GM_COMMANDS, SHEET, everything_seen_by, marker, markers_in
from tests.flows.world import controls, labels, shown
from tests.services import stored
from tests.services.restores import restore


async def marked(lobby, world):
    """Four characters, who wake in two pairs."""
    for member in (world.admin, *map(world.member, ("ann", "bob", "cat"))):
        await lobby.seat(member, sheet(**{field: marker(field, member.name) for field in SHEET}))
    return await lobby.start()


ROLES = ("killer", "victim", "trapper", "absent", "ambusher", "hider")


@scene
async def hunt(world):
    """Turn 5 for six, who woke in pairs. They are known by their `ROLES`, and each move had words that name its turn.

    The killer has just killed the victim. The trapper's trap is set, beside the absent player, who never chose.
    The hider went to the killer's place on turn 1, came back, was ambushed on turn 3, and hid at once.
    """
    party = await Party.open(world)
    for player in ("ann", "bob", "cat", "dan", "eve", "fay"):
        await party.seat(f"Person{player}", sheet(**{field: marker(field, player) for field in SHEET}))
    await party.start()
    party.players = dict(zip(ROLES, (member for pair in await party.pairs() for member in pair), strict=True))
    party.places = {role: (await party.situation(member)).body.place for role, member in party.players.items()}
    moves = {
        "one": {"trapper": ["trap"], "hider": ["go", party.places["killer"]]},
        "two": {"ambusher": ["hide"], "hider": ["go", party.places["hider"]]},
        "three": {"ambusher": ["strike"], "hider": ["hide"]},
        "four": {},
    }
    with loaded({f"Hide: {words(party, 'hider', 'three')}": 4}, usually=12):
        for turn, special in moves.items():
            for role in (role for role in ROLES if role != "absent"):
                move, *target = special.get(role, ["strike" if role == "killer" else "search"])
                said = {"words": words(party, role, turn)} | ({"target": target[0]} if target else {})
                said |= {"target": marker("name", tag(party.victim))} if role == "killer" else {}
                assert "Locked in" in await party.choose(party.players[role], move, **said)
            if turn in ("one", "two"):
                await world.wait(181)
    assert "You have died" in world.dm_text(party.victim)
    await world.rest_boards()
    return party


def tag(member):
    """What a player's markers end in."""
    return member.name.removeprefix("Person")


def words(party, role, turn):
    return marker(turn, tag(party.players[role]))


def found_in(party, shown_text):
    """The markers in a text, each as its field or turn and the role of its writer."""
    roles = {tag(member): role for role, member in party.players.items()}
    return {(field, roles[player]) for field, player in markers_in(shown_text)}


def tells(shown_text, *kinds):
    """Whether a text, in Markdown or plain, has any line of these lists of the theme's."""
    every = [line for kind, each in themes.in_use().lines.items() if kind.startswith(kinds) for line in each]
    assert every
    patterns = (r"[^\n.]+".join(map(re.escape, filter(None, re.split(r"\{.*?\}", line)))) for line in every)
    return any(re.search(pattern, shown_text.replace("\\", "")) for pattern in patterns)


def turn_posts(party):
    posts = (post for post in party.channel.history() if re.search(r"turn \d+ (is open|of \d+ ends)", post.content))
    return [party.world.text(post) for post in posts]


async def every_page(party, member, command):
    page = await member.slash(party.channel, command)
    pages = [party.world.text(page)]
    while "Next page" in labels(page):
        page = await press(member, page, "Next page")
        pages.append(party.world.text(page))
    return "\n".join(pages)


async def leave(party, *members):
    for member in members:
        await press(member, await member.slash(party.channel, "survival leave"), "Confirm leave")


async def kill_the_absent(party):
    """Play two turns in which the trapper does it, with words. The killer comes to watch, and spots the trap."""
    absent = marker("name", tag(party.absent))
    with loaded(usually=12):
        await party.choose(party.killer, "go", target=party.places["trapper"])
        for turn, searching in (("five", []), ("six", [party.killer])):
            await party.all_search(party.ambusher, party.hider, *searching)
            await party.choose(party.trapper, "strike", target=absent, words=words(party, "trapper", turn))


async def test_a_player_learns_only_the_names_of_those_in_sight_and_the_host_no_more(lobby, world):
    party, onlooker = await marked(lobby, world), world.member("dan")
    places = {name: (await party.situation(member)).body.place for name, member in party.players.items()}
    for command, options in GM_COMMANDS.items():
        assert "no GM" in await party.say(world.admin, f"gm {command}", **options)
    assert "no GM" in await party.host("transfer", gm=onlooker)
    assert await world.admin.autocomplete(party.channel, "gm kill", "character", "") == []
    for name, member in party.players.items():
        offered = await member.autocomplete(party.channel, "survival choose", "target", "")
        company = {("name", other) for other in places if other != name and places[other] == places[name]}
        assert markers_in(str(offered)) == company
        assert "Locked in" in await party.choose(member, "search", words=marker("words", name))
    await world.rest_boards()

    assert markers_in(everything_seen_by(world, party, onlooker)) == set()
    for name, member in party.players.items():
        await party.say(member, "survival me")
        company = {(field, other) for other in places if places[other] == places[name] for field in ("name", "words")}
        own = {(field, name) for field in (*SHEET, "words")}
        assert markers_in(everything_seen_by(world, party, member)) == own | company
        assert not [dm.content for dm in world.dms(member) if markers_in(dm.content)]
        assert "difficulty" not in world.dm_text(member)

    await party.say(world.member("mod", admin=True), "survival-admin remove", player=party.cat)
    await party.all_search(world.admin, party.ann, party.bob)
    assert markers_in(everything_seen_by(world, party, onlooker)) == {(field, "cat") for field in (*SHEET, "words")}


async def test_forgetting_the_host_leaves_nothing_of_them_and_the_game_goes_on(lobby, world, db, runtime, clock):
    party, host = await marked(lobby, world), world.admin
    await party.choose(host, "search", words=marker("words", "admin"))
    await press(host, await host.slash(party.channel, "survival leave"), "Confirm leave")
    await press(host, await host.slash(party.channel, "forget-me"), "Forget me")
    await party.all_search(party.ann, party.bob, party.cat)

    everything = str(await stored.rows(db))
    assert "admin" not in {player for _, player in markers_in(everything + party.public_text)}
    assert str(host.id) not in everything
    assert "result for turn 1" in world.dm_text(party.ann)

    await purge_removed_servers(runtime, ServerList(set()))
    clock.advance(days=30)
    await purge_removed_servers(runtime, ServerList(set()))
    left = {table for table, rows in (await stored.rows(db)).items() if rows and "survival" in table}
    assert left == {"survival_inboxes"}


async def test_a_restore_renews_the_game_key_and_the_end_shows_both(duel, world):
    before = await duel.situation(duel.ann)
    notice = await restore(world.runtime, GameWentBack)
    await world.wait(1)
    assert await duel.situation(duel.ann) == before
    assert f"The game key is now committed to: {notice.game_commitment}" in duel.public_text
    await duel.host("remove", player=duel.bob)
    await duel.choose(duel.ann, "search")
    _, new_key = re.search(r"The game key was (\w+), then (\w+)", duel.public_text).groups()
    assert dice.commitment(bytes.fromhex(new_key)) == notice.game_commitment


async def test_words_for_one_companion_do_not_reach_those_who_have_arrived_since(lobby, world, load_dice):
    await marked(lobby, world)
    (speaker, _friend), strangers = await lobby.pairs()
    place = (await lobby.situation(speaker)).body.place
    load_dice({f"Go to the {place}": 12})
    form = await press(speaker, lobby.last_dm(speaker), "Say")
    for member in lobby.players.values():
        await (lobby.choose(member, "go", target=place) if member in strangers else lobby.choose(member, "search"))
    assert len((await lobby.situation(speaker)).seen) > 1

    answer = await speaker.user.submit_modal(form, {"text": "Just between us two"})

    assert "nobody has heard it" in world.text(answer)
    assert not any("between us two" in world.dm_text(stranger) for stranger in strangers)


async def test_a_ghost_reads_no_more_than_the_channel_until_the_chronicle_is_out(lobby, world):
    await lobby.seat("spy", sheet("Spy"))
    party = await marked(lobby, world)
    spy, *living = party.players.values()
    await press(spy, await spy.slash(party.channel, "survival leave"), "Confirm leave")
    await party.all_search(*living)
    known = markers_in(everything_seen_by(world, party, spy))

    async def read_every_page():
        page = await spy.slash(party.channel, "survival watch")
        pages = [world.text(page)]
        for label in ("From the start", *["Next page"] * 3):
            pages += [world.text(await press(spy, page, label))] if label in labels(page) else []
        return "\n".join(pages)

    assert "**Spy**, played by spy" in await read_every_page()
    await party.say(spy, "survival say", text="Boo")
    for member in living:
        await party.choose(member, "search", words=marker("words", member.name))
    pages = await read_every_page()
    assert "Boo" in pages
    assert not markers_in(pages)
    assert "📍" not in pages
    assert markers_in(everything_seen_by(world, party, spy)) == known

    await party.host("cancel")
    assert not markers_in(await read_every_page())
    await party.host("reopen")
    for member in living[1:]:
        await press(member, await member.slash(party.channel, "survival leave"), "Confirm leave")
    await party.choose(living[0], "search")
    assert markers_in(await read_every_page()) >= {("words", member.name) for member in living}


async def test_talk_that_is_read_late_is_not_spoken_to_the_next_turns_company(lobby, world):
    await marked(lobby, world)
    (speaker, _friend), _others = await lobby.pairs()
    deafen(world)
    await speaker.send_dm("Say: Just between us two")
    await world.wait(1)
    for member in lobby.players.values():
        await lobby.choose(member, "search")
    await world.restart()
    assert [each for each in lobby.players.values() if "between us two" in world.dm_text(each)] == [speaker]


@pytest.mark.long
async def test_a_turns_post_names_those_who_fought_and_gives_nothing_else_of_the_living(hunt, world):
    posts = turn_posts(hunt)
    every = "\n".join(posts)

    assert found_in(hunt, every) == {("name", "killer"), ("name", "victim")}  # the ambush would place the hider
    assert re.findall(r"Person\w+", every) == [hunt.victim.name]
    assert not re.search("🎲|You rolled|🩸|❤️|🖤|💚|🪤|🥷", every)
    assert re.findall("📍 (.*)", every) == [f"*{text.escape(lines.place_name(hunt.places['killer']))}*"] * 4
    for role, lines_told in (("trapper", ("trap_hit", "trap_heavy")), ("hider", ("hid",))):
        assert tells(world.dm_text(hunt.players[role]), *lines_told)
        assert not tells(hunt.public_text, *lines_told)
    revealed = {(field, "victim") for field in (*SHEET, "one", "two", "three", "four")}
    assert found_in(hunt, everything_seen_by(world, hunt, world.member("onlooker"))) == revealed | {("name", "killer")}


@pytest.mark.long
async def test_no_public_post_tells_that_someone_idled_or_is_away(hunt, world):
    privately = world.dm_text(hunt.trapper) + world.dm_text(hunt.absent)
    await kill_the_absent(hunt)
    await leave(hunt, hunt.trapper, hunt.ambusher, hunt.hider)
    await hunt.all_search(hunt.killer)
    await world.wait(10)

    public = hunt.public_text
    assert "The chronicle of The Wilds" in public
    assert f"the character of **{hunt.absent.name}** is revealed" in public
    for sign in ("💤", "you are away", "Last turn: no move", "Late, so"):
        assert (sign in privately, sign in public) == (True, False), sign
    assert (tells(privately, "idled"), tells(public, "idled")) == (True, False)


async def test_own_words_reach_exactly_those_who_saw_the_move(hunt, world):
    turns = ("one", "two", "three", "four")
    saw = {
        "killer": {"killer": turns, "victim": turns[:3], "hider": turns[:2]},
        "victim": {"killer": turns, "victim": turns[:3], "hider": turns[:2]},
        "trapper": {"trapper": turns},
        "absent": {"trapper": turns},
        "ambusher": {"ambusher": turns, "hider": turns},
        "hider": {"hider": turns, "killer": ["two"], "victim": ["one"], "ambusher": ["three", "four"]},
    }

    def others_words(role, shown_text):
        return {(turn, who) for turn, who in found_in(hunt, shown_text) if turn in turns and who != role}

    for role, member in hunt.players.items():
        due = {(turn, who) for who, seen_on in saw[role].items() for turn in seen_on if who != role}
        assert others_words(role, await every_page(hunt, member, "survival me")) == due, role
        by_dm = {(turn, who) for turn, who in due if role != "absent" or turn in turns[:2]}  # the away get no results
        assert others_words(role, world.dm_text(member)) == by_dm, role
        act = await press(member, turn_post(hunt), "Act")
        last = {(turn, who) for turn, who in due if turn == "four" and role != "victim"}
        assert others_words(role, world.text(act)) == last, role


async def test_the_dead_learn_no_more_than_the_channel_and_nobody_learns_a_vote(hunt, world):
    onlooker, first, second = world.member("onlooker"), hunt.victim, hunt.absent
    known = found_in(hunt, everything_seen_by(world, hunt, first))
    await kill_the_absent(hunt)
    await world.wait(QUICK_TURN.total_seconds())
    await world.rest_boards()

    async def ballot(voter):
        return await press(voter, turn_post(hunt), "Vote on the crate")

    async def looked_up():
        pages = [await every_page(hunt, each, "survival me") for each in hunt.players.values() if each is not first]
        return [*pages, await hunt.say(second, "survival watch"), world.text(await ballot(second))]

    def sent():
        return [everything_seen_by(world, hunt, each) for each in (onlooker, *hunt.players.values()) if each != first]

    await hunt.say(second, "survival watch")
    pages_before, menu = await looked_up(), await ballot(first)
    sent_before = sent()
    place = controls(menu)[0].options[-1].value
    assert "Your vote for the crate" in world.text(await first.select(shown(menu), [place]))
    await world.rest_boards()
    assert sent() == sent_before
    assert await looked_up() == pages_before

    read = await every_page(hunt, first, "survival me") + await every_page(hunt, first, "survival watch")
    in_the_channel = found_in(hunt, everything_seen_by(world, hunt, onlooker))
    assert found_in(hunt, read + everything_seen_by(world, hunt, first)) == known | in_the_channel


async def test_forget_me_reaches_the_results_posts_reveals_and_ending_that_are_unsent(hunt, world, db):
    witness, before = hunt.killer, {post.id for post in hunt.channel.history() + world.dms(hunt.killer)}
    for channel in (hunt.channel, witness.user.dm_channel):
        world.env.inject_error("POST", f"/channels/{channel.id}/messages", status=503, times=None)
    await kill_the_absent(hunt)
    await leave(hunt, hunt.trapper, hunt.ambusher, hunt.hider)
    await hunt.all_search(witness)
    waiting = found_in(hunt, str((await stored.rows(db))["outbox"]))
    assert waiting >= {("six", "trapper"), ("name", "trapper"), ("name", "absent")}

    for member in (hunt.trapper, hunt.absent):
        await press(member, await member.slash(hunt.channel, "forget-me"), "Forget me")
    world.env.backend.faults.clear()
    await world.wait(600)

    sent = "\n".join(world.text(each) for each in hunt.channel.history() + world.dms(witness) if each.id not in before)
    for arrived in ("your result for turn 6", "On turn 6", "with a strike", "Killed ", "`1.`", "The chronicle of"):
        assert arrived in sent
    everything = sent + str(await stored.rows(db))
    assert not {role for _, role in found_in(hunt, everything)} & {"trapper", "absent"}
    assert not re.search(f"{hunt.trapper.name}|{hunt.absent.name}", everything)
    assert "💬" not in sent


@pytest.mark.parametrize(("die", "parts"), [(1, 1), (9, 2)], ids=["lost the way", "sprang it"])
@pytest.mark.long
async def test_a_reveal_tells_of_no_trap_that_is_still_set(hunt, die, parts):
    with loaded(usually=die):
        await hunt.choose(hunt.ambusher, "go", target=hunt.places["trapper"])
        await hunt.all_search(hunt.killer, hunt.trapper, hunt.hider)
    assert (await hunt.situation(hunt.trapper)).has_trap == (parts == 1)

    await leave(hunt, hunt.ambusher)
    await hunt.all_search(hunt.killer, hunt.trapper, hunt.hider)

    assert len(hunt.records()[-1]["turns"][4]["parts"]) == parts
    assert ("🪤" in hunt.public_text) == (parts == 2)


@pytest.mark.long
async def test_the_trap_that_its_makers_reveal_tells_of_has_fallen_apart(hunt):
    await leave(hunt, hunt.trapper)
    await hunt.all_search(hunt.killer, hunt.ambusher, hunt.hider)
    assert hunt.records()[-1]["turns"][0]["action"].startswith("Set a trap")

    before = (await hunt.situation(hunt.ambusher)).body
    with loaded(usually=9):
        await hunt.choose(hunt.ambusher, "go", target=hunt.places["trapper"])
        await hunt.all_search(hunt.killer, hunt.hider)

    after = (await hunt.situation(hunt.ambusher)).body
    assert (after.place, after.wounds) == (hunt.places["trapper"], before.wounds)
