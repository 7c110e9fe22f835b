"""Programs that use the public Python API, run by name. Each does $X times its usual work."""

import datetime
import os
import sys
import time
from itertools import groupby, islice
from typing import TYPE_CHECKING

import gridmill

if TYPE_CHECKING:
    from gridmill.wordgame import Game, State

BUNDLE = "build/bundle"
SCALE = int(os.environ["X"])


def play(game: "Game", level: str, seed: int) -> "list[State]":
    """Every state of one game."""
    states = [state := game.start(seed=seed)]
    while not state.outcome:
        move = game.choose(level, game.view(state), seed=len(state.history))
        states.append(state := game.apply(state, move))
    return states


def expert_turn() -> None:
    """Prints the seconds a turn. The positions come from `greedy`, so versions share them."""
    game = gridmill.load_game(BUNDLE)
    views = [game.view(state) for state in play(game, "greedy", 1)[:-1]]
    started = time.process_time()
    game = gridmill.load_game(BUNDLE)
    for seed, view in enumerate(views):
        game.choose("expert", view, seed=seed)
    print((time.process_time() - started) / len(views))


def words() -> None:
    dictionary = gridmill.Dictionary.open(f"{BUNDLE}/dictionaries/en.pack")
    for word in islice(dictionary, 0, None, 1000 // SCALE):
        assert word in dictionary and word in dictionary.anagrams(f"{word[1:]}?")
        assert word in dictionary.match(f"?{word[1:]}")


def daily() -> None:
    gridmill.load_calendar(BUNDLE).on(datetime.date(int(os.environ["NEXT"]), 3, 10))


def games() -> None:
    game = gridmill.load_game(BUNDLE)
    for seed in range(10 * SCALE):
        play(game, "hard", seed)


def reference_games() -> None:
    from gridmill import wordgame

    game = wordgame.load(BUNDLE)
    for seed in range(SCALE):
        play(game, "medium", seed)


def saves() -> None:
    """What a server does on each request: open a saved game, and save it again."""
    from gridmill import wordgame

    game = gridmill.load_game(BUNDLE)
    for state in play(game, "hard", 1) * 10 * SCALE:
        game.view(wordgame.from_json(game, wordgame.to_json(state)))


def ratings() -> None:
    system, known = gridmill.RatingSystem(), dict[str, gridmill.Rating]()
    results = gridmill.read_results(sys.argv[2]).results
    for _, period in groupby(results, lambda result: result.date and system.period_of(result.date)):
        known |= system.rate_period(known, list(period))


if __name__ == "__main__":
    globals()[sys.argv[1]]()
