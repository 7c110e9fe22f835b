from dataclasses import replace
from statistics import mean

import pytest

from gridmill.wordgame import Exchange, Pass, Play
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine.game import engine_for
from gridmill.wordgame_tools.engine.selfplay import self_play

QUICK = {"expert.endgame_work": 100, "planner.endgame_work": 200}
QUICK |= {"planner.candidates": 4, "planner.guesses": 20}
QUICK |= {"planner.work": 60, "planner.closing_candidates": 6, "planner.closing_work": 100}


def knowing(game, settings=QUICK, **changes):
    known = knowledge_of(game)
    settings = {**known.settings, **settings}
    return replace(game, knowledge=replace(known, settings=settings, **changes))


@pytest.fixture(scope="module", params=["trained", "untrained"])
def quick(game, request):
    return knowing(game) if request.param == "trained" else knowing(game, outlook=None)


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
    with_table, without = engine_for(replace(quick), "expert"), engine_for(replace(quick))
    for state in turns_of(quick, 1):
        view = quick.view(state)
        assert without.choose("expert", view, 9, False) == with_table.choose(
            "expert", view, 9, False
        )
    assert not without.has_anagram_table()


def test_the_anagram_table_is_made_for_the_first_job_that_repays_it(game):
    one_turn, whole_game = knowing(game), knowing(game)
    view = game.view(game.start(1))
    one_turn.choose("hard", view, 0)
    assert not engine_for(one_turn).has_anagram_table()
    one_turn.choose("expert", view, 0)
    assert engine_for(one_turn).has_anagram_table()
    list(self_play(whole_game, ["hard", "hard"], 1, 0))
    assert engine_for(whole_game).has_anagram_table()


@pytest.mark.parametrize("training", [{}, {"outlook": None}], ids=["trained", "untrained"])
def test_the_planners_settings_steer_it(game, training):
    busy, idle = (knowing(game, QUICK | {"planner.work": work}, **training) for work in (1000, 0))
    views = [game.view(state) for state in turns_of(game, 2) if len(state.bag) > 12]
    assert any(busy.choose("expert", view, 3) != idle.choose("expert", view, 3) for view in views)


def test_only_a_close_endgame_gets_more_work_and_ends_as_one_long_search(game):
    short, long, both = (
        knowing(game, {"expert.endgame_work": first, "planner.endgame_work": most})
        for first, most in [(0, 0), (3000, 0), (0, 3000)]
    )
    outcomes = set()
    for seed in range(6):
        state = next(state for state in turns_of(game, seed) if not state.bag)
        view = game.view(replace(state, scores=(900, 0)))
        quick_move, slow_move = short.choose("expert", view), long.choose("expert", view)
        assert both.choose("expert", view) == quick_move
        if quick_move != slow_move:
            views = [game.view(replace(state, scores=(lead, 100))) for lead in range(0, 201, 40)]
            moves = {both.choose("expert", view) for view in views}
            assert moves <= {quick_move, slow_move}
            outcomes.add(slow_move in moves)
    assert True in outcomes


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


def test_the_defaults_of_the_engine_are_those_of_the_config(game):
    settings = knowledge_of(game).settings
    others = {name: value for name, value in settings.items() if not name.startswith("planner.")}
    assert len(others) < len(settings)
    tabled = replace(game, anagram_table=True)
    bare = replace(tabled, knowledge=replace(game.knowledge, settings=others))
    for view in map(game.view, turns_of(game, 4)):
        assert bare.choose("expert", view, 1) == tabled.choose("expert", view, 1)


def test_at_a_glance_it_beats_hard_by_minding_the_board(bundle):
    standard = engine.load(bundle, anagram_table=True)
    idle = {name: 0 for name in QUICK if name.endswith("work")} | {
        "planner.candidates": 3,
        "planner.closing_candidates": 3,
    }

    def mean_lead(outlook):
        glancing = knowing(standard, idle, outlook=outlook)
        games = self_play(glancing, ["expert", "hard"], 1000, 1, rotate_seats=True)
        return mean((game.scores[0] - game.scores[1]) * (1, -1)[game.seating[0]] for game in games)

    trained = knowledge_of(standard).outlook
    blind = replace(trained, board=(0,) * len(trained.board))
    # Over 5,000 games the leads are about 9 and 4; the endgame gains the 4.
    assert mean_lead(trained) > mean_lead(blind) > 0


def test_the_score_changes_its_choice(game):
    tabled = knowing(
        replace(game, anagram_table=True), {"planner.work": 1500, "planner.guesses": 0}
    )
    views = [game.view(state) for seed in range(8) for state in turns_of(game, seed)]
    views = [view for view in views if 13 <= view.bag_size <= 40]

    def moves(lead):
        scores = (300 + lead, 300)
        leading = (replace(v, scores=scores[::-1] if v.seat else scores) for v in views)
        return [tabled.choose("expert", view, 1) for view in leading]

    assert sum(a != b for a, b in zip(moves(-70), moves(40), strict=True)) >= 3


def test_it_reads_the_last_play_and_nothing_hidden(game):
    tabled = knowing(replace(game, anagram_table=True), {"planner.work": 300})
    states = [state for state in turns_of(game, 5) if state.last_play and state.bag]
    views = [game.view(state) for state in states]
    informed = [tabled.choose("expert", view, 1) for view in views]
    assert informed != [tabled.choose("expert", replace(view, last_play=None), 1) for view in views]
    for state, view in zip(states, views, strict=True):
        forgetful = replace(state, history=tuple(replace(turn, rack="") for turn in state.history))
        seen = game.view(replace(forgetful, bag=state.bag[::-1]))
        assert (seen, seen.last_play) == (view, view.last_play)


def test_a_last_play_that_is_not_on_the_board_is_ignored(quick, position):
    view = quick.view(position("AEINRST", laid=[Play.across(7, 7, "AT")]))
    for odd in Play.across(0, 0, "QI"), Play.across(7, 14, "FAR"), Play.across(7, 8, "T"):
        assert quick.choose("expert", replace(view, last_play=odd), 1) == quick.choose(
            "expert", view, 1
        )
