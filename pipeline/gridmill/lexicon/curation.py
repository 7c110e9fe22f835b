"""A project's allow and deny lists: words added to and taken from a word list, with reasons."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from gridmill.errors import InputError
from gridmill.files import MEGABYTE, read_text
from gridmill.lexicon.entries import INVISIBLE
from gridmill.lexicon.ingest import spell
from gridmill.lexicon.settings import Language
from gridmill.lexicon.summary import CurationCounts

_LIMIT = 8 * MEGABYTE
# One space is no separator: `ad hoc` must not deny AD because of "hoc".
_SEPARATOR = re.compile(r"[#\t,;:|=(]|//|\s[-\u2013\u2014]+\s|\s\s")
_HEADER = re.compile(r"(word|woord)\W+(reason|reden|why|comment)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Ruling:
    """A line of an allow or deny list."""

    action: Literal["allow", "deny"]
    word: str
    reason: str
    file: Path
    line: int


@dataclass(frozen=True)
class Curated:
    words: list[str]
    counts: CurationCounts
    idle: dict[Ruling, str]
    """Why each ruling without an effect has none."""

    @property
    def notices(self) -> list[str]:
        return [
            f"{ruling.file}:{ruling.line}: {ruling.word} has no effect: {why}"
            for ruling, why in self.idle.items()
        ]


def read_rulings(allow: Path, deny: Path, language: Language) -> list[Ruling]:
    return [*_read(allow, "allow", language), *_read(deny, "deny", language)]


def curate(words: list[str], rulings: list[Ruling]) -> Curated:
    """`words` are sorted, and so is the result. A word in both lists is denied."""
    listed = {ruling.word for ruling in rulings}.intersection(words)
    first = {(ruling.action, ruling.word): ruling for ruling in reversed(rulings)}
    allowed: set[str] = set()
    denied: set[str] = set()
    idle, in_both = {}, 0
    for ruling in rulings:
        earlier, denial = first[ruling.action, ruling.word], first.get(("deny", ruling.word))
        if earlier is not ruling:
            idle[ruling] = f"it repeats line {earlier.line}"
        elif ruling.action == "allow" and denial:
            idle[ruling] = f"it is in both lists, and {denial.file.name}:{denial.line} denies it"
            in_both += 1
        elif ruling.action == "allow" and ruling.word in listed:
            idle[ruling] = "the word list has it already"
        elif ruling.action == "allow":
            allowed.add(ruling.word)
        elif ruling.word in listed:
            denied.add(ruling.word)
        elif ("allow", ruling.word) not in first:
            idle[ruling] = "the word list does not give it"
    kept = sorted([*(word for word in words if word not in denied), *allowed])
    if not kept:
        raise InputError("denies every word", rulings[-1].file)
    counts = CurationCounts(len(allowed), len(denied), len(idle), in_both)
    return Curated(kept, counts, idle)


def _read(path: Path, action: Literal["allow", "deny"], language: Language) -> list[Ruling]:
    if not (path.exists() or path.is_symlink()):
        return []
    text = unicodedata.normalize("NFC", read_text(path, _LIMIT, language.alphabet))
    text = re.sub(INVISIBLE, "", text)
    rulings: list[Ruling] = []
    for number, raw in enumerate(text.split("\n"), start=1):
        line = raw.strip().lstrip('"')
        if not line.strip(',;"\t ') or line.startswith(("#", "//")):
            continue
        if not rulings and _HEADER.fullmatch(line):
            continue
        entry, *rest = _SEPARATOR.split(line, maxsplit=1)
        entry, reason = entry.strip().strip('"'), "".join(rest).strip().lstrip("#-:\t ")
        reason = reason.strip('",; ')
        if "(" not in reason:
            reason = reason.removesuffix(")")
        if not entry or not reason:
            cause = f"expected 'WORD  # reason', found {raw.strip()[:60]!r}"
            raise InputError(f"{cause}; every entry needs a reason", path, number)
        word = spell(entry, language)
        # A denial of what could never be a word is merely idle.
        if action == "allow" and (fault := _fault(word, language)):
            raise InputError(f"{entry[:60]!r} cannot be played: {fault}", path, number)
        rulings.append(Ruling(action, word, reason, path, number))
    return rulings


def _fault(word: str, language: Language) -> str | None:
    rules = language.ingest
    if strangers := [letter for letter in word if letter not in language.alphabet]:
        return f"{strangers[0]!r} is not in the {language.name} alphabet"
    if not rules.min_length <= len(word) <= rules.max_length:
        return f"expected {rules.min_length} to {rules.max_length} tiles, found {len(word)}"
    return None
