from collections import Counter
from dataclasses import replace

import pytest

from gridmill import wordgame
from gridmill.wordgame import Exchange, Grid, Pass, Play
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine.selfplay import self_play

LEVELS = ("easy", "medium")


@pytest.fixture(scope="module", params=["en", "nl"])
def game(request, real_project):
    return engine.load(real_project / "build" / "bundle", request.param)


@pytest.fixture(scope="module")
def english(real_project):
    return engine.load(real_project / "build" / "bundle", "en", "classic")


def changed(game, settings=(), **lists):
    knowledge = game.knowledge
    settings = {**knowledge.settings, **dict(settings)}
    return replace(game, knowledge=replace(knowledge, settings=settings, **lists))


def view_of(game, rack, *laid, **changes):
    grid = Grid().with_tiles(tile for play in laid for tile in play.tiles)
    racks = (game.tiles.in_order(rack), "EEEEEEE")
    used = Counter("".join(racks)) + Counter(tile.face for tile in grid.tiles())
    bag = "".join((Counter(game.tiles.full_bag) - used).elements())
    state = replace(game.start(0), grid=grid, racks=racks, bag=bag, scores=(0, 1))
    return game.view(replace(state, **changes))


def agreed(game, level, view, seed=0):
    move = game.choose(level, view, seed)
    assert wordgame.Game.choose(game, level, view, seed) == move
    return move


def words_of(game, view, play):
    return [word.text for word in game.preview(view, play).words]


@pytest.mark.parametrize(
    ("lists", "every"),
    [({}, 5), ({"familiar": b""}, 11), ({"familiar": b"IN\nEN\n"}, 25)],
    ids=["ranked", "unranked", "two words"],
)
def test_both_engines_make_the_same_moves(game, lists, every):
    game = changed(game, **lists)
    state = game.start(5, 3, game.random_board(5))
    while not state.outcome:
        turn, view = len(state.history), game.view(state)
        level = LEVELS[turn % 2]
        move = game.choose(level, view, turn)
        if turn % every == 0 or len(view.rack) < 3:
            assert wordgame.Game.choose(game, level, view, turn) == move
        state = game.apply(state, move)
    assert len(state.history) > 15


@pytest.mark.parametrize("level", LEVELS)
def test_a_person_opens_with_a_word(game, level):
    openings = [game.view(game.start(seed)) for seed in range(200)]
    settings = {**game.knowledge.settings, "hard.opening_bonus": 0}
    patient = replace(game, knowledge=replace(game.knowledge, settings=settings))
    tempting = [view for view in openings if isinstance(patient.choose("hard", view, 0), Exchange)]
    common = set(list(game.knowledge.vocabulary.ranks)[:1000])
    tempting = [
        view
        for view in tempting
        if any(words_of(game, view, play)[0] in common for play, _ in game.plays(view))
    ]
    assert tempting
    assert all(isinstance(game.choose(level, view, 0), Play) for view in tempting)
    agreed(game, level, tempting[0])


def test_words_are_familiar_while_the_bag_is_well_filled(game):
    ranks, setting = game.knowledge.vocabulary.ranks, game.knowledge.setting
    seen = Counter()
    for played in self_play(game, ["easy", "easy"], 5, 3, keep_moves=True):
        for turn in played.replay(game).history[:14]:
            for text, _ in turn.words:
                short = len(text) <= setting("easy.short_length")
                limit = setting("easy.short_words" if short else "easy.words")
                seen[ranks.get(text, limit) < limit] += 1
    assert seen[True] > 70
    assert not seen[False]


def test_a_bingo_is_spotted_with_the_configured_chance(english):
    game = changed(english, {"easy.bingo_percent": 25}, familiar=b"KITCHEN\nTHICK\n")
    view = view_of(game, "KITCHEN", passes=1)
    sizes = Counter(len(game.choose("easy", view, seed).faces) for seed in range(400))
    assert 70 < sizes[7] < 130


def test_a_blank_is_not_spent_for_two_points(english):
    game = changed(english, familiar=b"RAIN\nRAINS\n")
    game = changed(game, {"easy.long_percent": 100, "medium.long_percent": 100})
    view = view_of(game, "RAIN?", passes=1)
    for level in LEVELS:
        assert "?" in agreed(changed(game, {f"{level}.leave_percent": 0}), level, view).faces
        assert agreed(game, level, view).faces == "RAIN"


def test_with_no_familiar_word_it_exchanges_or_tries_one_tile(english):
    game, cat = changed(english, familiar=b"CAT\n"), Play.across(7, 7, "CAT")
    assert isinstance(agreed(game, "easy", view_of(game, "RINS", cat)), Exchange)
    assert len(agreed(game, "easy", view_of(game, "RINS", cat, passes=1)).faces) == 1


@pytest.mark.parametrize("level", [*LEVELS, "hard"])
def test_no_level_makes_a_listed_word_along_or_across(english, level):
    view = view_of(english, "HOMES", Play.across(7, 5, "PLANT"))
    game, listed, crossing = english, [], 0
    for _ in range(4):
        words = words_of(game, view, agreed(game, level, view))
        assert set(words).isdisjoint(listed)
        listed.append(words[-1])
        crossing += len(words) > 1
        game = changed(english, slurs="\n".join(listed).encode())
    assert crossing


@pytest.mark.parametrize("level", [*LEVELS, "hard"])
def test_it_passes_rather_than_make_a_slur_that_stays_legal(english, level):
    game = changed(english, slurs=b"QI\n")
    view, play = view_of(game, "QI", passes=1), Play.across(7, 7, "QI")
    assert agreed(game, level, view) == Pass()
    assert game.preview(view, play).is_legal
    assert not game.knowledge.vocabulary.is_clean_play(view.grid, play)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_end_even_if_no_word_is_known(english, players):
    nothing = {f"{level}.{key}": 0 for level in LEVELS for key in ("words", "short_words")}
    (played,) = self_play(changed(english, nothing), (LEVELS * 2)[:players], 1, 1, keep_moves=True)
    assert played.replay(english).outcome == played.outcome
    assert {Exchange, Play} <= set(map(type, played.moves))


@pytest.mark.parametrize("familiar", [None, b""], ids=["ranked", "unranked"])
def test_medium_beats_easy(game, familiar):
    game = game if familiar is None else changed(game, familiar=familiar)
    games = self_play(game, ["medium", "easy"], 60, 9, rotate_seats=True)
    assert sum(played.outcome.ranks[played.seating.index(0)] == 1 for played in games) > 36


def test_the_familiar_words_are_playable(game):
    ranks = game.knowledge.vocabulary.ranks
    assert len(ranks) == 70_000
    assert all(word in game.lexicon for word in list(ranks)[::200])
