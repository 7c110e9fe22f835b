"""Holds the native engine against the reference rules, and lets self-play audit itself.

    python tests/wordgame_tools/engine/agreement.py build/bundle

Exits with 1 at the first difference. The tests run a seeded sample of the same checks.
"""

import argparse
import sys
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from gridmill import wordgame
from gridmill.support.workers import available_cores
from gridmill.wordgame import (
    Abandon,
    Exchange,
    Game,
    Move,
    Pass,
    Placed,
    Play,
    State,
    Timeout,
    View,
)
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.engine.selfplay import self_play

LANGUAGES = ("en", "nl")

# The reference takes seconds for two blanks, so most racks have none. Out of 100 racks:
ONE_BLANK, TWO_BLANKS = 8, 2


def require_same(found: object, expected: object, where: object) -> None:
    if found != expected:
        raise AssertionError(f"{where}:\nnative    {found!r:.2000}\nreference {expected!r:.2000}")


def position(game: NativeGame, seed: int, index: int, blanks: int) -> View:
    """A random board after up to 24 good plays, with that many blanks on the rack."""
    rng = Rng(seed, "agreement-position", index)
    state = game.start(seed, 2, game.random_board(seed, index), index)
    for _ in range(rng.below(25)):
        best = game.best(game.view(state), 8)
        after = game.apply(state, best[rng.below(len(best))].play if best else Pass())
        if after.outcome:
            break
        state = after
    view = game.view(state)
    letters = view.rack.replace("?", "E")
    rack = "".join(rng.shuffled(letters))[blanks:] + "?" * blanks
    return replace(view, rack=game.tiles.in_order(rack))


def check_plays(game: NativeGame, reference: Game, view: View) -> int:
    expected = reference.plays(view)
    where = f"{view.rack} on\n{view.grid}"
    require_same(game.plays(view), expected, where)
    scores = [score for _, score in expected]
    require_same(game.summary(view), (len(scores), max(scores, default=0), sum(scores)), where)
    for play, _ in expected[:: 1 + len(expected) // 10]:
        require_same(game.preview(view, play), reference.preview(view, play), where)
    return len(expected)


def check_best(game: NativeGame, view: View, rng: Rng) -> None:
    """The fast path against the full list, with leaves small enough for ties, or very large."""
    spread = (1, 4, 40, 400)[rng.below(4)]
    step = (1, 37, 100)[rng.below(3)]
    sizes = range(len(view.rack))
    kept = ("".join(tiles) for size in sizes for tiles in combinations(view.rack, size))
    leaves = {leave: step * (rng.below(spread) - spread // 2) for leave in kept}
    ranked = []
    for play, score in game.plays(view):
        leave = game.tiles.in_order((Counter(view.rack) - Counter(play.faces)).elements())
        ranked.append((play, score, 100 * score + leaves[leave]))
    ranked.sort(key=lambda entry: -entry[2])
    for count in (1, 2 + rng.below(20)):
        where = f"best {count} of {view.rack} with {leaves} on\n{view.grid}"
        require_same(game.best(view, count, leaves), ranked[:count], where)


def random_move(game: NativeGame, state: State, rng: Rng) -> Move:
    """Any kind of turn. About half are illegal, many of them only just."""
    view = game.view(state)
    faces = "".join(rng.shuffled(view.rack))
    kind = rng.below(100)
    if kind < 1:
        return Abandon(rng.below(12) - 2)
    if kind < 12:
        return (Pass(), Timeout())[rng.below(2)]
    if kind < 22:
        return Exchange(faces[: rng.below(8)] + ("", "", "?", "QQ", "ñ")[rng.below(5)])
    if kind < 45 or not (best := game.best(view, 5)):
        marks = "".join(
            ("e" if face == "?" else face) + ("." if rng.below(9) == 0 else "") for face in faces
        )
        lay = (Play.across, Play.down)[rng.below(2)]
        row, column = (7, 7) if rng.below(4) == 0 else (rng.below(16) - 1, rng.below(15))
        return lay(row, column, marks[: rng.below(8)])
    tiles = list(best[rng.below(len(best))].play.tiles)
    if kind < 70:
        tile = tiles.pop(rng.below(len(tiles)))
        tiles += list(_slips(tile))[rng.below(8)]
    return Play(tiles)


def _slips(tile: Placed) -> Iterator[list[Placed]]:
    yield []
    yield [tile, tile]
    yield [tile._replace(row=tile.row + 1)]
    yield [tile._replace(column=tile.column - 1)]
    yield [tile._replace(is_blank=not tile.is_blank)]
    for letter in ("Q", "Ñ", "IJ"):
        yield [tile._replace(letter=letter)]


def check_game(game: NativeGame, reference: Game, seed: int, index: int) -> Counter[str]:
    """Random turns on both engines until the end, and one more. Counts reasons and endings."""
    rng = Rng(seed, "agreement-game", index)
    deal = seed, 2 + index % 3, game.random_board(seed, index), index
    state = game.start(*deal)
    require_same(state, reference.start(*deal), f"deal {index}")
    seen: Counter[str] = Counter()
    passes_after = rng.below(100)
    while not seen["game_over"]:
        is_tired = len(state.history) > passes_after
        move = Pass() if is_tired else random_move(game, state, rng)
        where = f"game {index}, {move} after {len(state.history)} turns"
        view = game.view(state, rng.below(len(state.racks)))
        require_same(view, reference.view(state, view.seat), where)
        if isinstance(move, Play):
            require_same(game.preview(view, move), reference.preview(view, move), where)
        result = _attempt(game, state, move)
        require_same(result, _attempt(reference, state, move), where)
        if isinstance(result, State):
            state = result
        else:
            seen[result[0]] += 1
    assert state.outcome is not None
    seen[state.outcome.ending] += 1
    return seen


def _attempt(game: Game, state: State, move: Move) -> State | tuple[str, str]:
    try:
        return game.apply(state, move)
    except wordgame.IllegalMove as error:
        return error.reason, error.message


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bundle")
    parser.add_argument("--positions", type=int, default=2000)
    parser.add_argument("--random-games", type=int, default=200)
    parser.add_argument("--self-play", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=available_cores())
    options = parser.parse_args()
    seed = options.seed

    for number, language in enumerate(LANGUAGES):
        reference = wordgame.load(options.bundle, language)
        game = engine.load(options.bundle, language)
        with_table = replace(game, anagram_table=True)
        racks: Counter[int] = Counter()
        plays = 0
        for index in range(number, options.positions, len(LANGUAGES)):
            rng = Rng(seed, "agreement-rack", index)
            draw = rng.below(100)
            blanks = 2 - bisect([TWO_BLANKS, TWO_BLANKS + ONE_BLANK], draw)
            view = position(game, seed, index, blanks)
            plays += check_plays(game, reference, view)
            check_best(game, view, rng)
            check_best(with_table, view, rng)
            racks[blanks] += 1
        print(f"{language}: {plays:,} plays agree; positions by blanks: {sorted(racks.items())}")

        indices = range(number, options.random_games, len(LANGUAGES))
        seen = sum((check_game(game, reference, seed, index) for index in indices), Counter())
        print(f"{language}: {len(indices):,} games of random turns agree:", *map(str, seen))

        for seats in (2, 3, 4):
            games = len(range(number * 3 + seats - 2, options.self_play, len(LANGUAGES) * 3))
            played = self_play(with_table, ["greedy"] * seats, games, seed, jobs=options.jobs)
            print(f"{language}: {sum(1 for _ in played):,} games of {seats} pass the audit")
        sys.stdout.flush()


if __name__ == "__main__":
    main()
