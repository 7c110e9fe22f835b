from dataclasses import replace

import pytest

from gridmill import wordgame
from gridmill.wordgame import Exchange, Grid, Pass, Play, WordGameError
from gridmill.wordgame.players import leaves_in
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine.selfplay import self_play


def opening(game, rack, **changes):
    return replace(game.view(game.start(0)), rack=rack, **changes)


def chosen(game, view, seed=0):
    move = game.choose("hard", view, seed)
    assert move == wordgame.Game.choose(game, "hard", view, seed)
    return move


@pytest.mark.parametrize("players", [2, 3, 4])
def test_both_engines_make_the_same_moves(game, files, players):
    reference = wordgame.load(files.__getitem__)
    state = game.start(seed=5, players=players)
    while not state.outcome:
        view, seed = game.view(state), len(state.history)
        move = game.choose("hard", view, seed)
        # The reference's own generator is slow with a blank.
        assert move == wordgame.Game.choose(
            game if "?" in view.rack else reference, "hard", view, seed
        )
        state = game.apply(state, move)


def test_both_engines_value_every_leave_alike(game):
    for index in range(200):
        bag = game.tiles.full_bag if index % 2 else "AAAEEEQU??SS"
        view = opening(game, "".join(Rng(1, "rack", index).shuffled(bag)[:7]))
        assert game.leaves(view) == leaves_in(game, view)


def test_it_exchanges_a_bad_rack_unless_it_may_not(game):
    game = with_opening_bonus(game, 0)
    view = opening(game, "IUUVVWY")
    assert isinstance(chosen(game, view), Exchange)
    assert isinstance(chosen(game, replace(view, passes=1)), Play)
    few = replace(view, bag_size=6, unseen=view.unseen[:13])
    assert isinstance(chosen(game, few), Play)


def with_opening_bonus(game, bonus):
    """With None, the settings lack it, as those of 0.2 do."""
    settings = {**game.knowledge.settings, "hard.opening_bonus": bonus}
    settings = {name: value for name, value in settings.items() if value is not None}
    return replace(game, knowledge=replace(game.knowledge, settings=settings))


def lead_of_exchange(game, view):
    leaves = game.leaves(view)
    best = max(value for kept, value in leaves.items() if len(kept) < len(view.rack))
    return best - game.best(view, 1, leaves)[0].equity


@pytest.mark.parametrize("seat", [0, 1])
def test_a_first_word_gets_the_bonus_once_more_for_each_seat_that_waited(game, seat):
    view = opening(game, "IUUVVWY", seat=seat, to_move=seat, scores=(seat, 1 - seat))
    enough = -(-lead_of_exchange(game, view) // (1 + seat))
    assert isinstance(chosen(with_opening_bonus(game, enough), view), Play)
    assert isinstance(chosen(with_opening_bonus(game, enough - 1), view), Exchange)


def test_only_the_first_word_gets_the_bonus(game):
    view = opening(game, "IIUUVVW", grid=Grid().with_tiles(Play.across(7, 7, "AT").tiles))
    assert game.best(view)
    assert isinstance(chosen(with_opening_bonus(game, 10_000), view), Exchange)


def test_settings_without_the_opening_bonus_get_that_of_the_default_project(game):
    older = with_opening_bonus(game, None)
    bonus = game.knowledge.setting("hard.opening_bonus")
    views = (game.view(game.start(seed)) for seed in range(1000))
    leads = {lead_of_exchange(game, view): view for view in views if game.best(view)}
    within = max(lead for lead in leads if lead <= bonus)
    beyond = min(lead for lead in leads if lead > bonus)
    assert isinstance(chosen(older, leads[within]), Play)
    assert isinstance(chosen(older, leads[beyond]), Exchange)


def test_the_leader_sometimes_declines_to_exchange(game):
    game = with_opening_bonus(game, 0)
    view = opening(game, "IUUVVWY", scores=(1, 0))
    exchanges = sum(isinstance(chosen(game, view, seed), Exchange) for seed in range(100))
    assert 75 < exchanges < 100


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_blocked_board_is_passed_out(game, players):
    wall = Grid().with_tiles(t for row in range(15) for t in Play.across(row, 0, "Q" * 15).tiles)
    state = replace(game.start(1, players), grid=wall)
    for _ in range(3 * players):
        state = state if state.outcome else game.apply(state, chosen(game, game.view(state)))
    assert state.outcome
    assert {type(turn.move) for turn in state.history} == {Exchange, Pass}


def test_with_an_empty_bag_leftover_tiles_set_the_leaves(game):
    view = opening(game, "AQ", bag_size=0, rack_sizes=(2, 1), unseen="Z")
    a, q, z = (200 * game.tiles.values[face] for face in "AQZ")
    expected = {"": z, "A": -1000 - a, "Q": -1000 - q, "AQ": -1000 - a - q}
    assert game.leaves(view) == leaves_in(game, view) == expected


def test_the_reference_skips_a_slur(game):
    view = opening(game, "AEINRST")
    word = game.preview(view, chosen(game, view)).words[0].text
    polite = replace(game, knowledge=replace(game.knowledge, slurs=f"{word}\n".encode()))
    assert polite.preview(view, wordgame.Game.choose(polite, "hard", view)).words[0].text != word


def test_trained_values_and_the_prior_both_beat_greedy(game, staged, project):
    (project / "sources" / "leaves" / "en.json").unlink()
    untrained = engine.load(staged(project)[0].__getitem__)
    for player, fewest in (game, 470), (untrained, 430):
        faster = replace(player, anagram_table=True)
        games = self_play(faster, ["hard", "greedy"], 800, seed=9, rotate_seats=True)
        assert sum(g.outcome.winner == g.seating.index(0) for g in games) >= fewest


@pytest.mark.parametrize(
    "changes", [{"seat": 2}, {"bag_size": 3}, {"scores": (0,)}, {"rack": "A" * 8}, {"passes": -1}]
)
def test_a_view_that_cannot_exist_is_refused(game, changes):
    with pytest.raises(WordGameError):
        game.choose("hard", replace(opening(game, "AB"), **changes))


def test_an_unknown_level_and_a_bundle_without_the_ai_are_refused(game, files):
    view = opening(game, "AB")
    bare = engine.load({k: v for k, v in files.items() if "/ai" not in k}.__getitem__)
    assert isinstance(bare.choose("greedy", view), Play)
    for player, level, message in (game, "best", "'best'"), (bare, "hard", "ai.json: is missing"):
        with pytest.raises(WordGameError, match=message):
            player.choose(level, view)
        with pytest.raises(WordGameError, match=message):
            wordgame.Game.choose(player, level, view)
