"""How often the computer players open with a word, and what the coach says of openings.

Only the turns up to the first word are played. The coach judges a pass with a bingo on the rack,
and the word with the most equity from any rack.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, islice, product
from pathlib import Path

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
from gridmill.wordgame_tools.records.gcg import parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay
from gridmill.wordgame_tools.review.analysis import review_game
from gridmill.wordgame_tools.review.report import ReviewedMove
from gridmill.wordgame_tools.review.settings import StoredReview

SLOW_START = 3  # Empty turns.


@click.command(help=__doc__)
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option("--lang", "languages", multiple=True, default=["en", "nl"])
@click.option("--hard", default=2000, help="Games of `hard` for each row.")
@click.option("--expert", default=200, help="Games of `expert` for each row.")
@click.option("--racks", default=50, help="Racks of each kind that the coach judges for each row.")
@click.option("--bonus", type=int, help="In place of hard.opening_bonus; 0 shows the boards alone.")
@click.option("--seed", default=2029)
def main(
    bundle: Path,
    languages: Sequence[str],
    hard: int,
    expert: int,
    racks: int,
    bonus: int | None,
    seed: int,
) -> None:
    stored = load_bundle(bundle).json(REVIEW_FILE, StoredReview)
    games = [with_bonus(load(bundle, code, anagram_table=True), bonus) for code in languages]
    levels, coach = [], []
    for game, boards in product(games, ("fixed", "random")):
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
