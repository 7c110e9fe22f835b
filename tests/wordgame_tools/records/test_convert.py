import json
import re

import pytest

from gridmill import review_record
from gridmill.wordgame import Ending, Exchange, load, to_json
from gridmill.wordgame_tools.records.game_files import records_in
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from wordgame_tools.records.played_games import NAMES, plain_scores, played

HEAD = "#player1 ann Ann\n#player2 bob Bob\n"
CAT = ">ann: ACTEEIO 8G CAT +10 10\n"
# All that a plain record of one of our games may hold.
PLAIN_LINE = re.compile(
    r"#character-encoding UTF-8|#player[12] [\w-]+ \S.*|#note .+|#rack[12] [A-Z?]+"
    r"|>[\w-]+: ([A-Z?]+ (\w+ [A-Za-z.]+|-[A-Z?]*)| \([A-Z?]+\)) \+\d+ \d+"
)


@pytest.fixture
def convert(gridmill, bundle, tmp_path):
    """Gives the text that was written, if any, and what went to stderr."""

    def run(content, *options, status=0):
        source, out = tmp_path / "in", tmp_path / "out.gcg"
        source.write_bytes(content.encode() if isinstance(content, str) else content)
        arguments = (source, out, *options, "--bundle", bundle)
        result = gridmill("game", "convert", *arguments, status=status)
        return out.read_text() if out.exists() else None, result.stderr

    return run


@pytest.mark.parametrize("ending", [*Ending, None])
@pytest.mark.parametrize("seed", range(len(NAMES)))
def test_a_plain_record_keeps_the_board_and_the_points(convert, classic, seed, ending):
    state = played(classic, seed, ending)
    text, notes = convert(write_game(classic, state, NAMES[seed]), "--plain")
    assert [line for line in text.splitlines() if not PLAIN_LINE.fullmatch(line)] == []
    record = parse_record(text, "out.gcg")
    result = replay(record, classic)
    assert (result.table.grid, result.problems) == (state.grid, ())
    assert list(result.scores) == plain_scores(state)
    assert record.players[0].name != record.players[1].name
    assert (result.scores != state.scores) == ("the plain record ends at" in notes)
    if ending is Ending.PLAY_OUT:
        assert result.scores[0] - result.scores[1] == state.scores[0] - state.scores[1]


def test_a_long_pause_is_shortened(convert, classic):
    state = classic.start(1)
    for _ in range(7):
        state = classic.apply(state, Exchange(classic.view(state).rack))
    state = classic.apply(state, classic.choose("greedy", classic.view(state)))
    text, notes = convert(to_json(state), "--plain")
    assert (text.count("\n>"), text.count("\n#rack")) == (6, 1)
    assert "2 scoreless turns are left out" in notes


def test_a_pass_after_the_play_out_is_left_out(convert):
    ending = ">ann:  (QX) +36 46\n"
    text, notes = convert(f"{HEAD}{CAT}>bob: QX - +0 0\n#note No challenge\n{ending}", "--plain")
    assert text.endswith(f" CAT +10 10\n#note No challenge\n{ending}")
    assert "a pass after the last play is left out" in notes


def test_a_plain_record_says_that_it_loses_the_rules(convert, bundle):
    game = load(bundle, "nl")
    text, notes = convert(to_json(game.start(1)), "--plain")
    assert "gridmill" not in text
    assert "the 'standard' rules" in notes and "its language, 'nl'" in notes
    assert "has 3 players" in convert(to_json(game.start(1, 3)), "--plain", status=2)[1]


def test_the_habits_of_other_programs_are_made_plain(convert):
    text, notes = convert(
        "#player1 bob Bob\n#player2 ann Ann\n#style x\n#note Hello\n"
        ">ann: ACTEEIO 8g CAT +10 10\n>ann: (challenge) +5 15\n#note a #title\nand more\n"
        ">bob: QX h7 QAX +19 19\n>bob: QX -- +0 0\n>ann: EEIO -3 +0 15\n",
        "--plain",
    )
    assert text == (
        f"#character-encoding UTF-8\n{HEAD}#description Hello\n"
        ">ann: ACEEIOT 8G CAT +10 10\n>ann: EEIO (challenge) +5 15\n#note a # title and more\n"
        ">bob: QX H7 Q.X +19 19\n>bob: QX -- -19 0\n>ann: EEIO - +0 15\n"
    )
    assert all(part in notes for part in ("change numbers", "left out: #style", "as a pass"))


