import json

from gridmill.bundle.layout import BOARDS_FILE
from gridmill.cli.board_art import draw
from gridmill.wordgame_tools.boards.board import Board


def test_json_gives_the_bundles_random_boards(gridmill, checkout, make_boards):
    printed = gridmill("-C", checkout, "board", "generate", "--count", 3, "--seed", 9, "--json")
    bundled = make_boards("seed=9", "boards.count=3")[BOARDS_FILE].decode()
    assert printed.stdout.splitlines() == bundled.splitlines()[1:]


def test_a_printed_board_serves_as_the_fixed_one(gridmill, checkout, make_boards):
    change = "boards.bonuses.triple_word=10"
    printed = gridmill("-C", checkout, "board", "generate", "--set", change, "--json").stdout
    files = make_boards(change, "boards.count=1", f"boards.fixed={json.loads(printed)['rows']}")
    first, second = files[BOARDS_FILE].decode().splitlines()
    assert first == printed.strip() != second


def test_people_get_a_drawing_even_outside_a_project(gridmill, tmp_path):
    printed = gridmill("-C", tmp_path, "board", "generate").stdout
    assert "".join(printed.splitlines()[2:17]).count("T") == 8
    assert "triple word" in printed
    assert "\x1b" not in printed


def test_colour_can_be_turned_off(monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b" in draw(Board(("T",)))
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in draw(Board(("T",)))


def test_impossible_settings_are_bad_input(gridmill):
    result = gridmill("board", "generate", "--set", "boards.bonuses.double_word=15", status=2)
    assert "double_word is 15" in result.stderr
    assert result.stdout == ""


def test_fairness_refuses_a_file_without_boards(gridmill, small_template, tmp_path):
    (tmp_path / "boards.jsonl").write_text("\n")
    asked = ("board", "fairness", "--boards", tmp_path / "boards.jsonl")
    assert "holds no board" in gridmill("-C", small_template, *asked, status=2).stderr
