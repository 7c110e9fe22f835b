"""The expert's endgame against exhaustive minimax on the reference rules."""

from dataclasses import replace

import pytest

from gridmill import native, wordgame
from gridmill.wordgame import Ending, Pass


class Minimax:
    """Tries every move to the end of the game, without pruning."""

    def __init__(self, reference):
        self.reference = reference
        self.plays, self.values = {}, {}
        self.endings = set()

    def moves(self, state):
        key = state.grid, state.racks[state.to_move]
        if key not in self.plays:
            found = self.reference.plays(self.reference.view(state))
            self.plays[key] = [scored.play for scored in found]
        return [*self.plays[key], Pass()]

    def gain(self, state, move):
        """What `move` and the best play after it add to the mover's lead."""
        after = self.reference.apply(state, move)
        gained = lead(after, state.to_move) - lead(state, state.to_move)
        if after.outcome:
            self.endings.add(after.outcome.ending)
            return gained
        return gained - self.value(after)

    def value(self, state):
        key = state.grid, state.racks, state.to_move, state.passes
        if key not in self.values:
            self.values[key] = max(self.gain(state, move) for move in self.moves(state))
        return self.values[key]


def lead(state, seat):
    return state.scores[seat] - state.scores[1 - seat]


def small_endgame(game, seed, sizes):
    """A greedy game's first position with an empty bag, less each rack's cheapest tiles."""
    state = game.start(seed)
    while state.bag:
        best = game.best(game.view(state))
        state = game.apply(state, best[0].play if best else Pass())
    dearest = [sorted(rack, key=game.tiles.worth, reverse=True) for rack in state.racks]
    racks = [
        game.tiles.in_order("".join(rack[:size])) for rack, size in zip(dearest, sizes, strict=True)
    ]
    return replace(state, racks=tuple(racks), to_move=0, history=())


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_search_equals_exhaustive_minimax(bundle, language):
    game, reference = native.load(bundle, language), wordgame.load(bundle, language)
    minimax = Minimax(reference)
    beats_top_score = 0
    for seed, sizes in enumerate([(2, 1), (2, 2), (3, 1), (2, 2), (2, 1), (2, 2)]):
        start = small_endgame(game, seed, sizes)
        for passes in range(4):
            state = replace(start, passes=passes)
            while not state.outcome:
                view = game.view(state)
                move = game.choose("expert", view, seed)
                assert minimax.gain(state, move) == minimax.value(state), (seed, passes)
                top_score = minimax.moves(state)[0]
                beats_top_score += minimax.gain(state, top_score) < minimax.value(state)
                state = reference.apply(state, move)
    assert beats_top_score > 0
    assert minimax.endings == {Ending.PLAY_OUT, Ending.PASS_OUT}
