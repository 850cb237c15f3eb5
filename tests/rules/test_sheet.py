import pytest

from bot.survival.sheet import SheetRefusal, read_sheet
from tests import cases


@pytest.mark.parametrize("case", cases.load("sheets"), ids=lambda case: case["name"])
def test_worked_sheets(case):
    if "reads" in case:
        assert read_sheet(case["text"]).as_json().items() >= case["reads"].items()
    else:
        with pytest.raises(SheetRefusal) as refusal:
            read_sheet(case["text"])
        assert all(word in str(refusal.value).lower() for word in case["refusal_names"])
