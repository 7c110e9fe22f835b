"""Defines the settings in `configs/languages/`, `configs/tiles/` and `sources/sources.yaml`."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Annotated, Literal, get_args

import msgspec
from msgspec import Meta

from gridmill.support.settings import Settings
from gridmill.wordgame.spelling import Spelling, capitals

MAX_ALPHABET = 63
MAX_WORD_LENGTH = 15
NOT_RECORDED = "not recorded"

Length = Annotated[int, Meta(ge=2, le=MAX_WORD_LENGTH)]
Count = Annotated[int, Meta(ge=1, le=1000)]
Amount = Annotated[int, Meta(ge=0, le=1000)]
Layout = Literal["auto", "plain", "space", "tab", "comma", "semicolon", "pipe", "words"]
Column = Annotated[int, Meta(ge=1, le=100)]
Capitals = Literal["keep", "drop", "nouns"]

SuspectKind = Literal["abbreviation", "numeral", "fragment", "name", "offensive", "missing"]
SUSPECT_KINDS: tuple[SuspectKind, ...] = get_args(SuspectKind)

_MOST_TILINGS = 1024  # Those of a word with ten tiles of two letters.
_TILE = re.compile(r"[^\W\d_](?:(?:[^\W\d_]|[·']){0,2}[^\W\d_])?")
# Glagolitic capitals: letters with a lower case, of a script that no word list here is in.
SYMBOLS = [chr(code) for code in range(0x2C00, 0x2C2F)]


class Ingest(Settings, frozen=True):
    """How the entries of a word list become words."""

    layout: Layout = "auto"
    column: Column | None = None
    skip_lines: Amount | None = None
    capitals: Capitals = "keep"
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


class FurtherList(Settings, frozen=True):
    """A list beside the language's own, with its own rules for reading it."""

    source: str
    action: Literal["add", "subtract"] = "add"
    layout: Layout = "auto"
    column: Column | None = None
    skip_lines: Amount | None = None
    capitals: Capitals | None = None
    """By default as in the language's own list, but a subtracted list keeps its names."""

    def __post_init__(self) -> None:
        _check_file_name("source", self.source)
        Ingest(self.layout, self.column)


