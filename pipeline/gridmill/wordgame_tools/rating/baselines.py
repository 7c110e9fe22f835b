"""The AI levels' own counts, which a fair-play report compares a player with.

Playing them takes minutes. So they are looked up in `baselines.json`, which ships, and others
are cached.
"""

import hashlib
import zlib
from collections import Counter
from contextlib import suppress
from itertools import product
from pathlib import Path

import msgspec

from gridmill._core.dictionary import Format, Reader
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, read_bytes, replacing
from gridmill.support.fingerprint import installed_code_hash
from gridmill.wordgame import paths
from gridmill.wordgame.bundle_files import Read, fetch
from gridmill.wordgame_tools.engine import NativeGame
from gridmill.wordgame_tools.rating.fair_play import Tally

SHIPPED = Path(__file__).with_name("baselines.json")
MOST_CACHED = 60
BEST_KNOWN_WORDS = 5000

# Denying or adding so few of over 100,000 words moves a share far less than chance does.
_CURATED_WORDS = 100
_BUCKETS = 64
_LARGEST_CACHE = 128 * MEGABYTE
_CHECKSUM_BYTES = hashlib.sha256().digest_size


class Baseline(msgspec.Struct, frozen=True):
    """A level's tallies, for its first games against itself."""

    best: list[Tally] = []
    as_expert: list[Tally] = []


class Conditions(msgspec.Struct, frozen=True):
    """What the levels' games depend on, beside the code."""

    digest: str
    """Of the seed, rules, tiles, boards, AI settings, leave values and two-letter words."""
    word_counts: tuple[int, ...]
    """Of the dictionary, and of the lists of words that the levels know, avoid or may not play."""
    familiar: tuple[tuple[int, ...], ...]
    """How many of the familiar words, and of the best known, have each hash. Other words or
    another ranking move these counts far, even in a list of the same length."""

    @classmethod
    def of(cls, read: Read, game: NativeGame, seed: int) -> "Conditions":
        names = (
            paths.RULES_FILE,
            paths.TILES_FILE,
            paths.BOARDS_FILE,
            paths.SETTINGS_FILE,
            paths.LEAVES_FILE,
        )
        files = [fetch(read, name.format(game.language), if_missing=b"") for name in names]
        pairs = map("".join, product(game.tiles.alphabet, repeat=2))
        shortest = [word for word in pairs if word in game.lexicon]
        words = len(Reader(game.pack, Format.pack, game.tiles.alphabet))
        familiar = game.knowledge.familiar.split() if game.knowledge else []
        return cls(
            _digest(seed, game.rules.name, files, shortest),
            (words, *(len(listed.split()) for listed in _word_lists(game))),
            (_by_hash(familiar), _by_hash(familiar[:BEST_KNOWN_WORDS])),
        )

    def is_like(self, other: "Conditions") -> bool:
        moved = (sum(_gaps(*pair)) for pair in zip(self.familiar, other.familiar, strict=True))
        return (
            self.digest == other.digest
            and max(_gaps(self.word_counts, other.word_counts)) <= _CURATED_WORDS
            and max(moved) <= 2 * _CURATED_WORDS  # For each word that leaves, another moves up.
        )


class Shipped(msgspec.Struct, frozen=True):
    language: str
    rules: str
    conditions: Conditions
    levels: dict[str, Baseline]


class Baselines:
    """Finds and keeps the baselines of one game and seed. A damaged `cache` only costs time."""

    def __init__(self, read: Read, game: NativeGame, seed: int, cache: Path | None) -> None:
        conditions = Conditions.of(read, game, seed)
        shipped = msgspec.json.decode(SHIPPED.read_bytes(), type=list[Shipped])
        self._shipped = next((s.levels for s in shipped if s.conditions.is_like(conditions)), {})
        self._key = _digest(conditions, game.pack, _word_lists(game), installed_code_hash())
        self._cache = cache

    def find(self, level: str, games: int, expert_games: int) -> Baseline | None:
        """A baseline of exactly so many games, if one of at least as many is known."""
        for known in (self._shipped.get(level), self._cached().get(self._key + level)):
            if known and len(known.best) >= games and len(known.as_expert) >= expert_games:
                return Baseline(known.best[:games], known.as_expert[:expert_games])
        return None

    def keep(self, level: str, baseline: Baseline) -> None:
        if self._cache is None:
            return
        cached = self._cached()
        cached.pop(self._key + level, None)
        newest = [*cached.items(), (self._key + level, baseline)][-MOST_CACHED:]
        body = msgspec.json.encode(dict(newest))
        with suppress(OSError), replacing(self._cache) as scratch:
            scratch.write_bytes(hashlib.sha256(body).digest() + body)

    def _cached(self) -> dict[str, Baseline]:
        with suppress(InputError, OSError, msgspec.DecodeError):
            if self._cache and self._cache.is_file():
                stored = read_bytes(self._cache, _LARGEST_CACHE)
                checksum, body = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
                if hashlib.sha256(body).digest() == checksum:
                    return msgspec.json.decode(body, type=dict[str, Baseline])
        return {}


def _word_lists(game: NativeGame) -> list[bytes]:
    blocked = "\n".join(game.lexicon.blocked.entries).encode()
    if (known := game.knowledge) is None:
        return [blocked]
    return [blocked, known.familiar, known.slurs, known.vulgar, known.denied]


def _by_hash(words: list[bytes]) -> tuple[int, ...]:
    counts = Counter(zlib.crc32(word) % _BUCKETS for word in words)
    return tuple(counts[bucket] for bucket in range(_BUCKETS))


def _gaps(ones: tuple[int, ...], others: tuple[int, ...]) -> list[int]:
    return [abs(one - other) for one, other in zip(ones, others, strict=False)]


def _digest(*values: object) -> str:
    return hashlib.sha256(msgspec.json.encode(values)).hexdigest()
