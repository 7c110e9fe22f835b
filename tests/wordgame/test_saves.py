import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill.wordgame import (
    Abandon,
    DataError,
    Exchange,
    Pass,
    Play,
    Timeout,
    from_json,
    to_json,
)


@pytest.fixture(scope="module")
def states(game, position):
    states = [position("CATBDF?")]
    for move in Play.across(7, 7, "CaT"), Exchange("EE"), Timeout(), Pass(), Pass(), Pass():
        states.append(game.apply(states[-1], move))
    return [*states, game.apply(states[2], Abandon(1))]


def test_states_round_trip(game, states):
    assert [from_json(game, to_json(state)) for state in states] == states


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_rewrote_is_the_same(game, states, encoding):
    text = json.dumps(json.loads(to_json(states[2])), indent=2).replace("\n", "\r\n")
    assert from_json(game, text.encode(encoding)) == states[2]


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("format", 2, "reads format 1, found 2"),
        ("language", "nl", "language: expected 'en'"),
        ("bag", "", "tiles 'A' in all"),
        ("bag", "é", "no tile of this game"),
        ("racks", ["A"], "no game of 1"),
        ("scores", [1], "expected 2 items"),
        ("to_move", True, "whole number"),
        ("rng", "x", "hexadecimal"),
        ("board", ["."], "15 rows"),
        ("grid", [[15, 0, "A", False]], "0 to 14"),
        ("passes", 4, "outcome: does not follow"),
    ],
)
def test_a_wrong_field_is_named(game, states, key, value, cause):
    text = json.dumps(json.loads(to_json(states[2])) | {key: value})
    with pytest.raises(DataError, match=f"^game.json: .*{cause}"):
        from_json(game, text, "game.json")


@given(st.data())
def test_any_value_of_the_wrong_kind_is_a_data_error(game, states, data):
    document = parent = json.loads(to_json(states[-2]))
    while True:
        key = data.draw(
            st.sampled_from(list(parent if type(parent) is dict else range(len(parent))))
        )
        if not (parent[key] and type(parent[key]) in (dict, list)) or data.draw(st.booleans()):
            break
        parent = parent[key]
    parent[key] = data.draw(st.sampled_from([None, 1.5, [[]], {"kind": 3}, "\ud800", 10**30]))
    with pytest.raises(DataError):
        from_json(game, json.dumps(document))