class Language(Settings, frozen=True, dict=True):
    name: Annotated[str, Meta(min_length=1)]
    tiles: tuple[str, ...] | str = msgspec.field(name="alphabet")
    """The letters of each tile, in tile order."""
    source: str
    """The word list's file name in `sources/`."""
    ingest: Ingest = msgspec.field(default_factory=Ingest)
    tile_fit: TileFit = msgspec.field(default_factory=TileFit)
    lists: tuple[FurtherList, ...] = ()
    endings: tuple[str, ...] = ()
    definitions: tuple[str, ...] | str | None = None
    """File names in `sources/`, which may be those of lists. The first to explain a word wins."""

    def __post_init__(self) -> None:
        _check_file_name("source", self.source)
        for name in self.definition_files:
            _check_file_name("definitions", name)
        if not 1 <= len(self.tiles) <= MAX_ALPHABET:
            raise ValueError(
                f"alphabet: expected 1 to {MAX_ALPHABET} tiles, found {len(self.tiles)}"
            )
        for key, items in (
            ("alphabet", self.tiles),
            ("lists", self.list_names),
            ("definitions", self.definition_files),
        ):
            for item, count in Counter(items).items():
                if count > 1:
                    raise ValueError(f"{key}: '{item}' is there {count} times")
        for tile in self.tiles:
            _check_tile("alphabet", tile)
        for character, tiles in self.ingest.replace.items():
            if not set(tiles) <= set(self.characters):
                raise ValueError(f"ingest.replace.{character}: '{tiles}' is not in the alphabet")
        for ending, in_tiles in zip(self.endings, self.endings_in_tiles, strict=True):
            _check_ending(ending, in_tiles, self.alphabet)
        if self.tile_fit.totals[0] < (needed := len(self.alphabet) + self.tile_fit.blanks):
            raise ValueError(f"tile_fit: the blanks and one tile a letter need a total of {needed}")

    @cached_property
    def spelling(self) -> Spelling:
        """Gives each tile of several letters a symbol that the alphabet lacks.

        The symbol follows from the letters, so it stays when other tiles come and go.
        """
        free = [symbol for symbol in SYMBOLS if symbol not in self.tiles]
        letters: dict[str, str] = {}
        for tile in sorted(tile for tile in self.tiles if len(tile) > 1):
            if not free:
                raise ValueError(f"alphabet: at most {len(letters)} tiles can have several letters")
            wanted = SYMBOLS[zlib.crc32(tile.encode()) % len(SYMBOLS)]
            symbol = next((symbol for symbol in free if symbol >= wanted), free[0])
            free.remove(symbol)
            letters[symbol] = tile
        return Spelling(letters)

    @cached_property
    def alphabet(self) -> str:
        """One symbol a tile, in tile order."""
        return "".join(map(self.spelling.tiled, self.tiles))

    @cached_property
    def characters(self) -> str:
        """All that the tiles are written with."""
        return "".join(self.tiles)

    def tilings(self, word: str) -> set[str]:
        """A word in tiles, and every other way in which a list may spell out its letters."""
        if not self.spelling.letters or len(word) > MAX_WORD_LENGTH:
            return {word}
        ways = islice(self._shared_out(self.spelling.plain(word)), _MOST_TILINGS)
        return {word, *filter(set(self.alphabet).issuperset, ways)}

    def _shared_out(self, letters: str) -> Iterator[str]:
        if not letters:
            yield ""
            return
        for symbol, tile in [*self.spelling.letters.items(), (letters[0], letters[0])]:
            if letters.startswith(tile):
                yield from (symbol + rest for rest in self._shared_out(letters[len(tile) :]))

    @property
    def endings_in_tiles(self) -> list[str]:
        return [self.spelling.tiled(capitals(ending, self.characters)) for ending in self.endings]

    @property
    def list_names(self) -> list[str]:
        return [self.source, *(further.source for further in self.lists)]

    @property
    def definition_files(self) -> tuple[str, ...]:
        named = self.definitions
        return (named,) if isinstance(named, str) else named or ()

    @property
    def source_names(self) -> list[str]:
        """Every file that needs a hash and a credit."""
        return list(dict.fromkeys([*self.list_names, *self.definition_files]))

    def reading(self, further: FurtherList) -> "Language":
        """The language, with the rules for reading one of its further lists."""
        usual = self.ingest.capitals if further.action == "add" else "keep"
        ingest = msgspec.structs.replace(
            self.ingest,
            layout=further.layout,
            column=further.column,
            skip_lines=further.skip_lines,
            capitals=further.capitals or usual,
        )
        return Language(self.name, self.tiles, further.source, ingest, self.tile_fit)

    def reading_of(self, name: str) -> "Language":
        """The language, with the rules for reading any of its `source_names`."""
        if name == self.source:
            return self
        further = (each for each in self.lists if each.source == name)
        return self.reading(next(further, FurtherList(name)))


class Tile(Settings, frozen=True):
    count: Count
    value: Amount


class Tiles(Settings, frozen=True):
    blanks: Amount
    letters: dict[str, Tile]

    def __post_init__(self) -> None:
        for letter in self.letters:
            _check_tile("letters", letter)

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


def _check_tile(key: str, tile: str) -> None:
    # Lower case is how game records write a blank.
    if not (_TILE.fullmatch(tile) and tile[0].isalpha()) or any(map(str.islower, tile)):
        expected = "an upper-case letter of one code point, or up to four for one tile"
        raise ValueError(f"{key}: expected {expected}, found '{tile}'")


def _check_ending(ending: str, in_tiles: str, alphabet: str) -> None:
    old, _, new = in_tiles.rpartition("/")
    if not (new and set(old + new) <= set(alphabet + ".") and ("." in old) == ("." in new)):
        raise ValueError(f"endings: expected tiles as in S, Y/IES or ./..ING, found '{ending}'")


def _check_file_name(key: str, name: str) -> None:
    if not name or name.startswith(".") or "/" in name or "\\" in name:
        raise ValueError(f"{key}: expected a file name without a folder, found '{name}'")
