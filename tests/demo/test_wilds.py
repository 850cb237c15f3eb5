import pytest

from tests.demo import wilds
from tests.demo.process import running_demo
from tests.demo.visitor import CHROMIUM, PHONE, is_on_screen, visiting

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on PATH")


def test_the_first_offer_is_a_whole_game_on_a_phone():
    with running_demo() as url, visiting(url, PHONE) as visitor:
        assert visitor.text.index("#wilds") < visitor.text.index("#race")
        assert is_on_screen(visitor.page.locator("#bar button"))
        wilds.join(visitor)
        assert "You wake" in visitor.text

        while wilds.moves(visitor):
            wilds.play_turn(visitor)
        if "You have died" in visitor.text and "The game is over" not in visitor.text:
            assert "played to the end" in visitor.let_others_play()

        visitor.go("#wilds")
        assert "The chronicle" in visitor.text
        assert "waiting in #wilds" in visitor.let_others_play()
