"""Arguments typed `object` are values of the reference rules, which are read by attribute."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias, TypedDict

NUMERIC_RULES: dict[str, dict[str, int | None]]
PLAYERS: list[str]
PLAYERS_WITH_KNOWLEDGE: list[str]
REQUIRED_SETTINGS: list[str]

# Names for the stubs alone: the module does not have them.
Tile: TypeAlias = tuple[int, int, str, bool]
Words: TypeAlias = list[tuple[str, int]]
Choice: TypeAlias = tuple[list[Tile], str]  # The tiles laid, and those exchanged.
Spell: TypeAlias = Callable[[str, bool], str]  # From a letter, and whether it is a blank.

class Outcome(TypedDict):
    ending: str
    adjustments: list[int]
    ranks: list[int]

class Progress(TypedDict):
    rows: list[str]
    blanks: list[tuple[int, int]]
    racks: list[str]
    scores: list[int]
    bag: str
    rng: int
    to_move: int
    passes: int
    outcome: Outcome | None

class Seen(TypedDict):
    rack: str
    rack_sizes: list[int]
    bag_size: int
    unseen: str

class Applied(TypedDict):
    state: Progress
    player: int
    score: int
    words: Words

class Played(TypedDict):
    deal: int
    seating: list[int]
    scores: list[int]
    outcome: Outcome
    moves: list[Choice]

class RecordedTurn(TypedDict):
    line: int
    view: object
    kind: str
    move: object
    score: int
    rack_is_whole: bool
    withdrawn: bool
    misplaced: bool
    unknown_words: Sequence[str]

class Refused(Exception): ...
class BadLexicon(Exception): ...
class BrokenGame(Exception): ...

class Engine:
    def __init__(
        self,
        rules: dict[str, object],
        tiles: dict[str, object],
        pack: bytes,
        anagram_table: bool,
        knowledge: object,
        blocked: bytes,
    ) -> None: ...
    def add_anagram_table(self) -> None: ...
    def has_anagram_table(self) -> bool: ...
    def choose(self, level: str, view: object, seed: int, allow_vulgar: bool) -> Choice: ...
    def review(
        self,
        players: Sequence[tuple[str, str, int, int | None]],  # Nickname, name, score and rank.
        turns: Sequence[RecordedTurn],
        settings: object,
        messages: object,
        in_play: Spell,
        elsewhere: Spell,
        quick: bool,
        seed: int,
    ) -> tuple[bytes, set[str]]: ...  # The report as JSON, and the words that it suggests.
    def equity_margin(self, turn: RecordedTurn) -> int | None: ...
    def is_expert_choice(self, turn: RecordedTurn, seed: int) -> bool: ...
    def leaves(self, view: object) -> dict[str, int]: ...
    def start(self, seed: int, players: int, board: object, index: int) -> Progress: ...
    def view(self, state: object, seat: int) -> Seen: ...
    def preview(self, view: object, tiles: Sequence[Tile]) -> tuple[Words, int]: ...
    def apply(self, state: object, kind: str, move: object) -> Applied: ...
    def plays(self, view: object) -> list[tuple[list[Tile], int]]: ...
    def summary(self, view: object) -> tuple[int, int, int]: ...
    def best(
        self, view: object, count: int, leaves: Mapping[str, int] | None
    ) -> list[tuple[list[Tile], int, int]]: ...

class SelfPlay:
    def __init__(
        self,
        engine: Engine,
        players: Sequence[str],
        boards: Sequence[object],
        seed: int,
        rotate_seats: bool,
    ) -> None: ...
    def equations(
        self, count: int, threads: int, progress: Callable[[int], object]
    ) -> tuple[bytes, bytes, bytes]: ...
    def play(
        self,
        first: int,
        count: int,
        threads: int,
        keep_moves: bool,
        progress: Callable[[int], object],
    ) -> list[Played]: ...
