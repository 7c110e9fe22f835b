"""Measures how well a review's chances to win fit games of `hard`, and how long a review takes."""

import time
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from statistics import fmean, median

import click

from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.messages import built_in
from gridmill.wordgame_tools.engine import load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.report import CERTAIN, Review
from gridmill.wordgame_tools.review.settings import StoredReview


def predictions(review: Review) -> Iterator[tuple[int, int]]:
    """Every chance that the plot shows before the end, with its seat's share of the win."""
    *during, end = (review.opening_chances, *(move.chances for move in review.moves))
    for chances in during:
        yield from zip(chances, end, strict=True)


def gaps(predicted: Iterable[tuple[int, int]], ranges: int) -> list[float]:
    """For each range of the scale, the share that was won minus the chance given, in points."""
    errors = defaultdict(list)
    for chance, won in predicted:
        errors[min(ranges - 1, ranges * chance // CERTAIN)].append(won - chance)
    return [100 * fmean(errors[part]) / CERTAIN for part in sorted(errors)]


@click.command(help=__doc__)
@click.argument("bundle", type=click.Path(exists=True, path_type=Path))
@click.option("--lang", "language", default="en")
@click.option("--games", default=2000)
@click.option("--players", default=2)
@click.option("--full", is_flag=True, help="Full reviews, in place of quick ones.")
@click.option("--ranges", default=10, help="Few games fill only few ranges.")
@click.option("--seed", default=8675309)
def main(
    bundle: Path, language: str, games: int, players: int, full: bool, ranges: int, seed: int
) -> None:
    game = load(bundle, language, anagram_table=True)
    stored = load_bundle(bundle).json(REVIEW_FILE, StoredReview)
    names = [f"p{seat}" for seat in range(players)]
    predicted: list[tuple[int, int]] = []
    differences: list[tuple[int, int]] = []
    seconds = []
    for played in self_play(game, ["hard"] * players, games, seed, keep_moves=True):
        record = parse_record(write_game(game, played.replay(game), names), "game.gcg")
        replayed = replay(record, game)
        started = time.process_time()
        review = review_game(record, replayed, game, stored, built_in(), quick=not full)
        seconds.append(time.process_time() - started)
        predicted += predictions(review)
        if full:
            quick = review_game(record, replayed, game, stored, built_in(), quick=True)
            pairs = zip(predictions(review), predictions(quick), strict=True)
            differences += ((coach, estimate) for (coach, _), (estimate, _) in pairs)
    show("won minus predicted", gaps(predicted, ranges))
    if full:
        # Who won says little in a few dozen games. The quick chances are tested on thousands.
        show("quick minus full", gaps(differences, ranges))
    print(f"CPU seconds a review: median {median(seconds):.3f}, slowest {max(seconds):.3f}")


def show(title: str, found: list[float]) -> None:
    listed = " ".join(f"{gap:+.1f}" for gap in found)
    print(f"{title}, by range: {listed}; worst {max(map(abs, found)):.1f}")


if __name__ == "__main__":
    main()
