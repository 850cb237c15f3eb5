import csv
import io
import zipfile
from datetime import UTC, datetime

import pytest

from bot.endurance.rules.standings import Standing
from bot.endurance.views import export
from bot.endurance.views.export import Export, ExportedRun
from bot.endurance.views.run import Decision, DecisionKind
from bot.endurance.views.season import HostNote, LedgerLine, Season

NOW = datetime(2027, 1, 1, tzinfo=UTC)


def files(name, room=10_000):
    return export.files(
        Export("Spring", (Standing(1, name, -7, 3, 3, 0, 0, 1), Standing(2, "Idle", 0, 0, 0, 0, 0))), room
    )


def read(file, delimiter=","):
    return list(csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""), delimiter=delimiter))


def rows(name):
    return read(files(name)["tribes.csv"])


def run_of(name):
    return ExportedRun(1, name, name, name, 30, 10, "stopped", 1, 0, 0, False, 0, False, "[]", "[]", 1)


def files_with_everywhere(words):
    decisions = {1: [Decision(DecisionKind.RENAMED, words, words, words, NOW)]}
    season = Season(
        1, words, 1, (), None, (), (LedgerLine(1, 1, words, 3, NOW, event=words, award=HostNote(words, words)),)
    )
    tribes = (Standing(1, words, 7, 3, 3, 0, 0, 1),)
    return export.files(Export(words, tribes, [run_of(words)], decisions, season), 10_000)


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


@pytest.mark.parametrize("delimiter", [",", ";", "\t"])
@pytest.mark.parametrize("gap", ["", ",", ";", "\t", "\n", "\r", "\r\n", ";;", "; ", ';"', '\t"" '])
def test_no_reader_finds_a_formula_in_any_column_of_any_file(delimiter, gap):
    for sign in "=+-@＝":
        written = files_with_everywhere(f"{sign}1{gap}{sign}SUM(1){gap}Ash{gap}{sign}1+1{gap}")
        cells = [cell for file in written.values() for row in read(file, delimiter) for cell in row]
        assert len(written) == 4
        assert [cell for cell in cells if cell.lstrip(' "').startswith(sign)] == []


def test_a_formula_inside_a_name_is_marked_where_it_starts():
    assert rows("Ash;=1+1; -2")[1][1] == "Ash;'=1+1; '-2"


def test_text_is_quoted_for_a_reader_that_splits_on_both_commas_and_semicolons():
    assert b'\n1,"Ash;Grey",-2.33,' in files("Ash;Grey")["tribes.csv"]


@pytest.mark.parametrize("name", ['Ash, "the Quick"', "山の民", "May", "Trueheart", "R2-D2", "Marten 2", "Ash; 2nd"])
def test_any_other_name_is_kept_exactly(name):
    assert rows(name)[1][1] == name


def test_the_last_column_has_the_adjusted_score_of_each_run_that_counts_and_of_no_other():
    changes = [{}, {"adjustment": -23}, {"disqualified": True}, {"ended": None}, {"ended": "scratched"}]
    runs = [run_of("Ash")._replace(**change) for change in changes]
    written = read(export.files(Export("Spring", runs=runs), 10_000)["runs.csv"])
    assert [row[-1] for row in written] == ["final_score", "20", "-3", "", "", ""]


def test_every_file_tells_excel_that_it_is_utf_8():
    assert [content[:3] for content in files("River").values()] == [b"\xef\xbb\xbf"] * 3


def test_files_too_large_to_upload_are_zipped():
    archive = zipfile.ZipFile(io.BytesIO(files("River", room=10)["endurance.zip"]))
    assert {name: archive.read(name) for name in archive.namelist()} == files("River")
