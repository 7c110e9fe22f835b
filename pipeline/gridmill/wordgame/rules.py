"""A rule set and a tile set: every number that a game needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from .board import EMPTY, Board, read_board
from .fields import Field
from .moves import BLANK

RACK_SIZE = 7
MAX_LETTERS = 63


@dataclass(frozen=True)
class Rules:
    name: str
    min_players: int
    max_players: int
    min_opening_tiles: int
    min_bag_to_exchange: int
    pass_rounds: int
    bingo_bonus: int
    blank_value: int
    multipliers: Mapping[str, tuple[int, int]]
    """What each kind of square does to the letter and to the word."""
    board: Board | None
    """The only board of this rule set, or None if it plays on the bundle's boards."""


@dataclass(frozen=True)
class TileSet:
    """Tile order is the alphabet's, with the blank last."""

    alphabet: str
    counts: Mapping[str, int]
    values: Mapping[str, int]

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
    min_players = field["min_players"].number(2, 4)
    return Rules(
        name=name,
        min_players=min_players,
        max_players=field["max_players"].number(min_players, 4),
        min_opening_tiles=field["min_opening_tiles"].number(2, RACK_SIZE),
        min_bag_to_exchange=field["min_bag_to_exchange"].number(1, 255),
        pass_rounds=field["pass_rounds"].number(1, 10),
        bingo_bonus=field["bingo_bonus"].number(0, 1000),
        blank_value=field["blank_value"].number(0, 100),
        multipliers={
            EMPTY: (1, 1),
            "d": (factors["double_letter"].number(1, 5), 1),
            "t": (factors["triple_letter"].number(1, 5), 1),
            "D": (1, factors["double_word"].number(1, 5)),
            "T": (1, factors["triple_word"].number(1, 5)),
        },
        board=None if field["board"].value is None else read_board(field["board"]),
    )


def read_tile_set(alphabet: Field, field: Field, blank_value: int) -> TileSet:
    order = read_alphabet(alphabet)
    letters = field["letters"].entries()
    if odd := sorted(set(order) ^ set(letters)):
        cause = "has no tile" if odd[0] in set(order) else "is not in the alphabet"
        raise field.error(f"{odd[0]!r} {cause}")
    counts = {letter: letters[letter]["count"].number(1, 1000) for letter in order}
    values = {letter: letters[letter]["value"].number(0, 1000) for letter in order}
    blanks = field["blanks"].number(0, 1000)
    return TileSet(order, counts | {BLANK: blanks}, values | {BLANK: blank_value})
