import os
import re
import socket
import subprocess
import sys

import pytest

from tests.demo.process import COMMAND


def demo(*options, cwd=None, **environment):
    return subprocess.run([*COMMAND, *options], capture_output=True, cwd=cwd, env=os.environ | environment, timeout=300)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder with an operator's settings in it, which would fail if they were read."""
    folder = tmp_path_factory.mktemp("home")
    (folder / ".env").write_text("SHARD_COUNT=many\n")
    return folder


@pytest.fixture(scope="module")
def transcript(home):
    played = demo(
        "--auto", cwd=home, DATABASE_URL=f"sqlite:///{home}/real.db", TMPDIR=str(home), PYTHONIOENCODING="ascii"
    )
    assert (played.returncode, played.stderr) == (0, b"")
    return played.stdout.decode()


@pytest.fixture(scope="module")
def with_a_gm(transcript):
    return transcript.partition("SURVIVAL WITH A GM")[2]


def test_it_opens_with_a_whole_game_against_computer_players(transcript):
    first = transcript.partition("ENDURANCE")[0]
    assert re.search("^> .*", first, re.MULTILINE)[0] == "> Lark types /play"
    assert "your result for turn 1" in first
    assert len(re.findall(r"\| \d\. \w+, played by", first)) == 6


def test_the_race_is_run_to_its_results(transcript):
    distance, exhaustion, score = re.search(
        r"Bracken finishes at (-?\d+)/(-?\d+).*?Score: (-?\d+)", transcript.replace("−", "-"), re.DOTALL
    ).groups()
    assert int(score) == int(distance) - int(exhaustion)
    assert "River wins" in transcript


def test_survival_is_played_to_a_winner_and_both_are_revealed(transcript):
    assert re.search(r"(Ivo|Juno) wins, on turn 2", transcript)
    assert len(re.findall(r"Everyone in #forest:\n.* is revealed.\n.*\n +\| . (Wren|Boris)\n", transcript)) == 2


def test_the_transcript_says_who_saw_each_result(with_a_gm):
    messages = re.findall(r"^    (\S.*):\n((?: +\|.*\n)+)", with_a_gm, re.MULTILINE)
    assert [audience for audience, text in messages if "You rolled" in text] == ["DM to Ivo", "DM to Juno"] * 2
    assert [audience for audience, text in messages if "Results of turn" in text] == ["Only Gwen sees"] * 2


def test_the_story_has_its_state_a_meeting_and_a_chronicle(transcript):
    first_turn, second_turn = transcript.split("> Gwen types /gm publish")[:2]
    assert "Only one of you will leave" in first_turn
    for shown in (
        "| 📍 Place: The old mill\n      | 🎒 Carrying: a hunting bow, a lantern",
        "difficulty −1, so −3 with sprained ankle",
        "⏰ The old mill",
        "a big stranger says\n      | *He lowers the axe.*",
    ):
        assert shown in second_turn
    assert re.search(r"#forest:\n.*the whole story.\n(.*\|.*\n)+.*<chronicle.txt> <lives.png>", transcript)


def test_a_portrait_is_given_by_name_and_shown_with_a_post(transcript):
    assert "tribe: River portrait: bracken.png\n" in transcript
    assert re.search(r"\| > Run as if the snow were listening.\n(.*\|.*\n)*?.*<portrait.png>", transcript)


def test_a_record_of_each_game_is_verified(transcript):
    verdicts = re.findall(r"last-standing verify record.json\n(\w.*)", transcript)
    assert [verdict.startswith(("Verified", "The record holds")) for verdict in verdicts] == [True, True, True]


def test_no_real_data_is_touched_and_nothing_is_left_behind(transcript, home):
    assert [file.name for file in home.iterdir()] == [".env"]


def test_the_signs_are_written_whatever_the_code_page(transcript):
    assert "+3 Finesse −4 difficulty" in transcript


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = demo("--no-browser", "--port", str(port))
    assert refused.returncode == 1
    (line,) = refused.stderr.decode().splitlines()
    assert f"Port {port} cannot be used" in line


def test_a_missing_extra_gets_one_line():
    without_simcord = "import sys; sys.modules['simcord'] = None; from bot.cli import app; app(['demo'])"
    refused = subprocess.run([sys.executable, "-c", without_simcord], capture_output=True, text=True)
    assert refused.returncode == 1
    (line,) = refused.stderr.splitlines()
    assert "`demo` extra" in line
