"""Measures how well the review's win chances fit fresh games, and how long a quick review takes."""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from measure import best_seconds

from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.messages import built_in
from gridmill.wordgame.game_statistics import statistics
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.chance_fitting import LEVEL, Sample, samples
from gridmill.wordgame_tools.review.chances import CERTAIN, win_chances
from gridmill.wordgame_tools.review.page import render_page
from gridmill.wordgame_tools.review.settings import Chances, StoredReview

TIMED_GAMES = 10


def gaps(model: Chances, found: Iterable[Sample]) -> list[float]:
    """For each tenth of the scale, the share that was won minus the chance given, in points."""
    deciles = defaultdict(list)
    for standing, winners in found:
        for chance, won in zip(win_chances(model, standing), winners, strict=True):
            deciles[min(9, 10 * chance // CERTAIN)].append(won / sum(winners) - chance / CERTAIN)
    return [100 * sum(errors) / len(errors) for _, errors in sorted(deciles.items())]


def slowest_times(game: NativeGame, stored: StoredReview, seed: int) -> tuple[float, float]:
    def review(text: str) -> None:
        record = parse_record(text, "game.gcg")
        replayed = replay(record, game)
        render_page(
            review_game(record, replayed, game, stored, built_in(), quick=True),
            replayed,
            built_in(),
        )

    games = self_play(game, [LEVEL] * 2, TIMED_GAMES, seed, keep_moves=True)
    states = [played.replay(game) for played in games]
    texts = [write_game(game, state, ["ann", "bob"]) for state in states]
    return (
        1000 * max(best_seconds(partial(statistics, state), rounds=1) for state in states),
        1000 * max(best_seconds(partial(review, text), rounds=1) for text in texts),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle", type=Path)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--seed", type=int, default=8675309, help="not the seed of the fit")
    options = parser.parse_args()
    stored = load_bundle(options.bundle).json(REVIEW_FILE, StoredReview)
    for language in ("en", "nl"):
        game = load(options.bundle, language, anagram_table=True)
        found = list(samples(game, options.players, options.games, options.seed))
        fitted, fallback = gaps(stored.chances_in(language), found), gaps(stored.fallback, found)
        instant, full = slowest_times(load(options.bundle, language), stored, options.seed)
        worst = max(map(abs, fitted))
        print(f"{language}: gaps by decile {' '.join(f'{gap:+.1f}' for gap in fitted)}")
        print(f"  worst {worst:.1f}; with the fallback {max(map(abs, fallback)):.1f}")
        print(f"  statistics {instant:.2f} ms, review and page {full:.0f} ms")


if __name__ == "__main__":
    main()
