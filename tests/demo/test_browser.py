"""The demo in Chromium, at the width of a phone. The dice are honest, so each test holds however they fall."""

import io
import re

import pytest
from PIL import Image

from tests.demo.process import running_demo
from tests.demo.visitor import CHROMIUM, PHONE, visiting

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on PATH")


@pytest.fixture
def visitor():
    with running_demo() as url, visiting(url, PHONE) as visitor:
        yield visitor


def is_red(red, green, blue):
    return red > 180 and green < 90 and blue < 90


def test_a_race_is_clicked_through_to_its_red_score_and_the_board_follows(visitor):
    assert "Start here" in visitor.text
    visitor.go("#race")
    board, card = visitor.message("Best runners"), visitor.message("Thistle")
    assert "needs 1 more player" in board.inner_text()
    assert card.locator(".embed-footer").evaluate("footer => footer.scrollWidth <= footer.clientWidth")

    for moves in (["Roll distance"], ["Risk"], ["Stop", "Confirm stop"]):
        if visitor.is_running(card):
            for label in moves:
                visitor.press(card, label)

    finish = visitor.message("Thistle finishes")
    numbers = re.search(r"at (-?\d+)/(-?\d+).*Score: (-?\d+)", finish.inner_text().replace("−", "-"), re.DOTALL)
    distance, exhaustion, score = map(int, numbers.groups())
    assert score == distance - exhaustion
    picture = Image.open(io.BytesIO(finish.locator(".embed-image img").screenshot())).convert("RGB")
    assert sum(count for count, colour in picture.getcolors(1 << 16) if is_red(*colour)) > 200
    assert finish.locator(".embed-thumbnail img").is_visible()
    assert "Thistle" in board.inner_text()


def test_a_survival_turn_is_clicked_through_to_a_reveal(visitor):
    visitor.start_survival_as_gm()
    visitor.become("Ivo")
    visitor.fill(visitor.message(), "Act", "I stalk the woodcutter")
    visitor.become("Gwen")
    assert "Every action is in" in visitor.let_others_play()

    desk = visitor.message("All actions are in")
    assert "I stalk the woodcutter" in desk.inner_text()
    visitor.press(desk, "Rule")
    for _ in range(4):  # the same picks each time, so a menu that kept the last card's pick would be missed here
        visitor.pick(desk, "Stats", "Finesse (")
        visitor.pick(desk, "Difficulty", "barbed-wire")
    visitor.press(desk, "Roll")
    visitor.pick(desk, "Open a result", "Boris")
    visitor.fill(desk, "Death", "He never looked up.", choice="Wren")
    for label in ("All results", "Preview", "Publish"):
        visitor.press(desk, label)

    visitor.become("Juno")
    die = re.search(r"You rolled (\d+)", visitor.message("You have died").inner_text())[1]
    visitor.go("#forest")
    reveal = visitor.message("He never looked up.").inner_text()
    assert f"{die} −2 Finesse −4 difficulty" in reveal  # with his bad knee
    assert "Wren" not in visitor.text


def test_a_lone_player_gets_through_a_turn_and_sees_what_is_new(visitor):
    assert "Gwen started the game" in visitor.let_others_play()
    assert int(visitor.place("DMs").get_attribute("data-unread")) > 1
    visitor.go("DMs")
    assert "Your move" in visitor.let_others_play()

    visitor.fill(visitor.message(), "Act", "I hide in the ferns")
    assert "published turn 1. Your move: press Say" in visitor.let_others_play()
    result = visitor.message("I hide in the ferns").inner_text()
    assert all(shown in result for shown in ("You rolled", "The old mill", "a lantern", "ankle (2 turns left)"))
    assert "Wren says" not in visitor.text
    visitor.fill(visitor.message("a big stranger says"), "Say", "Who are you?")
    visitor.become("Juno")
    assert "Who are you?" in visitor.message("Wren says").inner_text()
    visitor.become("Ivo")

    visitor.go("#forest")
    assert visitor.place("DMs").get_attribute("data-unread") == "0"
    visitor.command("survival me")
    assert "I hide in the ferns" in visitor.text
    visitor.become("Ada")
    assert "I hide in the ferns" not in visitor.text