def test_without_plain_a_record_keeps_every_line(convert):
    text = f"{HEAD}#style café\n{CAT}#note one\ntwo\n"
    source = f"#character-encoding ISO-8859-1\n{text}".encode("latin-1")
    assert convert(source, "--rules", "classic")[0] == f"#character-encoding UTF-8\n{text}"


@pytest.mark.parametrize("ending", [*Ending, None])
def test_a_saved_game_counts_as_its_record(convert, gridmill, bundle, classic, tmp_path, ending):
    state = played(classic, 2, ending)
    saved = to_json(state)
    assert convert(saved, "--name", "Zoë", "--name", "Bo")[0] == write_game(
        classic, state, ["Zoë", "Bo"]
    )
    (tmp_path / "saved.gcg").write_text(json.dumps(json.loads(saved), indent=2), "utf-16")
    arguments = (tmp_path / "saved.gcg", "--bundle", bundle, "--json")
    report = json.loads(gridmill("game", "replay", *arguments).stdout)
    assert (tuple(report["scores"]), report["ending"]) == (state.scores, ending)
    if ending is Ending.PASS_OUT:
        review = json.loads(gridmill("game", "review", "--quick", *arguments).stdout)
        assert tuple(player["score"] for player in review["players"]) == state.scores
        assert review_record(bundle, saved, quick=True)["moves"] == review["moves"]


def test_a_folder_gives_its_saved_games_too(classic, tmp_path):
    files = {"a.gcg": HEAD, "b.json": to_json(classic.start(1)), "profile.json": '{"format": 1}'}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    assert [path.name for path in records_in(tmp_path)] == ["a.gcg", "b.json"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "reads format 1"),
        ({"language": "xx"}, "xx"),
        ({"history": []}, "history: "),
        ({"scores": [1, 2]}, "history: the scores after"),
        ({"bag": ""}, "tiles"),
    ],
)
def test_a_damaged_saved_game_is_refused(convert, classic, change, cause):
    state = classic.start(1)
    state = classic.apply(state, classic.choose("greedy", classic.view(state)))
    text, error = convert(json.dumps(json.loads(to_json(state)) | change), status=2)
    assert text is None
    assert re.search(f"/in: .*{cause}", error)


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ('{"events": [], "players": []}', "a game history of Macondo"),
        ('{"format": 1}', "JSON, but no saved game"),
        ('{"racks": [], "bag": "A', "not JSON"),
        ("/".join(["15"] * 15) + " A/ 0/0 0", "a position (CGP)"),
        ("<!DOCTYPE html>", "a web page"),
    ],
)
def test_another_format_is_named(convert, content, name):
    assert f"in: is {name}" in convert(content, status=2)[1]


@pytest.mark.parametrize("command", [["convert"], ["review", "--html"]])
@pytest.mark.parametrize("target", ["game.json", "words.txt"])
def test_no_input_or_other_file_is_replaced(gridmill, bundle, classic, tmp_path, command, target):
    files = {"game.json": to_json(classic.start(1)), "words.txt": "CAT\n"}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    arguments = (command[0], tmp_path / "game.json", *command[1:], tmp_path / target)
    gridmill("game", *arguments, "--bundle", bundle, status=2)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files


def test_a_suggested_command_quotes_its_file(gridmill, bundle, tmp_path):
    source = tmp_path / "my game.gcg"
    source.write_text(HEAD + CAT.replace("10", "11"))
    result = gridmill("game", "convert", source, tmp_path / "o.gcg", "--plain", "--bundle", bundle)
    assert f"gridmill game replay '{source}' --bundle {bundle} --rules classic" in result.stderr
