"""How often the computer players open with a word, and what the coach says of openings.

Only the turns up to the first word are played. The coach judges a pass with a bingo on the rack,
and the word with the most equity from any rack. `--whole` adds whole games of `hard`, to show what
its preference for a word costs.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, product
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

import click
from measure import print_table

from gridmill.bundle.layout import REVIEW_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.support.messages import built_in
from gridmill.wordgame.knowledge import knowledge_of
from gridmill.wordgame.moves import Move, Pass, Play
from gridmill.wordgame.rng import Rng
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame.state import State
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.engine.selfplay import self_play
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.report import ReviewedMove
from gridmill.wordgame_tools.review.settings import StoredReview

BOARDS = ("fixed", "random")
SLOW_START = 3  # Empty turns.


@click.command(help=__doc__)
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option("--lang", "languages", multiple=True, default=["en", "nl"])
@click.option("--hard", default=2000, help="Games of `hard` for each row.")
@click.option("--expert", default=200, help="Games of `expert` for each row.")
@click.option("--racks", default=50, help="Racks of each kind that the coach judges for each row.")
@click.option("--whole", default=0, help="Whole games for each row, with the bonus and without.")
@click.option("--bonus", type=int, help="In place of hard.opening_bonus; 0 shows the boards alone.")
@click.option("--seed", default=2029)
def main(
    bundle: Path,
    languages: Sequence[str],
    hard: int,
    expert: int,
    racks: int,
    whole: int,
    bonus: int | None,
    seed: int,
) -> None:
    stored = load_bundle(bundle).json(REVIEW_FILE, StoredReview)
    games = [with_bonus(load(bundle, code, anagram_table=True), bonus) for code in languages]
    levels, coach = [], []
    for game, boards in product(games, BOARDS):
        for level, size in ("hard", hard), ("expert", expert):
            waits = [
                empty_turns(game, level, deal) for deal in islice(deals(game, boards, seed), size)
            ]
            if waits:
                opened = sum(turns == 0 for turns in waits) / size
                slow = sum(turns == SLOW_START for turns in waits) / size
                levels.append([game.language, boards, level, f"{opened:.1%}", f"{slow:.1%}"])
        counts = coach_counts(game, stored, boards, racks, seed)
        coach.append([game.language, boards, *(f"{each} of {racks}" for each in counts)])
    header = ["language", "boards", "level", "opens with a word", "three empty turns"]
    print_table("The first turns", header, levels)
    header = ["language", "boards", "a word beats passing with a bingo", "a word is told to wait"]
    print_table("The coach", header, coach)
    if whole:
        rows = [
            [game.language, boards, *whole_games(game, boards, whole, seed)]
            for game, boards in product(games, BOARDS)
        ]
        header = ["language", "boards", "first player's share", "what the bonus adds to it"]
        print_table("Whole games of `hard`", header, rows)


def with_bonus(game: NativeGame, bonus: int | None) -> NativeGame:
    if bonus is None:
        return game
    knowledge = knowledge_of(game)
    settings = {**knowledge.settings, "hard.opening_bonus": bonus}
    return replace(game, knowledge=replace(knowledge, settings=settings))


def deals(game: NativeGame, boards: str, seed: int) -> Iterator[State]:
    for index in count():
        board = game.boards[0] if boards == "fixed" else game.random_board(seed, index)
        yield game.start(seed, 2, board, index)


def empty_turns(game: NativeGame, level: str, state: State) -> int:
    """The turns before the first word when `level` plays itself, up to SLOW_START."""
    seeds = Rng(state.rng, "turn", 0)
    for turns in range(SLOW_START):
        move = game.choose(level, game.view(state), seeds.next())
        if isinstance(move, Play):
            return turns
        state = game.apply(state, move)
    return SLOW_START


def whole_games(game: NativeGame, boards: str, games: int, seed: int) -> tuple[str, str]:
    """The first player's share, and what the bonus does to it against an opponent who has none.

    The second comes from the deals whose first move the bonus changes, and has a 95% interval.
    """
    eager = replace(game, boards=game.boards[:1]) if boards == "fixed" else game
    patient = with_bonus(eager, 0)

    def shares(player: NativeGame) -> list[float]:
        played = self_play(player, ["hard"] * 2, games, seed)
        return [{0: 1.0, 1: 0.0, None: 0.5}[each.outcome.winner] for each in played]

    with_it, without = shares(eager), shares(patient)
    views = map(game.view, islice(deals(game, boards, seed), games))
    gains = [
        own - other if eager.choose("hard", view) != patient.choose("hard", view) else 0
        for own, other, view in zip(with_it, without, views, strict=True)
    ]
    error = 1.96 * stdev(gains) / sqrt(games)
    return f"{fmean(with_it):.1%}", f"{fmean(gains):+.1%} ± {error:.1%}"


def coach_counts(
    game: NativeGame, stored: StoredReview, boards: str, racks: int, seed: int
) -> tuple[int, int]:
    """How often the coach names a word as better than a pass with a bingo on the rack, and how
    often it names an empty turn as better than the best word."""

    def judged(state: State, move: Move) -> ReviewedMove:
        record = parse_record(write_game(game, game.apply(state, move), ["a", "b"]), "game.gcg")
        return review_game(record, replay(record, game), game, stored, built_in(), seed=seed).moves[
            0
        ]

    def openings() -> Iterator[tuple[State, Play]]:
        for state in deals(game, boards, seed):
            view = game.view(state)
            for best in game.best(view, 1, game.leaves(view)):
                yield state, best.play

    bingos = (state for state, play in openings() if len(play.tiles) == RACK_SIZE)
    for_passes = [judged(state, Pass()).better for state in islice(bingos, racks)]
    for_words = [judged(state, play).better for state, play in islice(openings(), racks)]
    return (
        sum(better.kind == "play" for better in for_passes if better),
        sum(better.kind != "play" for better in for_words if better),
    )


if __name__ == "__main__":
    main()
