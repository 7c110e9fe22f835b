"""Defines the settings in `configs/languages/`, `configs/tiles/` and `sources/sources.yaml`."""

from collections import Counter
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from gridmill.support.settings import Settings

MAX_ALPHABET = 63
MAX_WORD_LENGTH = 15
NOT_RECORDED = "not recorded"

Length = Annotated[int, Meta(ge=2, le=MAX_WORD_LENGTH)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Layout = Literal["auto", "plain", "space", "tab", "comma", "semicolon", "pipe", "words"]


class Ingest(Settings, frozen=True):
    """How the entries of a word list become words."""

    layout: Layout = "auto"
    column: Annotated[int, Meta(ge=1, le=100)] | None = None
    skip_lines: Amount | None = None
    capitals: Literal["keep", "drop"] = "keep"
    fold_accents: bool = True
    replace: dict[str, str] = msgspec.field(default_factory=dict)
    min_length: Length = 2
    max_length: Length = MAX_WORD_LENGTH

    def __post_init__(self) -> None:
        if self.min_length > self.max_length:
            raise ValueError("min_length is above max_length")
        if self.layout == "plain" and (self.column or 1) > 1:
            raise ValueError("column: a plain list has only one")
        if self.layout == "words" and self.column:
            raise ValueError("column: the layout 'words' reads every column")
        for character in self.replace:
            if len(character) != 1:
                raise ValueError(f"replace: expected one character, found '{character}'")


class TileFit(Settings, frozen=True):
    """How tiles are fitted to a dictionary."""

    total: Count | None = None
    total_range: tuple[Count, ...] = (98, 110)
    blanks: Amount = 2
    max_value: Count = 10
    rarest_percent_of_tile: Count = 20
    length_weights: dict[Length, Amount] = msgspec.field(
        default_factory=lambda: {2: 8, 3: 18, 4: 22, 5: 18, 6: 11, 7: 11, 8: 10, 9: 2}
    )

    def __post_init__(self) -> None:
        if len(self.total_range) != 2 or self.total_range[0] > self.total_range[1]:
            raise ValueError("total_range: expected [fewest, most]")
        if not any(self.length_weights.values()):
            raise ValueError("length_weights: at least one length needs a weight")

    @property
    def totals(self) -> range:
        """The bag sizes to choose from."""
        fewest, most = (self.total, self.total) if self.total else self.total_range
        return range(fewest, most + 1)


class Language(Settings, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    alphabet: Annotated[str, Meta(min_length=1, max_length=MAX_ALPHABET)]
    source: str
    """The word list's file name in `sources/`."""
    ingest: Ingest = msgspec.field(default_factory=Ingest)
    tile_fit: TileFit = msgspec.field(default_factory=TileFit)

    def __post_init__(self) -> None:
        _check_file_name("source", self.source)
        for letter, count in Counter(self.alphabet).items():
            _check_letter("alphabet", letter)
            if count > 1:
                raise ValueError(f"alphabet: '{letter}' is there {count} times")
        for character, tiles in self.ingest.replace.items():
            if not set(tiles) <= set(self.alphabet):
                raise ValueError(f"ingest.replace.{character}: '{tiles}' is not in the alphabet")
        if self.tile_fit.totals[0] < (needed := len(self.alphabet) + self.tile_fit.blanks):
            raise ValueError(f"tile_fit: the blanks and one tile a letter need a total of {needed}")


class Tile(Settings, frozen=True):
    count: Count
    value: Amount


class Tiles(Settings, frozen=True):
    blanks: Amount
    letters: dict[str, Tile]

    def __post_init__(self) -> None:
        for letter in self.letters:
            _check_letter("letters", letter)

    @property
    def total(self) -> int:
        return self.blanks + sum(tile.count for tile in self.letters.values())


class Source(Settings, frozen=True):
    """What is known of the word list with this hash."""

    sha256: str
    origin: str = NOT_RECORDED
    version: str = NOT_RECORDED
    licence: str = NOT_RECORDED
    licence_file: str | None = None
    notice: str = ""

    def __post_init__(self) -> None:
        if self.licence_file is not None:
            _check_file_name("licence_file", self.licence_file)

    @property
    def has_licence(self) -> bool:
        return self.licence.strip().lower() not in ("", NOT_RECORDED)


def _check_letter(key: str, letter: str) -> None:
    # Lower case is how game records write a blank.
    if len(letter) != 1 or not letter.isalpha() or letter.islower():
        raise ValueError(
            f"{key}: expected an upper-case letter of one code point, found '{letter}'"
        )


def _check_file_name(key: str, name: str) -> None:
    if not name or name.startswith(".") or "/" in name or "\\" in name:
        raise ValueError(f"{key}: expected a file name without a folder, found '{name}'")
