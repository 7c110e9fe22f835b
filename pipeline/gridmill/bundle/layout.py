"""Names every path in a bundle, and the files that make up each part that an app can take alone.

In a path, `{}` stands for a language's code unless a comment says otherwise. The reference engine
travels inside the bundle, so the paths that it reads are spelt in `wordgame/paths.py`.
"""

import datetime
import re
from collections import defaultdict
from collections.abc import Collection, Iterable

# Asking the package for `paths` would load the whole engine first, and slow every command.
import gridmill.wordgame.paths as paths

# The bundle itself, in a project's build/.
FOLDER = "bundle"
ARCHIVE = "bundle.zip"

MANIFEST = "manifest.json"

DICTIONARIES_FOLDER = paths.DICTIONARIES_FOLDER
DAWG_FILE = paths.DAWG_FILE
KWG_FILE = DICTIONARIES_FOLDER + "{}.kwg"
PACK_FILE = paths.PACK_FILE
SUMMARY_FILE = DICTIONARIES_FOLDER + "{}.json"
DICTIONARY_FILES = {".dawg": DAWG_FILE, ".kwg": KWG_FILE, ".pack": PACK_FILE}

LICENCES_FOLDER = "LICENSES/"
LICENCE_FILE = LICENCES_FOLDER + "{}-{}"  # The code, then the name of the word list's licence.
SHARED_LICENCE_FILE = LICENCES_FOLDER + "{}"  # The name of a licence of the AI's lists.

DEFINITIONS_FOLDER = paths.DEFINITIONS_FOLDER
DEFINITIONS_INDEX_FILE = paths.DEFINITIONS_INDEX_FILE
DEFINITIONS_PIECE_FILE = paths.DEFINITIONS_PIECE_FILE
DEFINITIONS_LICENCE_FILE = DEFINITIONS_FOLDER + "LICENSE{}.txt"  # Then -2, for a second file.

WORD_GAME_FOLDER = paths.WORD_GAME_FOLDER
RULES_FILE = paths.RULES_FILE
BOARDS_FILE = paths.BOARDS_FILE
BOARD_RULES_FILE = paths.BOARD_RULES_FILE
TILES_FOLDER = paths.TILES_FOLDER
TILES_FILE = paths.TILES_FILE
EDITION_FILE = paths.EDITION_FILE
REVIEW_FILE = paths.REVIEW_FILE
RATING_FILE = paths.RATING_FILE

# The computer players.
SETTINGS_FILE = paths.SETTINGS_FILE
LEAVES_FILE = paths.LEAVES_FILE
FAMILIAR_FILE = paths.FAMILIAR_FILE
SLURS_FILE = paths.SLURS_FILE
VULGAR_FILE = paths.VULGAR_FILE

MESSAGES_FOLDER = paths.MESSAGES_FOLDER
MESSAGES_FILE = paths.MESSAGES_FILE

ENGINE_FOLDER = "engine/"
ENGINE_FILE = ENGINE_FOLDER + "{}.py"  # A module of the reference engine.

NONOGRAMS_FOLDER = "nonograms/"
DAILY_FILE = NONOGRAMS_FOLDER + "daily.jsonl"
PRACTICE_FILE = NONOGRAMS_FOLDER + "practice.jsonl"
PLAN_FILE = NONOGRAMS_FOLDER + "schedule.json"
MONTHS_FOLDER = NONOGRAMS_FOLDER + "months/"
MONTH_FILE = MONTHS_FOLDER + "{}.jsonl"  # A month, such as 2027-01.
SERIES_FOLDER = NONOGRAMS_FOLDER + "series/"
SERIES_FILE = SERIES_FOLDER + "{}.jsonl"  # A further series' name.
SERIES_MONTHS_FOLDER = SERIES_FOLDER + "{}/"
PUZZLE_PACK_FILE = NONOGRAMS_FOLDER + "packs/{}.jsonl"  # A pack's name.
PACK_TITLES_FILE = NONOGRAMS_FOLDER + "packs/{}.json"  # Only for a pack that has a title.

VECTORS_FILE = "conformance/{}.jsonl"  # What the vectors test.
BOARD_VECTORS_FILE = VECTORS_FILE.format("boards")
HINT_VECTORS_FILE = VECTORS_FILE.format("hints")
RATING_VECTORS_FILE = VECTORS_FILE.format("ratings")
GAME_VECTORS_FILE = VECTORS_FILE.format("wordgame-{}")

SCHEMA_INDEX_FILE = "schemas/index.json"
SCHEMA_FILE = "schemas/{}.schema.json"  # A kind of file.

