import pytest

pytest.register_assert_rewrite("tests.wire.chaos", "tests.wire.checks")
