"""A rule set and a tile set: every number that a game needs, and the range of each."""

import dataclasses
from collections.abc import Iterable, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Annotated, NamedTuple, get_args, get_origin

from .board import EMPTY, Board, read_board
from .fields import Field
from .moves import BLANK
from .spelling import Spelling

RACK_SIZE = 7
MAX_LETTERS = 63
MAX_PLAYERS = 4
MAX_COPIES = 1000
"""Of one face in a tile set."""


class Range(NamedTuple):
    low: int
    high: int


MULTIPLIER_RANGE = Range(1, 5)
TILE_VALUE_RANGE = Range(0, 1000)


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set. A rule that has a default here may be left out of a config or a bundle."""

    name: str
    min_players: Annotated[int, Range(2, MAX_PLAYERS)]
    max_players: Annotated[int, Range(2, MAX_PLAYERS)]
    min_opening_tiles: Annotated[int, Range(2, RACK_SIZE)]
    min_bag_to_exchange: Annotated[int, Range(1, 255)]
    pass_rounds: Annotated[int, Range(1, 10)]
    bingo_bonus: Annotated[int, Range(0, 1000)]
    blank_value: Annotated[int, Range(0, 100)]
    multipliers: Mapping[str, tuple[int, int]]
    """What each kind of square does to the letter and to the word."""
    board: Board | None
    """The only board of this rule set, or None if it plays on the bundle's boards."""


class NumericRule(NamedTuple):
    low: int
    high: int
    default: int | None
    """None if every rule set must give the rule."""


NUMERIC_RULES = {
    rule.name: NumericRule(
        low=get_args(rule.type)[1].low,
        high=get_args(rule.type)[1].high,
        default=None if rule.default is MISSING else rule.default,
    )
    for rule in fields(Rules)
    if get_origin(rule.type) is Annotated
}
"""The twin of kNumericRules in cpp/wordgame/rules/rules.hpp. A test holds the two together."""


@dataclass(frozen=True)
class TileSet:
    """The tiles of one language. Tile order is the alphabet's, with the blank last."""

    alphabet: str
    counts: Mapping[str, int]
    values: Mapping[str, int]
    spelling: Spelling = dataclasses.field(default_factory=Spelling)

    @property
    def full_bag(self) -> str:
        return "".join(face * self.counts[face] for face in self.alphabet + BLANK)

    def in_order(self, faces: Iterable[str]) -> str:
        return "".join(sorted(faces, key=(self.alphabet + BLANK).index))

    def worth(self, faces: Iterable[str]) -> int:
        return sum(self.values[face] for face in faces)


def read_alphabet(field: Field) -> str:
    letters = field.text()
    if not 0 < len(letters) == len(set(letters)) <= MAX_LETTERS or {BLANK, EMPTY} & set(letters):
        raise field.error(f"expected 1 to {MAX_LETTERS} different letters, found '{letters:.70}'")
    return letters


def read_rules(name: str, field: Field) -> Rules:
    factors = field["multipliers"]
    return Rules(
        name=name,
        **_read_numeric_rules(field),
        multipliers={
            EMPTY: (1, 1),
            "d": (factors["double_letter"].number(*MULTIPLIER_RANGE), 1),
            "t": (factors["triple_letter"].number(*MULTIPLIER_RANGE), 1),
            "D": (1, factors["double_word"].number(*MULTIPLIER_RANGE)),
            "T": (1, factors["triple_word"].number(*MULTIPLIER_RANGE)),
        },
        board=None if field["board"].value is None else read_board(field["board"]),
    )


def _read_numeric_rules(field: Field) -> dict[str, int]:
    numbers: dict[str, int] = {}
    for name, rule in NUMERIC_RULES.items():
        if rule.default is not None and name not in field.entries():
            numbers[name] = rule.default
        else:
            low = numbers["min_players"] if name == "max_players" else rule.low
            numbers[name] = field[name].number(low, rule.high)
    return numbers


def read_tile_set(alphabet: Field, field: Field, blank_value: int) -> TileSet:
    order = read_alphabet(alphabet)
    letters = field["letters"].entries()
    if odd := sorted(set(order) ^ set(letters)):
        cause = "has no tile" if odd[0] in set(order) else "is not in the alphabet"
        raise field.error(f"{odd[0]!r} {cause}")
    counts = {letter: letters[letter]["count"].number(1, MAX_COPIES) for letter in order}
    values = {letter: letters[letter]["value"].number(*TILE_VALUE_RANGE) for letter in order}
    blanks = field["blanks"].number(0, MAX_COPIES)
    return TileSet(order, counts | {BLANK: blanks}, values | {BLANK: blank_value})
