"""Loads all of `configs/` as one typed value.

`project.yaml` holds the top-level keys; `NAME.yaml` is the key NAME; `FOLDER/NAME.yaml` is the key
FOLDER.NAME. `--set` uses the same dotted keys.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec

from gridmill.lexicon.settings import Language, Tiles
from gridmill.nonogram.settings import NonogramSettings
from gridmill.project.settings import ReleaseSettings, WordGameSettings
from gridmill.project.yaml_reader import Node, convert, did_you_mean, parse_yaml
from gridmill.schedule.secret import Secret, Streams
from gridmill.schedule.settings import ScheduleSettings
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_text
from gridmill.support.settings import Seed, Settings
from gridmill.wordgame_tools.ai.settings import AiSettings
from gridmill.wordgame_tools.boards.settings import BoardSettings
from gridmill.wordgame_tools.rating.settings import RatingSettings
from gridmill.wordgame_tools.review.settings import ReviewSettings

FORMAT = 1
MESSAGES_FOLDER = "messages"
"""Holds texts and no settings; `messages.py` reads it."""
_UNUSED_KEYS = (
    "chances",
    "review.bands",
    "review.fallback",
    "nonograms.pattern",
    "nonograms.search.repairs",
)
"""The projects of 0.1 and 0.2 have these, and must still open."""


class Config(Settings, frozen=True):
    seed: Seed
    boards: BoardSettings
    nonograms: NonogramSettings
    schedule: ScheduleSettings
    wordgame: WordGameSettings
    ai: AiSettings
    rating: RatingSettings
    review: ReviewSettings
    release: ReleaseSettings
    languages: dict[str, Language] = msgspec.field(default_factory=dict)
    tiles: dict[str, Tiles] = msgspec.field(default_factory=dict)
    secret: Secret | None = None

    @property
    def streams(self) -> Streams:
        return Streams(self.seed, self.secret)

    def language(self, code: str) -> Language:
        if code not in self.languages:
            raise InputError(f"no language '{code}'; {did_you_mean(code, self.languages)}")
        return self.languages[code]


def load_config(folder: Path, overrides: Sequence[str] = ()) -> Config:
    """Reads and checks the configs. `overrides` are `KEY=VALUE` texts, where the value is YAML."""
    try:
        return _load(folder, overrides)
    except InputError as error:
        if isinstance(error.file, Path) and error.file.stem == "secret":
            # Damage can put the key where a message quotes it, and messages end up in CI logs.
            cause = re.sub("(?i)[0-9a-f]{4,}", "...", error.cause)
            raise InputError(cause, error.file, error.line) from None
        if not (overrides and isinstance(error.file, Path) and _is_sound(folder, ())):
            raise
        # A rule that spans keys is reported at their block, but here the files are not at fault.
        culprits = [o for o in overrides if _is_sound(folder, [p for p in overrides if p != o])]
        origin = " ".join(f"--set {override}" for override in culprits or overrides)
        raise InputError(error.cause, origin) from None


def _is_sound(folder: Path, overrides: Sequence[str]) -> bool:
    try:
        _load(folder, overrides)
    except InputError:
        return False
    return True


def _load(folder: Path, overrides: Sequence[str]) -> Config:
    root = read_config_file(folder / "project.yaml")
    for path in sorted(folder.glob("*.y*ml")) + sorted(folder.glob("*/*.y*ml")):
        keys = path.relative_to(folder).with_suffix("").parts
        if keys[:-1] == (MESSAGES_FOLDER,):
            continue
        if keys != ("project",) and not any(key.startswith(".") for key in keys):
            section = _section(root, keys[:-1], path)
            if keys[-1] in section:
                raise InputError(f"'{keys[-1]}' is already set in {section[keys[-1]].file}", path)
            section[keys[-1]] = read_config_file(path)
    for override in overrides:
        _apply(root, override)
    for unused in _UNUSED_KEYS:
        *parents, name = unused.split(".")
        _section(root, parents, folder).pop(name, None)
    return convert(root, Config)


def read_config_file(path: Path) -> Node:
    node = parse_yaml(read_text(path, MEGABYTE), path)
    if not isinstance(node.value, dict):
        raise node.error(f"expected keys with values, the first being 'format: {FORMAT}'")
    version = node.value.pop("format", None)
    if version is None:
        raise InputError(f"key 'format' is missing; add the line 'format: {FORMAT}'", path)
    if version.value != str(FORMAT):
        raise version.error(f"format: this Gridmill reads {FORMAT}, found '{version.value}'")
    return Node(node.value, path)


def _apply(root: Node, override: str) -> None:
    origin = f"--set {override}"
    key, equals, text = override.partition("=")
    if not equals:
        raise InputError("expected KEY=VALUE, such as schedule.days=365", origin)
    *parents, name = key.strip().split(".")
    node = parse_yaml(text, origin)
    _section(root, parents, origin)[name] = Node(node.value, origin)


def _section(node: Node, keys: Iterable[str], origin: Path | str) -> dict[str, Node]:
    """The entries under a dotted key, made empty where there are none yet."""
    entries = node.value
    for key in keys:
        if isinstance(entries, dict):
            entries = entries.setdefault(key, Node({}, origin)).value
    if not isinstance(entries, dict):
        raise InputError(f"'{'.'.join(keys)}' is one value, with no keys under it", origin)
    return entries
