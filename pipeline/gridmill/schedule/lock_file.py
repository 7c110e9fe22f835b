"""Writes and reads a lock as text. docs/reference/schedule-lock.md describes the format."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, cast

import msgspec

from gridmill._core.pictures import clues_of
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import LABELS, Puzzle, labels_of, puzzle_id
from gridmill.nonogram.settings import Difficulty
from gridmill.nonogram.titles import tidy_titles
from gridmill.schedule.lock import Approval, Lock, Locked, Place, Run, runs_of
from gridmill.support.errors import InputError

FORMAT = 3
CONFLICT_MARKER = re.compile(r"^[^\S\n]*([<=>|])\1{6}", re.MULTILINE)

# Each format only adds fields to the one before it.
_READABLE = ("1", "2", "3")
_TITLE = "gridmill schedule lock"
_ADVICE = "# Change it with 'gridmill schedule', never by hand. Keep it in version control."
_WAY_OUT = (
    "Restore it from its last good commit ('git checkout COMMIT -- sources/schedule.lock'; HEAD if "
    "the fault is not committed), and make changes with 'gridmill schedule'"
)
_WAY_OUT_OF_A_MERGE = (
    "Run 'gridmill schedule mend', which keeps the work of both sides. After 'gridmill schedule "
    "merge --install', git merges the lock that way by itself"
)
_CHECKSUM_DIGITS = 8
_CONTENTS = re.compile(r"holds((?: \S+\.\.\S+)*)(?: bans=(\d{1,9}))?")
_BARE = re.compile(r"[\w,-]+", re.ASCII)
_FIELD = re.compile(r' ([a-z][a-z0-9_.-]*)=("(?:[^"\\]|\\.)*"|[\w,-]+)', re.ASCII)
_ENTRY = re.compile(
    r"(?P<label>(?:banned )?\S+) (?P<id>\w+) (?P<level>easy|medium|hard)"
    r" effort=(?P<effort>\d{1,10}) grader=(?P<grader>\d{1,9}) terms=(?P<terms>\w*)"
    r" (?P<picture>[#./]+)(?P<pinned> pinned)?(?P<exception> exception)?(?P<secret> secret)?"
    r"(?P<restored> restored)?(?: bans=(?P<bans>\d{1,9}))?"
    r"(?P<fields>(?: [a-z].*)?)"
)
_NOWHERE = "-"
_TITLE_IN = "title."


def format_lock(lock: Lock) -> str:
    places = lock.by_place()
    bans: defaultdict[Place | None, list[Locked]] = defaultdict(list)
    for entry in lock.banned:
        bans[entry.place if entry.place in places else None].append(entry)

    def with_bans(line: str, place: Place | None) -> str:
        lines = [line, *(f"banned {place or _NOWHERE} {_describe(ban)}" for ban in bans[place])]
        return "\n".join(f"{line} {_checksum(line)}" for line in lines)

    runs = "".join(f" {_spelt_run(run)}" for run in runs_of(places))
    groups = [with_bans(f"holds{runs}{_ban_count(len(bans[None]))}", None)]
    for place, entry in places.items():
        if entry.line and place not in bans:
            groups.append(entry.line)
        else:
            groups.append(with_bans(f"{place} {_describe(entry, len(bans[place]))}", place))
    # Git takes changes to adjacent lines for a conflict, so an empty line parts the places.
    body = "\n\n".join(groups)
    return f"{_TITLE} {FORMAT}\n{_ADVICE}\n{body}\n"


def parse_lock(text: str, file: Path | str, like: Lock | None = None) -> Lock:
    """Reads a lock. Any damage raises InputError, with the line and the way to mend it.

    The lines that the lock `like` was read from are not decoded again.
    """
    return _Reader(text, file, like.by_place() if like else {}).lock()


def _describe(entry: Locked, bans: int = 0) -> str:
    puzzle = entry.puzzle
    return (
        f"{puzzle.id} {puzzle.difficulty} effort={puzzle.effort} grader={entry.grader} "
        f"terms={entry.terms} {'/'.join(puzzle.solution)}"
        + (" pinned" if entry.pinned else "")
        + (" exception" if entry.exception else "")
        + (" secret" if entry.secret else "")
        + (" restored" if entry.restored else "")
        + _ban_count(bans)
        + "".join(f" {key}={_spelt(key, text)}" for key, text in _fields(entry).items() if text)
    )


def _fields(entry: Locked) -> dict[str, str]:
    """What ends a line as `key=value`. `_decode` takes the same keys."""
    puzzle = entry.puzzle
    fields = {"techniques": ",".join(puzzle.techniques), **labels_of(puzzle)}
    fields |= {_TITLE_IN + code: text for code, text in sorted(fields.pop("titles", {}).items())}
    if entry.approval:
        fields |= {"approved": entry.approval.by, "approval_note": entry.approval.note}
    return fields | {"note": entry.note}


def _spelt(key: str, text: str) -> str:
    return text if key in ("techniques", "style") and _BARE.fullmatch(text) else _quoted(text)


def _ban_count(count: int) -> str:
    return f" bans={count}" if count else ""


def _quoted(value: str) -> str:
    """A JSON string in which letters stay legible, and nothing can pass for a line break."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)


