"""How often the coach faults the expert's own moves, and how many planted blunders it finds.

A blunder is planted by swapping one move for the best play that has at least 30 points less equity.
Only positions in which the game is still open get one: elsewhere no move loses much of a chance.
"""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

import click
from measure import print_table

from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.messages import built_in
from gridmill.wordgame.leaves import POINT
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import Record, parse_record, write_game
from gridmill.wordgame_tools.records.replay import Replay, ReplayedTurn, replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.report import Rating, ReviewedMove
from gridmill.wordgame_tools.review.settings import StoredReview

FAULTS = (Rating.MISTAKE, Rating.BLUNDER)
BLUNDER = 30 * POINT
OPEN = range(200, 801)  # The chance to win, in thousandths.


@click.command(help=__doc__)
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option("--lang", "language", default="en")
@click.option("--games", default=20)
@click.option("--seed", default=2027, help="Of the games. The coach takes the next one.")
def main(bundle: Path, language: str, games: int, seed: int) -> None:
    game = load(bundle, language, anagram_table=True)
    stored = load_bundle(bundle).json(REVIEW_FILE, StoredReview)
    moves: list[ReviewedMove] = []
    planted: Counter[bool] = Counter()
    seconds = []
    for played in self_play(game, ["expert"] * 2, games, seed, keep_moves=True):
        record = parse_record(write_game(game, played.replay(game), ["a", "b"]), "game.gcg")
        started = time.process_time()
        replayed = replay(record, game)
        review = review_game(record, replayed, game, stored, built_in(), seed=seed + 1)
        seconds.append(time.process_time() - started)
        moves += review.moves
        for turn, move in list(zip(replayed.turns, review.moves, strict=True))[::3]:
            if move.lookahead and move.lookahead.if_played.chance in OPEN:
                planted.update(finds_blunder(game, stored, record, replayed, turn, seed + 1))

    endgame = [move.lookahead for move in moves if move.lookahead and not move.bag]
    ratings = Counter(move.rating for move in moves)
    counts = {
        "mistakes and blunders": (sum(ratings[fault] for fault in FAULTS), len(moves)),
        "inaccuracies": (ratings[Rating.INACCURACY], len(moves)),
        "planted blunders called a mistake or worse": (planted[True], planted.total()),
        "endgame turns judged exactly": (sum(each.exact for each in endgame), len(endgame)),
    }
    rows = [[name, f"{count:,}", f"{total:,}"] for name, (count, total) in counts.items()]
    print_table(f"The coach on {games} games of `expert`", ["", "count", "of"], rows)
    print(f"\nA review takes {median(seconds):.1f} CPU seconds; the slowest {max(seconds):.1f}.")


def finds_blunder(
    game: NativeGame,
    stored: StoredReview,
    record: Record,
    replayed: Replay,
    turn: ReplayedTurn,
    seed: int,
) -> Iterator[bool]:
    """Yields whether the coach faults a planted blunder, if the turn has room for one."""
    ranked = game.best(turn.view, 5000, game.leaves(turn.view))
    poor = next((each for each in ranked if each.equity <= ranked[0].equity - BLUNDER), None)
    if poor:
        words = game.preview(turn.view, poor.play).words
        blunder = replace(turn, move=poor.play, score=poor.score, words=words)
        alone = replace(replayed, turns=(blunder,))
        review = review_game(record, alone, game, stored, built_in(), seed=seed)
        yield review.moves[0].rating in FAULTS


if __name__ == "__main__":
    main()
