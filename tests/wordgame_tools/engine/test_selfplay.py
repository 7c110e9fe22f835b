import signal

import pytest

from gridmill.wordgame import WordGameError
from gridmill.wordgame.players import greedy
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine.selfplay import self_play

TWO = ["greedy"] * 2


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_reference_replays_a_game_to_the_same_end(engines, seats):
    game, reference = engines
    for played in self_play(game, ["greedy"] * seats, 2, 5, keep_moves=True):
        state = played.replay(reference)
        assert (state.scores, state.outcome) == (played.scores, played.outcome)
        assert sorted(state.faces) == sorted(game.tiles.full_bag)


def test_greedy_is_the_reference_player(game):
    (played,) = self_play(game, TWO, 1, 3, keep_moves=True)
    state = game.start(3)
    for move in played.moves:
        assert move == greedy(game, game.view(state))
        state = game.apply(state, move)
    assert state.outcome == played.outcome


def test_neither_threads_nor_batches_change_a_game(game, monkeypatch):
    alone = list(self_play(game, TWO, 12, 9, keep_moves=True))
    assert len({played.moves for played in alone}) == 12
    monkeypatch.setattr("gridmill.wordgame_tools.engine.selfplay._BATCH_PER_THREAD", 1)
    steps = []
    assert (
        list(self_play(game, TWO, 12, 9, jobs=5, keep_moves=True, progress=steps.append)) == alone
    )
    assert sum(steps) == 12


def test_each_player_opens_each_deal_once(game):
    games = self_play(game, ["greedy"] * 3, 4, 1, rotate_seats=True)
    seatings = [(played.deal, played.seating) for played in games]
    assert seatings == [(0, (0, 1, 2)), (0, (1, 2, 0)), (0, (2, 0, 1)), (1, (0, 1, 2))]


def test_ctrl_c_stops_the_threads_within_a_batch(bundle, monkeypatch):
    monkeypatch.setattr("gridmill.wordgame_tools.engine.selfplay._BATCH_PER_THREAD", 10**5)
    games = self_play(engine.load(bundle), TWO, 10**5, 1, jobs=2)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_REAL, 0.2)
    try:
        with pytest.raises(KeyboardInterrupt):
            next(games)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)


@pytest.mark.parametrize(
    ("players", "jobs", "message"),
    [
        (["greedy"], 1, "2 to 4 players, not 1"),
        (["greedy"] * 5, 1, "2 to 4 players, not 5"),
        (["greedy", "sly"], 1, "no computer player is called 'sly'"),
        (TWO, 0, "jobs: must be from 1"),
    ],
)
def test_bad_arguments_are_errors(game, players, jobs, message):
    with pytest.raises(WordGameError, match=message):
        next(self_play(game, players, 1, 1, jobs=jobs))
