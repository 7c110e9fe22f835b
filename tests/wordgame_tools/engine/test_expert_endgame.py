"""The expert's endgame against exhaustive minimax on the reference rules."""

from dataclasses import replace

from gridmill import wordgame
from gridmill.wordgame import Ending, Pass
from gridmill.wordgame_tools import engine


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


def check_to_the_end(game, minimax, state):
    """Gives the number of turns on which the top score would have been a mistake."""
    traps = 0
    while not state.outcome:
        move = game.choose("expert", game.view(state), 0)
        assert minimax.gain(state, move) == minimax.value(state), state
        traps += minimax.gain(state, minimax.moves(state)[0]) < minimax.value(state)
        state = minimax.reference.apply(state, move)
    return traps


def test_the_search_equals_exhaustive_minimax(bundle):
    traps, endings = 0, set()
    for language in ("en", "nl"):
        game, minimax = engine.load(bundle, language), Minimax(wordgame.load(bundle, language))
        for seed, sizes in enumerate([(2, 1), (2, 2), (2, 1), (1, 2)]):
            start = small_endgame(game, seed, sizes)
            for passes in range(4):
                traps += check_to_the_end(game, minimax, replace(start, passes=passes))
        endings |= minimax.endings
    assert traps > 0
    assert endings == {Ending.PLAY_OUT, Ending.PASS_OUT}
