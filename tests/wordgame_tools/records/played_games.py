"""Seeded classic games with every kind of turn and ending."""

from gridmill.wordgame import Abandon, Ending, Exchange, Pass, Timeout
from gridmill.wordgame.rng import Rng

NAMES = [
    ("Ann", "Bob"),
    ("Ann", "Ann"),
    ("Zoë O'Neil", "李 明"),
    ("#title x", ">b: AB 8G AB +8 8"),
    ("", "  "),
    ("a\n#player1 b c", "100%s"),
]


def played(game, seed, ending):
    """A game that ends as asked, or stops midway for None."""
    states = (_attempt(game, seed, index, ending) for index in range(50))
    return next(state for state in states if (state.outcome and state.outcome.ending) == ending)


def _attempt(game, seed, index, ending):
    rng = Rng(seed, "turns", index)
    state = game.start(seed, 2, index=index)
    for _ in range(200 if ending is Ending.PLAY_OUT else rng.below(20)):
        if state.outcome:
            return state
        view, luck = game.view(state), rng.below(20)
        if luck < 2 and view.bag_size >= 7:  # Sometimes enough of them to end a game elsewhere.
            for _ in range(1 if luck else 1 + rng.below(8)):
                state = game.apply(state, Exchange(game.view(state).rack[-1 - rng.below(7) :]))
        elif luck == 2:
            state = game.apply(state, Timeout() if rng.below(2) else Pass())
        else:
            state = game.apply(state, game.choose("greedy", view))
    while ending and not state.outcome:
        state = game.apply(state, Abandon(rng.below(2)) if ending is Ending.ABANDONED else Pass())
    return state


def plain_scores(state):
    """What the turns scored, and twice the last rack for whoever went out."""
    scores = [sum(turn.score for turn in state.history if turn.player == seat) for seat in (0, 1)]
    if state.outcome and state.outcome.ending is Ending.PLAY_OUT:
        winner = state.racks.index("")
        scores[winner] += 2 * state.outcome.adjustments[winner]
    return scores