def _checksum(line: str) -> str:
    return hashlib.sha256(line.encode()).hexdigest()[:_CHECKSUM_DIGITS]


def _spelt_run(run: Run) -> str:
    weekdays = "".join(map(str, sorted(run.weekdays)))
    return f"{run.first}..{run.last}:{weekdays}".removesuffix(":")


def _parse_run(text: str) -> Run:
    ends, _, weekdays = text.partition(":")
    first, last = map(Place.parse, ends.split(".."))
    if first._replace(number=last.number) != last or last.number < first.number:
        raise ValueError("its ends make no range")
    if weekdays and not (first.date and set(weekdays) <= set("1234567")):
        raise ValueError("its weekdays fit no place")
    return Run(first, last, frozenset(map(int, weekdays)))


class _Line(NamedTuple):
    entry: Locked
    bans: int


class _Reader:
    """Reads a lock line by line. Earlier lines say which one is due, and it accepts no other."""

    def __init__(self, text: str, file: Path | str, known: Mapping[Place, Locked]) -> None:
        self.file, self.known = file, known
        stripped = enumerate(map(str.strip, text.split("\n")), 1)
        numbered = [(number, line) for number, line in stripped if line and line[0] != "#"]
        conflicts = [n for n, line in numbered if line[0] in "<=>|" and CONFLICT_MARKER.match(line)]
        self.number = conflicts[0] if conflicts else 1
        if conflicts:
            self.fail("a merge conflict is unresolved", _WAY_OUT_OF_A_MERGE)
        self.lines = iter(numbered)
        self.first_lines: dict[str, int] = {}

    def fail(self, cause: str, way_out: str = _WAY_OUT) -> NoReturn:
        raise InputError(f"{cause}. {way_out}", self.file, self.number)

    def lock(self) -> Lock:
        self._title()
        places, loose_bans = self._contents()
        banned = [self._take(None, is_ban=True).entry for _ in range(loose_bans)]
        entries: dict[Place, Locked] = {}
        for place in places:
            entry, bans = self._take(place)
            if entries.setdefault(place, entry) is not entry:
                self.fail(f"{place} has two puzzles")
            if bans:
                banned += [self._take(place, is_ban=True).entry for _ in range(bans)]
        if (text := self._next()) is not None:
            self._refuse(text, "the end of the file")
        return Lock.of(entries, banned)

    def _next(self) -> str | None:
        self.number, text = next(self.lines, (self.number, None))
        return text

    def _title(self) -> None:
        title, _, version = (self._next() or "").rpartition(" ")
        if title != _TITLE:
            self.fail(f"expected '{_TITLE} {FORMAT}' as the first line")
        if version not in _READABLE:
            cause = f"this Gridmill reads lock formats up to {FORMAT}, found '{version[:20]}'"
            self.fail(cause, "Use the version of Gridmill that wrote it")

    def _contents(self) -> tuple[Iterator[Place], int]:
        text = self._next() or ""
        match = text.startswith("holds") and _CONTENTS.fullmatch(self._checked(text))
        if not match:
            self.fail("expected the 'holds' line, which lists the days in the file")
        try:
            runs = [*map(_parse_run, match[1].split())]
        except ValueError:
            self.fail("the 'holds' line is malformed")
        return (place for run in runs for place in run.places()), int(match[2] or 0)

    def _take(self, place: Place | None, is_ban: bool = False) -> _Line:
        text = self._next()
        known = self.known.get(place) if place and not is_ban else None
        if text and known and known.line == text and text not in self.first_lines:
            self.first_lines[text] = self.number
            return _Line(known, 0)
        label = f"banned {place or _NOWHERE}" if is_ban else str(place)
        if text is None:
            self.fail(f"the file ends here, but a line for {label} must follow: it was deleted")
        match = self._match(text)
        if match["label"] != label or text in self.first_lines:
            self._refuse(text, label)
        self.first_lines[text] = self.number
        try:
            entry = _decode(match, place)
        except (ValueError, msgspec.ValidationError) as error:
            self.fail(f"the line is malformed: {error}")
        if not (is_ban or match["bans"]):  # A count of bans can change while the entry stays.
            object.__setattr__(entry, "line", text)
        return _Line(entry, int(match["bans"] or 0))

    def _refuse(self, text: str, expected: str) -> NoReturn:
        label = self._match(text)["label"]
        if text in self.first_lines:
            self.fail(f"the line for {label} repeats line {self.first_lines[text]}")
        self.fail(f"expected {expected}, found {label}: a line was deleted, moved or added")

    def _checked(self, text: str) -> str:
        content, _, checksum = text.rpartition(" ")
        if _checksum(content) != checksum:
            self.fail("the line does not match its checksum: it was edited by hand, or damaged")
        return content

    def _match(self, text: str) -> re.Match[str]:
        match = _ENTRY.fullmatch(self._checked(text))
        if not match:
            self.fail("expected a puzzle's line")
        return match


