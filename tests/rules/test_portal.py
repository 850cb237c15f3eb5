import pytest

from bot.app.portal import Connections

DAY = 24 * 3600


def test_an_ordinary_start_does_not_wait():
    assert Connections(1000, 500, DAY).pause() == 0


@pytest.mark.parametrize("shards", [1, 3, 16])
def test_restarting_every_ten_seconds_never_uses_up_the_days_connections(shards):
    remaining, now = 1000, 0
    while (now := now + Connections(1000, remaining, DAY - now).pause(shards) + 10) < DAY:
        remaining -= shards

    assert remaining > 0
