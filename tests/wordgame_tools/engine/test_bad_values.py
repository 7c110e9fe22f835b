from dataclasses import replace

import pytest

from gridmill.wordgame import (
    Abandon,
    DataError,
    Exchange,
    Grid,
    IllegalMove,
    Pass,
    Placed,
    Play,
    Reason,
    WordGameError,
)
from gridmill.wordgame_tools import engine

ROWS = Grid().rows


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"racks": ("AAAAAAAA", "B")}, "at most 7 tiles"),
        ({"racks": ("a", "B")}, "racks: 'a' is no tile of this game"),
        ({"racks": (None, "B")}, "racks: expected text"),
        ({"racks": ()}, "expected 1 to 4 racks, found 0"),
        ({"racks": ("A",) * 5, "scores": (0,) * 5}, "expected 1 to 4 racks, found 5"),
        ({"scores": (0,)}, "scores: expected 2 items, found 1"),
        ({"scores": (10**30, 0)}, "scores: must be from"),
        ({"scores": (0.5, 0)}, "scores: expected a whole number"),
        ({"to_move": 2}, "to_move: must be from 0 to 1"),
        ({"passes": -1}, "passes: must be from 0"),
        ({"bag": "A\ud800"}, "bag: .* is no tile"),
        ({"grid": Grid(ROWS[1:])}, "rows: expected 15 items, found 14"),
        ({"grid": Grid(("A" * 16, *ROWS[1:]))}, "rows: expected 15 squares"),
        ({"grid": Grid(("?" * 15, *ROWS[1:]))}, "no letter of this game"),
        ({"grid": Grid(blanks=frozenset({(3, 3)}))}, "a blank on an empty square"),
        ({"grid": Grid(blanks=frozenset({(15, -1)}))}, "must be from 0 to 14"),
        ({"language": "nl"}, "that game is in 'nl'"),
    ],
)
def test_a_state_that_cannot_be_is_an_error(game, changes, message):
    state = replace(game.start(1), **changes)
    for call in (game.view, lambda state: game.apply(state, Pass())):
        with pytest.raises(WordGameError, match=message):
            call(state)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Play([Placed(10**30, -(10**30), "A")]), Reason.OFF_BOARD),
        (Play([Placed(7, 2**32 + 7, "A")]), Reason.OFF_BOARD),
        (Play([Placed(7, 7, "")]), Reason.UNKNOWN_LETTER),
        (Play([Placed(7, 7, "\ud800")]), Reason.UNKNOWN_LETTER),
        (Play([Placed(7, 7, "?", True)]), Reason.UNKNOWN_LETTER),
        (
            Play(Placed(row, column, "A") for row in range(15) for column in range(15)),
            "not_on_rack",
        ),
        (Exchange("A" * 100_000), Reason.NOT_ON_RACK),
        (Exchange("\0"), Reason.NOT_ON_RACK),
        (Abandon(2**64), Reason.NO_SUCH_PLAYER),
    ],
)
def test_a_wild_move_is_refused(game, position, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        game.apply(position("AAAAAA?"), move)
    assert refusal.value.reason == reason


def test_a_failed_look_up_of_a_seat_shows_no_rack(engines):
    for game in engines:
        with pytest.raises(IllegalMove) as refusal:
            game.view(game.start(1), None)
        assert refusal.value.reason == Reason.NO_SUCH_PLAYER


def test_searches_check_their_arguments(game):
    view = game.view(game.start(1))
    for search in (game.plays, game.summary, game.best):
        with pytest.raises(WordGameError, match="at most 7"):
            search(replace(view, rack="?" * 8))
        assert not any(search(replace(view, rack="")))
    with pytest.raises(WordGameError, match="cannot be negative"):
        game.best(view, -1)
    for value in (10**12, 0.5, None):
        with pytest.raises(WordGameError, match="a leave's value"):
            game.best(view, 1, {"": value})
    assert game.best(view, 0) == []
    assert len(game.best(view, 10**30)) == game.summary(view).moves


def test_start_and_apply_check_their_arguments(game):
    with pytest.raises(WordGameError, match="2 to 4 players, not 5"):
        game.start(1, 5)
    few = replace(game.tiles, counts=dict.fromkeys(game.tiles.counts, 1))
    with pytest.raises(WordGameError, match="27 tiles are too few for 4 players"):
        replace(game, tiles=few).start(1, 4)
    with pytest.raises(TypeError, match="expected a move"):
        game.apply(game.start(1), "pass")


def test_a_bad_pack_is_named(game, bundle):
    for pack in (b"", game.pack[:1001]):
        with pytest.raises(DataError, match=r"^dictionaries/en\.pack: "):
            replace(game, pack=pack)

    def without_pack(name):
        return (bundle / name.replace(".pack", ".gone")).read_bytes()

    with pytest.raises(DataError, match=r"en\.pack: is missing"):
        engine.load(without_pack)
