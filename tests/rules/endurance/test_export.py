import csv
import io
import zipfile

import pytest

from bot.endurance.rules.standings import Standing
from bot.endurance.views import export
from bot.endurance.views.export import Export


def files(name, room=10_000):
    return export.files(
        Export("Spring", (Standing(1, name, -7, 3, 3, 0, 0, 1), Standing(2, "Idle", 0, 0, 0, 0, 0))), room
    )


def rows(name):
    return list(csv.reader(io.StringIO(files(name)["tribes.csv"].decode("utf-8-sig"))))


def test_numbers_stay_numbers_and_a_tribe_with_no_runs_has_no_average():
    assert rows("River") == [
        ["place", "tribe", "average", "runs", "players", "qualified", "event"],
        ["1", "River", "-2.33", "3", "3", "yes", "Spring"],
        ["", "Idle", "", "0", "0", "no", "Spring"],
    ]


@pytest.mark.parametrize(
    "name", ["=1+1", "+A1", "-A1", "@SUM(A1)", " =A1", "＝A1", "007", "1/2", "(5)", "May 5", "True"]
)
def test_a_name_that_a_spreadsheet_would_run_or_rewrite_is_marked_as_text(name):
    assert rows(name)[1][1] == f"'{name}"


@pytest.mark.parametrize("name", ['Ash, "the Quick"', "山の民", "May", "Trueheart", "R2-D2", "Marten 2"])
def test_any_other_name_is_kept_exactly(name):
    assert rows(name)[1][1] == name


def test_every_file_tells_excel_that_it_is_utf_8():
    assert [content[:3] for content in files("River").values()] == [b"\xef\xbb\xbf"] * 3


def test_files_too_large_to_upload_are_zipped():
    archive = zipfile.ZipFile(io.BytesIO(files("River", room=10)["endurance.zip"]))
    assert {name: archive.read(name) for name in archive.namelist()} == files("River")
