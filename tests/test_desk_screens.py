"""The topics register the desk's screens, and the desk would show its home screen in place of one that is left out."""

import pytest

from bot.language import Text
from bot.survival.rules.progress import Phase
from bot.survival.views.position import Screen
from cogs.survival.desk import screens
from cogs.survival.turns.controls import Narrate


def test_every_screen_is_drawn_by_one_topic_in_every_phase():
    drawn = [*screens._of_the_game, *screens._of_a_character, *screens._prepared]
    wanted = {(screen, phase) for screen in Screen for phase in Phase} - {(Screen.CARD, Phase.ENDED)}
    assert sorted(drawn) == sorted(wanted)


def test_two_topics_cannot_draw_the_same_screen():
    with pytest.raises(ValueError, match="Registered twice"):
        screens.draws(Screen.HOME, Phase.LOBBY)(print)


def test_a_forms_title_cuts_the_name_and_keeps_its_own_words():
    title = Narrate(1, 1, 1).form(Text("{name}: part {number}", number=2, name="A" * 60)).title
    assert title == "A" * 36 + "…: part 2"
