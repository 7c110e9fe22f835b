"""Arguments typed `object` are values of the reference rules, which are read by attribute."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

PLAYERS: list[str]
REQUIRED_SETTINGS: list[str]

# Names for the stubs alone: the module does not have them.
Tile: TypeAlias = tuple[int, int, str, bool]
Words: TypeAlias = list[tuple[str, int]]
Outcome: TypeAlias = tuple[str, list[int], list[int]]
Progress: TypeAlias = tuple[
    list[str], list[tuple[int, int]], list[str], list[int], str, int, int, int, Outcome | None
]
Played: TypeAlias = tuple[int, list[int], list[int], Outcome, list[tuple[list[Tile], str]]]

class Refused(Exception): ...
class BadLexicon(Exception): ...
class BrokenGame(Exception): ...

class Engine:
    def __init__(
        self, rules: object, tiles: object, kwg: bytes, anagram_table: bool, knowledge: object
    ) -> None: ...
    def choose(self, level: str, view: object, seed: int) -> tuple[list[Tile], str]: ...
    def leaves(self, view: object) -> dict[str, int]: ...
    def start(self, seed: int, players: int, board: object, index: int) -> Progress: ...
    def view(self, state: object, seat: int) -> tuple[str, list[int], int, str]: ...
    def preview(self, view: object, tiles: Sequence[Tile]) -> tuple[Words, int]: ...
    def apply(
        self, state: object, kind: str, detail: object
    ) -> tuple[Progress, int, int, Words]: ...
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
    def lessons(
        self, first: int, count: int, threads: int, progress: Callable[[int], object]
    ) -> list[tuple[str, int, int]]: ...
    def play(
        self,
        first: int,
        count: int,
        threads: int,
        keep_moves: bool,
        progress: Callable[[int], object],
    ) -> list[Played]: ...