def _parse_fields(text: str) -> dict[str, str]:
    if rest := _FIELD.sub("", text):
        raise ValueError(f"expected fields as key=value, found {rest.strip()[:40]!r}")
    fields: dict[str, str] = {}
    for key, value in _FIELD.findall(text):
        if key in fields:
            raise ValueError(f"the field '{key}' stands twice")
        fields[key] = json.loads(value) if value.startswith('"') else value
    return fields


@lru_cache(maxsize=4096)  # Most lines name only a style and techniques, in few combinations.
def _decode_fields(text: str) -> tuple[Mapping[str, Any], str, Approval | None]:
    """The fields that belong to the puzzle, then the note and the approval."""
    fields = _parse_fields(text)
    note, names = fields.pop("note", ""), fields.pop("techniques", "")
    approval = Approval(fields.pop("approved", ""), fields.pop("approval_note", ""))
    title_keys = [key for key in fields if key.startswith(_TITLE_IN)]
    titles = tidy_titles((key.removeprefix(_TITLE_IN), fields.pop(key)) for key in title_keys)
    if unknown := [key for key in fields if key not in LABELS]:
        raise ValueError(f"this Gridmill knows no field '{unknown[0]}'")
    techniques = msgspec.convert(names.split(",") if names else (), tuple[Technique, ...])
    labels = {**fields, "techniques": techniques, "titles": titles}
    return labels, note, approval if approval.by else None


def _decode(match: re.Match[str], place: Place | None) -> Locked:
    _, id, level, effort, grader, terms, rows, pinned, exception, secret, restored, _, fields = (
        match.groups()
    )
    picture = tuple(rows.split("/"))
    try:
        clues = clues_of(picture)
    except ValueError:
        raise ValueError("its picture is no grid of a supported size") from None
    if puzzle_id(picture) != id:
        raise ValueError(f"its picture has the id {puzzle_id(picture)}")
    labels, note, approval = _decode_fields(fields)
    width, height, difficulty = len(picture[0]), len(picture), cast(Difficulty, level)
    return Locked(
        Puzzle(id, width, height, *clues, picture, difficulty, int(effort), **labels),
        grader=int(grader),
        pinned=bool(pinned),
        exception=bool(exception),
        secret=bool(secret),
        restored=bool(restored),
        note=note,
        terms=terms,
        place=place,
        approval=approval,
    )