# Only a release has these.
NATIVE_FOLDER = "native/"
WASM_FILE = NATIVE_FOLDER + "gridmill.wasm"
FULL_WASM_FILE = NATIVE_FOLDER + "gridmill-full.wasm"
MODULE_FILE = NATIVE_FOLDER + "gridmill.mjs"
TYPES_FILE = NATIVE_FOLDER + "gridmill.d.mts"
HEADER_FILE = NATIVE_FOLDER + "gridmill.h"
CMAKE_FILE = NATIVE_FOLDER + "CMakeLists.txt"
NATIVE_LICENCE_FILE = NATIVE_FOLDER + "LICENSE"
NATIVE_SOURCES_FOLDER = NATIVE_FOLDER + "src/"
EXAMPLES_FOLDER = "examples/"
NPM_PACKAGE_FILE = "packages/gridmill.tgz"
DART_PACKAGE_FOLDER = "packages/dart/"
ENGINE_FOLDERS = (ENGINE_FOLDER, NATIVE_FOLDER, "packages/")  # engine/ is in every bundle.
PARTS_LIST_FILE = "bom.json"
MANUAL_PAGES = {  # By their path in the manual.
    "guides/app-developer.md": "README.md",
    "reference/bundle.md": "docs/bundle.md",
    "reference/c-interface.md": "docs/c-interface.md",
    "reference/pack-format.md": "docs/pack-format.md",
    "reference/packages.md": "docs/packages.md",
    "reference/python-api.md": "docs/python-api.md",
    "reference/rules.md": "docs/rules.md",
}

# A published site.
CHANNELS_FOLDER = "channels/"
CHANNEL_FILE = CHANNELS_FOLDER + "{}.jws"  # A channel's name.
CHANNEL_INDEX_FILE = CHANNELS_FOLDER + "index.json"
# Empty while it is free, so that publishers to a bucket need no right to delete.
LOCK_FILE = CHANNELS_FOLDER + "lock.txt"
STORED_FILE = "files/{}{}"  # A file's SHA-256, and its suffix in the bundle.
RECEIPT_FILE = "fetched.json"  # In a folder from `site fetch`.

_LANGUAGE_FOLDERS = (DICTIONARIES_FOLDER, WORD_GAME_FOLDER, MESSAGES_FOLDER, LICENCES_FOLDER)
_LANGUAGE_PREFIXES = (
    DICTIONARIES_FOLDER + "{}.",
    TILES_FOLDER + "{}.",
    EDITION_FILE,
    paths.AI_FOLDER + "{}.",
    MESSAGES_FOLDER + "{}.",
    LICENCES_FOLDER + "{}-",
)


def codes_in(names: Iterable[str], *templates: str) -> list[str]:
    """Lists what stands for `{}` in the names that fit one of the templates, sorted, each once."""
    patterns = [re.compile("([^/]+)".join(map(re.escape, each.split("{}")))) for each in templates]
    matches = (pattern.fullmatch(name) for name in names for pattern in patterns)
    return sorted({match[1] for match in matches if match})


def is_vector_file(name: str) -> bool:
    folder, suffix = VECTORS_FILE.split("{}")
    return name.startswith(folder) and name.endswith(suffix)


def daily_file(series: str) -> str:
    """The file of a series. The main series has the empty name."""
    return SERIES_FILE.format(series) if series else DAILY_FILE


def puzzle_pack_files(names: Collection[str], pack: str) -> list[str]:
    """Picks a pack's puzzles and, if it has any, its titles."""
    paths_of_pack = (PUZZLE_PACK_FILE.format(pack), PACK_TITLES_FILE.format(pack))
    return [name for name in paths_of_pack if name in names]


def months_folder(series: str) -> str:
    return SERIES_MONTHS_FOLDER.format(series) if series else MONTHS_FOLDER


def series_of_month(name: str) -> str | None:
    """The series that a file is a month of, or None for any other file."""
    if name.startswith(MONTHS_FOLDER):
        return ""
    series, slash, _ = name.removeprefix(SERIES_FOLDER).partition("/")
    return series if name.startswith(SERIES_FOLDER) and slash else None


def is_month_file(name: str) -> bool:
    return series_of_month(name) is not None


def month_files(lines: Iterable[tuple[datetime.date, bytes]], series: str = "") -> dict[str, bytes]:
    """Splits the dailies into one file a month, given each date and its line, without newline."""
    months = defaultdict(list)
    for date, line in lines:
        months[f"{months_folder(series)}{date.year:04}-{date.month:02}.jsonl"].append(line + b"\n")
    return {name: b"".join(days) for name, days in months.items()}


def language_files(names: Iterable[str], code: str, codes: Collection[str]) -> list[str]:
    """Picks the language's own files, and those that all languages share."""
    return [
        name
        for name in names
        if name.startswith(_LANGUAGE_FOLDERS) and _language_of(name, codes) in (code, None)
    ]


def nonogram_files(names: Iterable[str]) -> list[str]:
    """Picks the puzzle files, except the months, which repeat the dailies."""
    return [name for name in names if name.startswith(NONOGRAMS_FOLDER) and not is_month_file(name)]


def files_by_month(names: Iterable[str], series: str = "") -> dict[str, list[str]]:
    folder = months_folder(series)
    return {
        name.removeprefix(folder).removesuffix(".jsonl"): [name]
        for name in names
        if name.startswith(folder)
    }


def _language_of(name: str, codes: Collection[str]) -> str | None:
    """Finds the language that owns a file, or None if all share it."""
    owners = (
        code
        for code in codes
        if any(name.startswith(prefix.format(code)) for prefix in _LANGUAGE_PREFIXES)
    )
    # The longest code wins, since a licence of `en-us` also starts like one of `en`.
    return max(owners, key=len, default=None)
