"""Plays a whole game against the AI, on the reference rules of an unpacked release.

    pip install dawg-python
    python examples/play.py [RELEASE] [--language nl] [--level hard] [--seed 7]

"You" always lay the top-scoring play. An app would ask its player in `your_move`.
"""

import argparse
import importlib
import sys
from pathlib import Path
from typing import Any

NAMES = ("You", "AI")


def your_move(engine: Any, game: Any, view: Any) -> Any:
    plays = game.plays(view)
    return plays[0].play if plays else engine.Pass()


def play(engine: Any, game: Any, level: str, seed: int) -> None:
    state = game.start(seed, board=game.random_board(seed))
    while not state.outcome:
        view = game.view(state)
        if NAMES[state.to_move] == "You":
            move = your_move(engine, game, view)
        else:
            move = game.choose(level, view, seed + len(state.history))
        state = game.apply(state, move)
        turn = state.history[-1]
        made = ", ".join(word.text for word in turn.words) or type(move).__name__.lower()
        print(f"{NAMES[turn.player]}: {made} ({turn.score})")
    print(f"Game over ({state.outcome.ending}): You {state.scores[0]}, AI {state.scores[1]}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Play a whole game against the AI.")
    parser.add_argument("release", nargs="?", type=Path, default=Path(__file__).parent.parent)
    parser.add_argument("--language", default="en")
    parser.add_argument("--level", default="medium", choices=("easy", "medium", "hard"))
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if not (options.release / "engine").is_dir():
        parser.error(f"{options.release} is not an unpacked release")

    sys.dont_write_bytecode = True  # The manifest lists no __pycache__.
    sys.path.insert(0, str(options.release))
    engine = importlib.import_module("engine")
    try:
        play(engine, engine.load(options.release, options.language), options.level, options.seed)
    except engine.WordGameError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
