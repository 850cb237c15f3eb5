"""Typing and tapping at 390 px. Playwright scrolls to whatever it clicks, so positions are asserted."""

import signal

import pytest
from playwright.sync_api import expect

from bot.demo import story
from tests.demo.process import running_demo
from tests.demo.visitor import CHROMIUM, LAPTOP, PATIENCE_MS, PHONE, is_on_screen, is_whole, visiting

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on PATH")
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def url():
    """One demo serves every test here, so only the last may close the race."""
    with running_demo() as url:
        yield url


@pytest.fixture
def visitor(url):
    with visiting(url, PHONE) as visitor:
        visitor.become("Ada")
        visitor.go("#race")
        yield visitor


def test_the_bar_send_and_cancel_are_on_the_screen_for_long_commands(visitor):
    assert is_on_screen(visitor.page.locator("#bar :is(button, select)"))
    for name in ("endurance-admin close", "endurance-admin open", "survival-admin create", "gm rule"):
        visitor.pick_command(name)
        cancel = visitor.page.get_by_role("button", name="Exit command mode")
        assert is_on_screen(visitor.page.locator("#send-message")), name
        assert is_on_screen(cancel), name
        cancel.click(delay=100)
        assert visitor.box.is_visible(), name


def test_names_and_values_are_shown_whole_and_pick_lists_open_full(visitor):
    visitor.box.fill("/survival-admin c")
    names = visitor.page.locator(".command-entry strong")
    expect(names).to_have_text(["/survival-admin cancel", "/survival-admin create"])
    assert is_whole(names)
    assert is_on_screen(names)

    visitor.pick_command("endurance start")
    visitor.option("kin").fill("Thistledown the Younger")
    assert is_whole(visitor.option("kin"))
    assert is_on_screen(visitor.option("kin"))
    height = visitor.option("kin").locator("..").bounding_box()["height"]
    long = "Thistledown the Younger, of Ember Hill"
    visitor.option("kin").fill(long)
    pill = visitor.option("kin").locator("..")
    assert pill.evaluate("pill => getComputedStyle(pill, '::after').content") == f'"{long}"'
    assert pill.bounding_box()["height"] > height
    assert is_on_screen(pill)

    visitor.option("tribe").click()
    offered = visitor.page.locator(".command-suggestion")
    expect(offered).to_have_text(["Ember", "River"])
    assert is_on_screen(offered)


def test_a_command_typed_whole_is_run_and_never_posted_as_chat(visitor):
    visitor.box.press_sequentially("/endurance start kin:Ash Grey tribe:River")
    visitor.box.press("Enter")
    visitor.wait()
    assert "Roll distance" in visitor.buttons(visitor.message("Ash Grey"))

    visitor.go("#start-here")
    visitor.send("`/survival-admin create name:The Marsh gm:@Kit turn_hours:24 max_players:8`")
    assert "Kit" in visitor.message("The Marsh").inner_text()

    visitor.command("endurence start kin:Ash")
    assert "no such command" in visitor.note
    assert visitor.box.input_value() == "/endurence start kin:Ash"

    visitor.command("endurance start tribe:River")
    assert visitor.option("tribe").input_value() == "River"
    assert is_on_screen(visitor.page.get_by_text("This field is required."))
    assert not any(typed in visitor.text for typed in ("name:The", "kin:Ash", "tribe:River"))


def test_a_sheet_of_nine_lines_is_typed_with_enter_and_a_laptop_still_sends_with_it(visitor):
    visitor.go("DMs")
    sheet = story.PARTS["Ivo"].sheet.replace("A bicycle courier who never sits with her back to a door.", "Quick")
    visitor.box.press_sequentially(sheet)
    assert visitor.box.input_value() == sheet
    assert is_whole(visitor.box)
    assert is_on_screen(visitor.box)
    visitor.send()
    assert "Lunacy +1" in visitor.message("as I read it").inner_text()

    visitor.resize(LAPTOP)
    assert visitor.page.locator("#bar").bounding_box()["height"] < 60  # one row
    visitor.box.press_sequentially("Hello there\n")
    expect(visitor.page.locator(".channel-message", has_text="Hello there").first).to_be_visible()


def test_the_page_carries_on_after_a_network_cut_and_sends_what_was_waiting(visitor):
    note, network = visitor.page.locator("#bar-note"), visitor.page.context
    network.set_offline(True)
    expect(note).to_have_text("No answer from the demo. Trying again…")
    network.set_offline(False)
    expect(note).to_be_empty()

    network.set_offline(True)
    visitor.box.fill("Is anyone there?")
    visitor.page.locator("#send-message").click()
    expect(note).to_have_text("No answer from the demo. Trying again…")
    network.set_offline(False)
    visitor.wait()
    assert visitor.text.count("Is anyone there?") == 1
    assert visitor.box.input_value() == ""


def test_a_post_is_made_once_whether_its_request_or_its_answer_is_lost(visitor):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    visitor.become("Ivo")
    card = visitor.message("Thistle")
    while "Write post" not in visitor.buttons(card):
        visitor.roll(card, 1)
    visitor.press(card, "Write post")
    visitor.page.route("**/api/action", lose_the_answer, times=1)
    visitor.page.route("**/api/action", lambda route: route.abort(), times=1)
    form = visitor.page.locator(".modal-dialog")
    form.get_by_role("textbox").first.fill("The frost cracked under her. " * 30 + "She ran on.")
    visitor.press(form, "Submit")
    assert visitor.text.count("She ran on.") == 1


def test_a_page_that_the_server_has_forgotten_opens_again_with_what_was_in_its_form(visitor):
    forget = """() => {
        const { contextId } = simcordPreview;
        const headers = { "X-Simcord-Capability": location.hash.slice(1), "X-Simcord-Context": contextId };
        return fetch(`/api/pages/${contextId}`, { method: "DELETE", headers }).then(() => {});
    }"""
    visitor.go("#forest")
    visitor.command("survival join")
    visitor.press(visitor.message(), "Fill in sheet")
    visitor.page.get_by_role("textbox", name="Description").fill("Tall, and never warm.")
    with visitor.page.expect_event("load"):
        visitor.page.evaluate(forget)  # as it does when a phone has slept for ten minutes
    visitor.wait()
    assert "Fill in sheet" in visitor.text
    assert "Tall, and never warm." in visitor.box.input_value()


def test_a_name_becomes_a_mention_and_a_long_text_a_file(visitor):
    visitor.send("@kit, see #forest. Not `@Kit`, kit@Ada or @Kitten.")
    assert visitor.message("Kitten").locator("[class*=mention]").all_inner_texts() == ["@Kit", "#forest"]

    visitor.go("DMs")
    visitor.box.focus()
    visitor.page.keyboard.insert_text("=" * 2000 + "\n" + story.PARTS["Kit"].sheet)
    visitor.send()
    assert "message.txt" in visitor.text
    assert "Odile" in visitor.message("as I read it").inner_text()


def test_skipping_ahead_brings_the_warning_and_then_the_results(visitor):
    assert "in 2 weeks" in visitor.text
    assert "14 January" in visitor.skip_ahead()
    assert "in 2 weeks" not in visitor.text
    assert "Results of" not in visitor.text
    assert "15 January" in visitor.skip_ahead()
    assert "Results of The Midwinter Run" in visitor.text


def test_a_demo_started_in_the_background_stops_on_sigterm(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    as_a_shell_does = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_IGN)}
    with running_demo(stop=signal.SIGTERM, **as_a_shell_does):
        assert list(tmp_path.glob("last-standing-demo-*"))
    assert not list(tmp_path.glob("last-standing-demo-*"))
