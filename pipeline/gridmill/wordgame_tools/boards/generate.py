"""Draws distinct random boards with the C++ generator."""

import msgspec

from gridmill._core import boards as core
from gridmill.support.errors import CheckError, InputError
from gridmill.wordgame_tools.boards.board import MARKS, SIDE, Board
from gridmill.wordgame_tools.boards.settings import BoardRules, Limits

# The limit on draws, for each board asked for. Even if all possible boards are asked for, the
# chance of missing a given one is only e^-64.
_DRAWS_PER_BOARD = 64


def random_boards(
    rules: BoardRules, seed: int, count: int, besides: Board | None = None
) -> list[Board]:
    """Draws the first `count` distinct boards of `seed`.

    The board `besides` is left out. It must itself obey the rules.
    """
    require_possible(rules)
    generator = generator_for(rules)
    available = generator.distinct_boards()
    if besides is not None:
        available -= 1
    if count > available:
        others = " besides the fixed one" if besides else ""
        raise InputError(
            f"the number of distinct boards that obey these rules is {available:,}{others}, "
            f"fewer than the {count:,} asked for; lower the count, or change boards.symmetry "
            "or boards.bonuses"
        )

    boards: dict[Board, None] = {}
    for index in range(_DRAWS_PER_BOARD * (count + 1)):
        if len(boards) == count:
            return list(boards)
        board = draw_board(generator, seed, index)
        if board != besides:
            boards[board] = None
    advice = "lower the count, or loosen boards.limits" if rules.limits else "try another seed"
    raise CheckError(f"seed {seed} gave only {len(boards):,} distinct boards; {advice}")


def generator_for(rules: BoardRules) -> core.Generator:
    counts = [getattr(rules.bonuses, kind) for kind in MARKS.values()]
    limits = msgspec.structs.astuple(rules.limits or Limits())
    try:
        return core.Generator(_symmetry(rules), rules.clear_beside_centre, counts, *limits)
    except ValueError:
        raise InputError(
            "the bonuses do not fit outside boards.limits.clear_flanks; "
            "lower that, or boards.bonuses"
        ) from None


def draw_board(generator: core.Generator, seed: int, index: int) -> Board:
    squares = generator.squares(seed, index)
    if squares is None:
        raise InputError(
            f"none of {core.MOST_DRAWS:,} random boards keeps boards.limits; "
            "loosen the limits, or change boards.bonuses"
        )
    return Board(tuple(squares[start : start + SIDE] for start in range(0, SIDE**2, SIDE)))


def require_possible(rules: BoardRules) -> None:
    """Raises InputError, with the reason, if no board obeys the rules."""
    counts = msgspec.structs.asdict(rules.bonuses)
    if (total := sum(counts.values())) > core.MOST_BONUSES:
        raise InputError(
            f"boards.bonuses: {total} bonuses do not fit; a board holds at most "
            f"{core.MOST_BONUSES} with no two adjacent and none on the centre"
        )
    step = core.small_orbit_size(_symmetry(rules))
    if uneven := [f"boards.bonuses.{kind} is {n}" for kind, n in counts.items() if n % step]:
        raise InputError(
            f"{', '.join(uneven)}, but symmetry {rules.symmetry} repeats every bonus {step} or "
            f"{2 * step} times; use a multiple of {step}, or change boards.symmetry"
        )


def _symmetry(rules: BoardRules) -> core.Symmetry:
    symmetry: core.Symmetry = getattr(core.Symmetry, rules.symmetry)
    return symmetry
