import json

import pytest

from gridmill.cli.board_art import draw_position
from gridmill.wordgame import load
from gridmill.wordgame.players import greedy
from gridmill.wordgame_tools.records.cgp import position_of, read_position, write_position
from gridmill.wordgame_tools.records.gcg import write_game

GAME = "#player1 zoë Zoë\n#player2 b Bob\n>zoë: ACT 8G CAT +10 10\n>b: QX H7 Q.X +19 19\n"
BOARD = "15/15/15/15/15/15/15/7At6/15/15/15/15/15/15/15"
POSITION = f"{BOARD} Z/ 2/0 0"
SUMMARY = {"moves": 1, "top": 11, "sum": 11}  # ZA, downwards.


@pytest.fixture
def run(gridmill, bundle, tmp_path):
    """Runs `game ...` on a file that holds `content`."""

    def on_file(content, *arguments, status=0):
        path = tmp_path / "input"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return gridmill("game", *arguments, path, "--bundle", bundle, status=status)

    return on_file


@pytest.mark.parametrize(
    "content",
    [
        GAME,
        GAME.encode("latin-1"),
        GAME.encode("utf-16"),
        GAME.encode("utf-8-sig"),
        GAME.replace("\n", "\r"),
        GAME.replace("\n", " \r\n\r\n  "),
        GAME.replace(" ", "\t\xa0"),
        GAME.replace(">zoë", ">zoe\u0308"),
        GAME[GAME.index(">") :],
    ],
)
def test_a_record_is_read_however_it_was_saved(run, content):
    report = json.loads(run(content, "replay", "--rules", "classic", "--json").stdout)
    assert (report["scores"], report["unknown_words"]) == ([10, 19], ["QAX"])


def test_a_wrong_score_fails_with_its_line(run):
    result = run(GAME.replace("+19 19", "+9 9"), "replay", "--rules", "classic", status=1)
    assert "input:4: H7 Q.X scores +19, but the record says +9" in result.stderr
    assert "9  Bob (19 when scored anew)" in result.stdout
    assert "--rules" not in result.stderr


def test_a_scrabble_record_is_recognised(run):
    assert "fits the classic rules: replay it with" in run(GAME, "replay", status=1).stderr


def test_our_records_and_positions_choose_their_own_game(run, bundle):
    game = load(bundle, "nl")
    state = game.start(1, 3, game.random_board(1))
    state = game.apply(state, greedy(game, game.view(state)))
    result = run(write_game(game, state, "abc"), "replay", "--json", "--rules", "classic")
    assert tuple(json.loads(result.stdout)["scores"]) == state.scores
    assert "'standard' is used and not 'classic'" in result.stderr
    result = run(write_position(position_of(state)), "moves", "--json", "--positions")
    assert json.loads(result.stdout)["sum"] == sum(p.score for p in game.plays(game.view(state)))


@pytest.mark.parametrize(
    "content",
    [
        POSITION,
        f"# Mine\r\n\r\n {POSITION} lex CSW21; bb 50;\r\n",
        f"{POSITION}\t1\t11\n",
        f"Positions\nid\tCGP\n7\t{POSITION}\n\t\n",
        f'"cgp";"top"\n"{POSITION}";11\n',
        POSITION.replace("Z", "z").replace(" ", " \t").encode("utf-16"),
    ],
)
def test_positions_are_read_however_they_were_saved(run, content):
    result = run(content, "moves", "--rules", "classic", "--json", "--positions")
    assert json.loads(result.stdout) == SUMMARY


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (BOARD, "expected a position"),
        (POSITION[3:], "a board has 15 rows"),
        (POSITION.replace("7At", "8At"), "row 8 has 16 squares"),
        (POSITION.replace("A", "É"), "the grid holds 'É'"),
        (f"{BOARD} ABCDEFGH/ 0/0 0", "a rack holds 7"),
        (f"{BOARD} A/B/C 0/0 0", "expected as many racks as scores"),
        (f"{POSITION} gridmill-format 9;", "is in format '9'"),
    ],
)
def test_a_bad_position_is_named_before_anything_is_printed(run, line, cause):
    result = run(f"{POSITION}\n{line}\n", "moves", "--positions", status=2)
    assert f"input:2: {cause}" in result.stderr
    assert result.stdout == ""


def test_one_position_is_drawn_with_its_best_plays(gridmill, bundle):
    def moves(*options, position=POSITION):
        arguments = ("--bundle", bundle, "--rules", "classic", *options)
        return gridmill("game", "moves", position, *arguments).stdout

    assert all(part in moves() for part in ("[Z]", " A  t ", "11  H7  Z(A)"))
    many = f"{BOARD} AES?/ 0/0 0"
    everything = json.loads(moves("--json", "--list", position=many))
    assert len(everything["plays"]) == everything["moves"] > 10
    best = json.loads(moves("--json", "--top", 3, position=many))
    assert best == everything | {"plays": everything["plays"][:3]}
    assert "0 plays" in moves(position=f"{BOARD} / 0/0 0")


def test_tiles_are_coloured_unless_that_is_turned_off(classic, monkeypatch):
    view = read_position(POSITION).view(classic.tiles, classic.boards[0])
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[103m A " in draw_position(view.board, view.grid, classic.tiles)
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b" not in draw_position(view.board, view.grid, classic.tiles)


def test_what_positions_leave_unused_is_named(run):
    notes = run(f"id\tcgp\n7\t{POSITION} lex CSW21; bb 35;\n", "moves", "--positions").stderr
    assert "columns that are not used: id" in notes and "not applied: bb, lex" in notes
    assert "is a game record (GCG)" in run(GAME, "moves", "--positions", status=2).stderr
