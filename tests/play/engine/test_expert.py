from dataclasses import replace

import pytest

from gridmill.play.engine.selfplay import self_play
from gridmill.wordgame import Exchange, Pass, Play
from gridmill.wordgame.knowledge import knowledge_of

QUICK = {"expert.work": 60, "expert.closing_work": 100, "expert.endgame_work": 100}


def knowing(game, settings=QUICK, **changes):
    known = knowledge_of(game)
    settings = {**known.settings, **settings}
    return replace(game, knowledge=replace(known, settings=settings, **changes))


@pytest.fixture(scope="module")
def quick(game):
    return knowing(game)


def turns_of(game, seed):
    """The states of a game between two hard players."""
    state = game.start(seed)
    while not state.outcome:
        yield state
        state = game.apply(state, game.choose("hard", game.view(state), len(state.history)))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_end_and_do_not_depend_on_threads(quick, players):
    def played(jobs):
        return list(self_play(quick, ["expert"] * players, 4, 5, jobs=jobs, keep_moves=True))

    assert played(1) == played(2)


def test_a_view_and_a_seed_give_one_move_with_or_without_the_anagram_table(quick):
    with_table = replace(quick, anagram_table=True)
    for state in turns_of(quick, 1):
        view = quick.view(state)
        assert quick.choose("expert", view, 9) == with_table.choose("expert", view, 9)


def test_without_work_it_plays_as_hard_and_with_work_it_does_not(game):
    idle = knowing(game, {"expert.work": 0, "expert.closing_work": 0})
    views = [game.view(state) for state in turns_of(game, 2) if state.bag]
    hard = [game.choose("hard", view, 3) for view in views]
    assert [idle.choose("expert", view, 3) for view in views] == hard
    assert [game.choose("expert", view, 3) for view in views] != hard


def test_it_exchanges_a_hopeless_rack_but_not_after_a_pass(game, position):
    state = position("UUUVVWW", laid=[Play.across(7, 7, "AT")])
    assert isinstance(game.choose("expert", game.view(state), 0), Exchange)
    assert isinstance(game.choose("expert", game.view(replace(state, passes=1)), 0), Play)


def test_a_leader_without_a_play_passes(game, position):
    state = position("BCDFGVV", scores=(10, 0))
    assert game.choose("expert", game.view(state), 0) == Pass()


def test_no_method_plays_a_slur(quick):
    """Whatever it would play is declared a slur: early, near the end, and with an empty bag."""
    states = list(turns_of(quick, 3))
    closing = next(state for state in states if 0 < len(state.bag) <= 12)
    ending = next(state for state in states if not state.bag)
    for state in (states[2], closing, ending):
        view = quick.view(state)
        banned = quick.preview(view, quick.choose("expert", view, 0)).words[0].text
        polite = knowing(quick, slurs=f"{banned}\n".encode())
        words = quick.preview(view, polite.choose("expert", view, 0)).words
        assert words
        assert banned not in [word.text for word in words]
