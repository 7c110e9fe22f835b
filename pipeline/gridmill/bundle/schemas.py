"""A JSON Schema for each kind of JSON file in a bundle, made from the types that read it."""

from fnmatch import fnmatchcase
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from gridmill.apps.conformance.vector import Vector
from gridmill.bundle.contents import json_file
from gridmill.bundle.editions import EditionFile
from gridmill.bundle.layout import (
    BOARD_RULES_FILE,
    BOARDS_FILE,
    DAILY_FILE,
    DEFINITIONS_INDEX_FILE,
    DEFINITIONS_PIECE_FILE,
    EDITION_FILE,
    LEAVES_FILE,
    MANIFEST,
    MESSAGES_FILE,
    MONTH_FILE,
    PACK_TITLES_FILE,
    PARTS_LIST_FILE,
    PLAN_FILE,
    PRACTICE_FILE,
    PUZZLE_PACK_FILE,
    RATING_FILE,
    REVIEW_FILE,
    RULES_FILE,
    SCHEMA_FILE,
    SCHEMA_INDEX_FILE,
    SERIES_FILE,
    SERIES_MONTHS_FOLDER,
    SETTINGS_FILE,
    SUMMARY_FILE,
    TILES_FILE,
    VECTORS_FILE,
)
from gridmill.bundle.manifest import Manifest
from gridmill.bundle.parts_list import PartsList
from gridmill.bundle.read.messages import MessagesFile
from gridmill.lexicon import definition_files
from gridmill.lexicon.settings import Tiles
from gridmill.lexicon.summary import DictionarySummary
from gridmill.nonogram.puzzle import Puzzle
from gridmill.project.settings import Row, RuleSet
from gridmill.schedule.calendar import Daily, PackTitles, Plan
from gridmill.wordgame_tools.ai.settings import AiSettings
from gridmill.wordgame_tools.boards import board
from gridmill.wordgame_tools.rating.settings import StoredRating
from gridmill.wordgame_tools.review.settings import StoredReview

DIALECT = "https://json-schema.org/draft/2020-12/schema"

_SERIES_MONTHS = SERIES_MONTHS_FOLDER.format("*") + "*.jsonl"


class _Versioned(msgspec.Struct):
    format: Literal[1]


class RulesFile(_Versioned):
    rule_sets: dict[str, RuleSet]


class TilesFile(_Versioned):
    language: str
    name: str
    alphabet: str
    rule_sets: dict[str, Tiles]
    spellings: dict[str, str] = {}


class AiFile(_Versioned):
    settings: AiSettings
    word_lists: list[str]


class RuleSetValues(msgspec.Struct):
    learnt: dict[str, Any]
    vowels: str
    terms: dict[str, int]
    balance: list[list[int]]
    turn: int
    timing: list[list[int]]
    board: list[int]
    variance_at_end: int
    variance_per_tile: int


class LeavesFile(_Versioned):
    language: str
    learnt: dict[str, Any] | None
    vowels: str
    terms: dict[str, int]
    balance: list[list[int]]
    rule_sets: dict[str, RuleSetValues] = {}


class BoardLine(msgspec.Struct):
    rows: Annotated[list[Row], msgspec.Meta(min_length=board.SIDE, max_length=board.SIDE)]


class Index(_Versioned):
    """Gives each schema's file by a pattern of paths. In .jsonl files it applies to every line."""

    schemas: dict[str, str]


class Kind(NamedTuple):
    type: type | None
    """None for the schemas themselves."""
    patterns: tuple[str, ...]


KINDS = {
    "manifest": Kind(Manifest, (MANIFEST,)),
    "dictionary": Kind(DictionarySummary, (SUMMARY_FILE.format("*"),)),
    "definitions_index": Kind(definition_files.Index, (DEFINITIONS_INDEX_FILE.format("*"),)),
    "definitions": Kind(definition_files.Piece, (DEFINITIONS_PIECE_FILE.format("*", "[0-9]*"),)),
    "rules": Kind(RulesFile, (RULES_FILE,)),
    "tiles": Kind(TilesFile, (TILES_FILE.format("*"),)),
    "edition": Kind(EditionFile, (EDITION_FILE.format("*"),)),
    "board": Kind(BoardLine, (BOARDS_FILE,)),
    "board_rules": Kind(board.StoredRules, (BOARD_RULES_FILE,)),
    "ai": Kind(AiFile, (SETTINGS_FILE,)),
    "leaves": Kind(LeavesFile, (LEAVES_FILE.format("*"),)),
    "review": Kind(StoredReview, (REVIEW_FILE,)),
    "rating": Kind(StoredRating, (RATING_FILE,)),
    "messages": Kind(MessagesFile, (MESSAGES_FILE.format("*"),)),
    "daily": Kind(
        Daily, (DAILY_FILE, MONTH_FILE.format("*"), SERIES_FILE.format("*"), _SERIES_MONTHS)
    ),
    "practice": Kind(Puzzle, (PRACTICE_FILE, PUZZLE_PACK_FILE.format("*"))),
    "pack": Kind(PackTitles, (PACK_TITLES_FILE.format("*"),)),
    "schedule": Kind(Plan, (PLAN_FILE,)),
    "vector": Kind(Vector, (VECTORS_FILE.format("*"),)),
    "parts": Kind(PartsList, (PARTS_LIST_FILE,)),
    "index": Kind(Index, (SCHEMA_INDEX_FILE,)),
    "schema": Kind(None, (SCHEMA_FILE.format("*"),)),
}
_BY_PATTERN = {pattern: name for name, kind in KINDS.items() for pattern in kind.patterns}


def kind_of(path: str) -> str | None:
    return next((name for glob, name in _BY_PATTERN.items() if fnmatchcase(path, glob)), None)


def schema(kind: str) -> dict[str, Any]:
    described = KINDS[kind].type
    if described is None:
        return {"$schema": DIALECT, "$ref": DIALECT}
    document = msgspec.json.schema(described, schema_hook=lambda _: {"title": "Any value"})
    return {"$schema": DIALECT, **_portable(document)}


def _portable(node: Any, key: str = "") -> Any:
    """Rewrites Python's own regex anchors, and docstring indents, which vary by Python version."""
    match key, node:
        case "pattern", str():
            return node.replace(r"\A", "^").replace(r"\Z", "$")
        case "description", str():
            return " ".join(node.split())
        case _, dict():
            return {name: _portable(value, name) for name, value in node.items()}
        case _, list():
            return [_portable(item) for item in node]
    return node


def schema_files() -> dict[str, bytes]:
    index = Index(1, {glob: SCHEMA_FILE.format(name) for glob, name in _BY_PATTERN.items()})
    files = {SCHEMA_FILE.format(name): json_file(schema(name)) for name in KINDS}
    return files | {SCHEMA_INDEX_FILE: json_file(index)}
