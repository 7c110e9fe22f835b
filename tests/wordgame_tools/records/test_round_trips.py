from dataclasses import replace

import pytest

from gridmill import wordgame
from gridmill.wordgame import Abandon, Ending, Exchange, Pass, Timeout, load
from gridmill.wordgame.players import greedy
from gridmill.wordgame_tools.records.cgp import position_of, read_position, write_position
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.notation import notate, read_play
from gridmill.wordgame_tools.records.replay import replay

NAMES = ["Zoë  B:\n#player4 x", "greedy", "greedy", ""]


def states_of(game, players, ending):
    """Every state of a game that has each kind of turn, and ends as asked."""
    games = (scripted(game, players, ending, seed) for seed in range(50))
    # With so few words, many a game that should be played out gets stuck.
    return next(each for each in games if not ending or each[-1].outcome.ending is ending)


def scripted(game, players, ending, seed):
    start = game.start(seed, players, game.random_board(seed))
    states = [replace(start, bag=start.bag[:7]) if ending is Ending.PLAY_OUT else start]

    def take(move):
        states.append(game.apply(states[-1], move))

    for move in Exchange(start.racks[0][:2]), Timeout(), Pass():
        take(move)
    for _ in range(100 if ending is Ending.PLAY_OUT else 3):
        if not states[-1].outcome:
            take(greedy(game, game.view(states[-1])))
    while ending and not states[-1].outcome:
        take(Abandon((states[-1].to_move + 1) % players) if ending == "abandoned" else Pass())
    return states


@pytest.mark.parametrize("ending", [*Ending, None])
@pytest.mark.parametrize(("players", "language"), [(2, "en"), (3, "nl"), (4, "en")])
def test_a_written_game_replays_as_it_was_played(bundle, players, language, ending):
    game = load(bundle, language)
    states = states_of(game, players, ending)
    end = states[-1]
    record = parse_record(write_game(game, end, NAMES[:players]), "game.gcg")
    result = replay(record, game)
    assert (record.setup.language, record.setup.rules) == (language, "standard")
    assert (record.ending, record.players[0].name) == (ending, "Zoë B: #player4 x")
    assert (result.table.board, result.table.grid) == (end.board, end.grid)
    assert result.scores == end.scores
    assert result.problems == result.notes == ()
    assert [(turn.move, turn.score, turn.words) for turn in result.turns] == [
        (turn.move, turn.score, turn.words) for turn in end.history
    ]
    if ending is not Ending.PLAY_OUT:  # Those games start with a short bag.
        for state, turn in zip(states[:-1], result.turns, strict=True):
            assert turn.view == game.view(state, turn.view.seat)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_written_position_gives_the_same_view(bundle, players):
    game = load(bundle)
    for state in states_of(game, players, None):
        position = position_of(state)
        assert read_position(write_position(position)) == position
        if state.to_move == 0:
            assert position.view(game.tiles, game.boards[0]) == game.view(state)


def test_every_play_is_read_back_from_its_notation(classic):
    position = read_position("15/15/15/15/15/15/6A8/6Ta1E5/15/15/15/15/15/15/15 AES?/ 0/0 0")
    view = position.view(classic.tiles, classic.boards[0])
    plays = classic.plays(view)
    assert len(plays) > 100
    for play, _ in plays:
        for dots in True, False:
            notation = notate(view.grid, play, classic.tiles, dots=dots)
            assert read_play(view.grid, notation, classic.tiles) == play


def test_a_saved_game_gives_the_record_that_release_0_2_wrote(checkout):
    frozen = checkout / "tests" / "frozen" / "2"
    game = wordgame.load(frozen / "bundle.zip", "es")
    state = wordgame.from_json(game, (frozen / "game.json").read_bytes())
    assert write_game(game, state, ["one", "two"]).encode() == (frozen / "game.gcg").read_bytes()
