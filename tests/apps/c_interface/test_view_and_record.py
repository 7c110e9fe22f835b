"""The calls `view`, `record` and `check_marks`, against what Python gives."""

import itertools
import json
import random

import pytest

from gridmill import load_game, wordgame, write_record
from gridmill.apps.c_driver import Engine
from gridmill.nonogram.grid import Clues
from gridmill.support.text import small_of


def states_of(game, seed, players, ending):
    """A game of plays, exchanges, passes and timeouts. It stops early if `ending` is a move."""
    rng, state = random.Random(seed), game.start(seed, players, game.random_board(seed))
    while not state.outcome:
        view = game.view(state)
        moves = [wordgame.Timeout(), wordgame.Pass(), *[game.choose("greedy", view)] * 8]
        if view.bag_size >= 7:
            moves.append(wordgame.Exchange(view.rack[:3]))
        is_time = ending and len(state.history) >= 12
        yield (state := game.apply(state, ending if is_time else rng.choice(moves)))


@pytest.mark.parametrize(
    ("seed", "players", "ending"),
    [(1, 2, None), (2, 3, None), (3, 4, wordgame.Pass()), (4, 2, wordgame.Abandon(1))],
)
def test_views_and_records_equal_pythons(engine, bundle, seed, players, ending):
    game = load_game(bundle, "nl")
    names = [f"Player {number + 1}" for number in range(players)]
    for state in states_of(game, seed, players, ending):
        saved = json.loads(wordgame.to_json(state))
        assert engine.call("record", state=saved) == {"gcg": write_record(game, state, names)}
        seen, expected = engine.call("view", state=saved, seat=1)["view"], game.view(state, 1)
        for name in ("seat", "rack", "bag_size", "unseen", "to_move", "passes"):
            assert seen[name] == getattr(expected, name)
        assert seen["rack_sizes"] == list(expected.rack_sizes)
        assert seen["leftovers"] == (saved["racks"] if state.outcome else None)


def test_a_view_hides_all_that_is_secret(engine):
    state = engine.call("start", language="en", seed=1)["state"]
    other = state | {"bag": state["bag"][::-1], "rng": "0" * 16}
    views = []
    for start, tiles in (state, state["racks"][0][:2]), (other, state["racks"][0][-2:]):
        after = engine.call("apply", state=start, move={"kind": "exchange", "tiles": tiles})[
            "state"
        ]
        views.append(engine.call("view", state=after)["view"])
        assert engine.call("view", state=after, seat=0)["view"]["history"] == after["history"]
    assert views[0] == views[1]
    assert views[0]["history"][0]["move"] == {"kind": "exchange", "count": 2}
    assert engine.call("view", state=state, seat=2)["error"] == "bad_argument"


def test_a_name_cannot_add_a_line_to_a_record(engine, midgame):
    record = engine.call("record", state=midgame, names=["Zoë", "b\u2028c\x85d"])["gcg"]
    assert record.splitlines()[1:3] == ["#player1 Player_1 Zoë", "#player2 Player_2 b c d"]
    for names in ["one"], ["a", "b\n>x: A - +0 0"]:
        assert engine.call("record", state=midgame, names=names)["error"] == "bad_argument"


@pytest.mark.parametrize("letter", "ÅØĐĲŁŊŸŽƏǦȘΔΩЁЯҒӨՖḌẞỸİა")
def test_a_blank_is_a_small_letter_in_any_script_with_case(bundle_files, midgame, letter):
    name = "wordgame/tiles/en.json"
    first = midgame["history"][0]["move"]["tiles"][0]
    first[2:] = "Q", True
    tiles = bundle_files[name].decode().replace("PQR", f"P{letter}R").replace('"Q"', f'"{letter}"')
    state = json.loads(json.dumps(midgame).replace("Q", letter))
    answer = Engine(bundle_files | {name: tiles.encode()}).call("record", state=state)
    if letter == "ა":
        assert "cannot mark a blank" in answer["message"]
    else:
        first_turn = next(line for line in answer["gcg"].splitlines() if line.startswith(">"))
        assert first_turn.split()[3][0] == small_of(letter, letter)


def test_a_lines_status_agrees_with_trying_every_picture(engine):
    pictures = ["".join(cells) for cells in itertools.product("#.", repeat=5)]
    for clue, marks in itertools.product([(), (2,), (1, 2)], itertools.product("#x.", repeat=5)):
        fitting = [
            row
            for row in pictures
            if Clues.of([row]).rows[0] == clue
            and all(pair not in ("x#", "#.") for pair in map("".join, zip(marks, row, strict=True)))
        ]
        drawn = "".join(marks).replace("x", ".")
        expected = "finished" if drawn in fitting else "open" if fitting else "broken"
        across = {"rows": [clue], "columns": [[]] * 5, "marks": ["".join(marks)]}
        down = {"rows": [[]] * 5, "columns": [clue], "marks": marks}
        assert engine.call("check_marks", **across)["rows"] == [expected]
        assert engine.call("check_marks", **down)["columns"] == [expected]


def test_a_puzzle_is_solved_without_its_crosses(engine):
    clues = Clues.of(["##", "#."])._asdict()
    assert engine.call("check_marks", **clues, marks=["##", "#."])["solved"]
    assert not engine.call("check_marks", **clues, marks=["##", ".#"])["solved"]
    too_long = engine.call("check_marks", rows=[[3]], columns=[[1]], marks=["#"])
    assert too_long["error"] == "bad_argument"
