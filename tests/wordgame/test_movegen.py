import csv
import re
from dataclasses import replace
from itertools import permutations

import pytest

from gridmill.lexicon.compile import build_dawg
from gridmill.wordgame import Grid, Pass, Placed, Play
from gridmill.wordgame.lexicon import Lexicon
from gridmill.wordgame.players import greedy
from gridmill.wordgame.rules import TileSet

CAT = Play.across(7, 7, "CAT")


def view_of(game, cgp):
    board, racks = cgp.split()[:2]
    rows = re.sub(r"\d+", lambda run: "." * int(run[0]), board).split("/")
    tiles = (tile for i, row in enumerate(rows) for tile in Play.across(i, 0, row).tiles)
    return replace(
        game.view(game.start(0)), grid=Grid().with_tiles(tiles), rack=racks.split("/")[0]
    )


def test_a_sample_of_the_reference_positions(classic, shared_data):
    lines = (shared_data / "wordgame" / "positions.tsv").read_text().splitlines()
    for row in list(csv.DictReader(lines, delimiter="\t"))[::20]:
        scores = [score for _, score in classic.plays(view_of(classic, row["cgp"]))]
        found = len(scores), max(scores, default=0), sum(scores)
        assert found == (int(row["moves"]), int(row["top"]), int(row["sum"])), row["cgp"]


@pytest.mark.parametrize("laid", [[], [CAT, Play.down(8, 9, "AB")], [Play.across(0, 12, "CAT")]])
def test_the_generator_lists_exactly_what_the_referee_accepts(game, position, laid):
    view = game.view(position("AST", laid=laid, bonuses={(8, 8): "D", (7, 10): "t"}))
    accepted = {}
    for line in range(15):
        for squares in ([(line, i) for i in range(15)], [(i, line) for i in range(15)]):
            free = [square for square in squares if not view.grid.holds(*square)]
            for start in range(len(free)):
                for letters in (p for n in (1, 2, 3) for p in permutations("AST", n)):
                    pairs = zip(free[start:], letters, strict=False)
                    play = Play(Placed(*square, letter) for square, letter in pairs)
                    if (preview := game.preview(view, play)).is_legal:
                        accepted[play] = preview.score
    plays = game.plays(view)
    assert dict(plays) == accepted
    assert len(plays) == len(accepted) > 0


def test_a_blank_is_tried_in_both_places_of_its_letter(game, position):
    plays = dict(game.plays(game.view(position("AT?"))))
    assert {Play.across(7, 7, "tAT"), Play.across(7, 7, "TAt")} <= set(plays)


def test_ties_break_by_square_then_letter_then_blank(game, position):
    plays = [play for play, _ in game.plays(game.view(position("A?")))]
    assert [play.faces for play in plays[:5]] == ["A?", "A?", "A?", "A?", "?A"]
    assert plays[0] == Play.down(6, 7, "Aa")
    assert plays[4] == Play.down(6, 7, "aA")
    assert plays[-1] == Play.down(7, 7, "tA")


def test_letters_beyond_ascii_follow_the_alphabets_order(game, position):
    values = dict.fromkeys("ÑOÅ?", 1)
    lexicon = Lexicon(build_dawg(["OÅ", "ÑÅ"]), "ÑOÅ", "test.dawg")
    spanish = replace(game, tiles=TileSet("ÑOÅ", values, values), lexicon=lexicon)
    plays = spanish.plays(replace(game.view(position("A")), rack="ÑOÅ"))
    assert [play.faces for play, _ in plays[:2]] == ["ÑÅ", "OÅ"]
    assert lexicon.letters_used() == set("ÑOÅ")


def test_greedy_passes_when_it_cannot_play(game, position):
    assert greedy(game, game.view(position("QXZ"))) == Pass()


@pytest.mark.parametrize("players", [2, 4])
def test_a_greedy_game_conserves_tiles_and_adds_up(classic, players):
    state = classic.start(3, players)
    while not state.outcome:
        view = classic.view(state)
        top = max((score for _, score in classic.plays(view)), default=0)
        state = classic.apply(state, greedy(classic, view))
        assert state.history[-1].score == top
        assert classic.tiles.in_order(state.faces) == classic.tiles.full_bag
    for seat, adjustment in enumerate(state.outcome.adjustments):
        earned = sum(turn.score for turn in state.history if turn.player == seat)
        assert state.scores[seat] == earned + adjustment
