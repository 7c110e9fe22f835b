"""Writes and reads a lock as text. docs/reference/schedule-lock.md describes the format."""

import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn, cast

import msgspec

from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import LABELS, Puzzle, labels_of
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
    r"(?P<banned>banned )?(?P<place>\S+) (?P<id>\w+) (?P<level>easy|medium|hard)"
    r" effort=(?P<effort>\d{1,10}) grader=(?P<grader>\d{1,9}) terms=(?P<terms>\w*)"
    r" (?P<picture>[#./]+)(?P<pinned> pinned)?(?P<exception> exception)?(?P<secret> secret)?"
    r"(?P<restored> restored)?(?: bans=(?P<bans>\d{1,9}))?"
    rf"(?P<fields>(?:{_FIELD.pattern})*)"
)
_NOWHERE = "-"
_TITLE_IN = "title."


def format_lock(lock: Lock) -> str:
    places = lock.by_place()
    bans: defaultdict[Place | None, list[Locked]] = defaultdict(list)
    for entry in lock.banned:
        bans[entry.place if entry.place in places else None].append(entry)

    def ban_lines(place: Place | None) -> list[str]:
        return [f"banned {place or _NOWHERE} {_describe(entry)}" for entry in bans[place]]

    runs = "".join(f" {_spelt_run(run)}" for run in runs_of(places))
    groups = [[f"holds{runs}{_ban_count(len(bans[None]))}", *ban_lines(None)]]
    for place, entry in places.items():
        groups.append([f"{place} {_describe(entry, len(bans[place]))}", *ban_lines(place)])
    # Git takes changes to adjacent lines for a conflict, so an empty line parts the places.
    body = "\n".join("".join(f"{line} {_checksum(line)}\n" for line in lines) for lines in groups)
    return f"{_TITLE} {FORMAT}\n{_ADVICE}\n{body}"


def parse_lock(text: str, file: Path | str) -> Lock:
    """Reads a lock. Any damage raises InputError, with the line and the way to mend it."""
    return _Reader(text, file).lock()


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
    label: str
    """What the line is for, such as `2027-01-04` or `banned 2027-01-04`."""
    entry: Locked
    bans: int


class _Reader:
    """Reads a lock line by line. Earlier lines say which one is due, and it accepts no other."""

    def __init__(self, text: str, file: Path | str) -> None:
        self.file = file
        numbered = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
        conflicts = [number for number, line in numbered if CONFLICT_MARKER.match(line)]
        self.number = conflicts[0] if conflicts else 1
        if conflicts:
            self.fail("a merge conflict is unresolved", _WAY_OUT_OF_A_MERGE)
        self.lines = ((number, line) for number, line in numbered if line and line[0] != "#")
        self.first_lines: dict[str, int] = {}

    def fail(self, cause: str, way_out: str = _WAY_OUT) -> NoReturn:
        raise InputError(f"{cause}. {way_out}", self.file, self.number)

    def lock(self) -> Lock:
        self._title()
        places, loose_bans = self._contents()
        banned = [self._take(f"banned {_NOWHERE}").entry for _ in range(loose_bans)]
        entries: dict[Place, Locked] = {}
        for place in places:
            _, entry, bans = self._take(str(place))
            if entries.setdefault(place, entry) is not entry:
                self.fail(f"{place} has two puzzles")
            banned += [self._take(f"banned {place}").entry for _ in range(bans)]
        if (text := self._next()) is not None:
            self._refuse(self._entry(text), "the end of the file", text)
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

    def _take(self, label: str) -> _Line:
        text = self._next()
        if text is None:
            self.fail(f"the file ends here, but a line for {label} must follow: it was deleted")
        line = self._entry(text)
        if line.label != label or text in self.first_lines:
            self._refuse(line, label, text)
        self.first_lines[text] = self.number
        return line

    def _refuse(self, line: _Line, expected: str, text: str) -> NoReturn:
        if text in self.first_lines:
            self.fail(f"the line for {line.label} repeats line {self.first_lines[text]}")
        self.fail(f"expected {expected}, found {line.label}: a line was deleted, moved or added")

    def _checked(self, text: str) -> str:
        content, _, checksum = text.rpartition(" ")
        if _checksum(content) != checksum:
            self.fail("the line does not match its checksum: it was edited by hand, or damaged")
        return content

    def _entry(self, text: str) -> _Line:
        match = _ENTRY.fullmatch(self._checked(text))
        if not match:
            self.fail("expected a puzzle's line")
        try:
            entry = _decode(match)
        except (ValueError, msgspec.ValidationError) as error:
            self.fail(f"the line is malformed: {error}")
        return _Line((match["banned"] or "") + match["place"], entry, int(match["bans"] or 0))


def _parse_fields(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    for key, value in _FIELD.findall(text):
        if key in fields:
            raise ValueError(f"the field '{key}' stands twice")
        fields[key] = json.loads(value) if value.startswith('"') else value
    return fields


def _decode(match: re.Match[str]) -> Locked:
    picture = tuple(match["picture"].split("/"))
    if len(set(map(len, picture))) > 1 or not Size(len(picture[0]), len(picture)).is_supported:
        raise ValueError("its picture is no grid of a supported size")
    puzzle = Puzzle.of(picture, cast(Difficulty, match["level"]), int(match["effort"]))
    if puzzle.id != match["id"]:
        raise ValueError(f"its picture has the id {puzzle.id}")
    fields = _parse_fields(match["fields"])
    note, names = fields.pop("note", ""), fields.pop("techniques", "")
    approval = Approval(fields.pop("approved", ""), fields.pop("approval_note", ""))
    title_keys = [key for key in fields if key.startswith(_TITLE_IN)]
    titles = tidy_titles((key.removeprefix(_TITLE_IN), fields.pop(key)) for key in title_keys)
    if unknown := [key for key in fields if key not in LABELS]:
        raise ValueError(f"this Gridmill knows no field '{unknown[0]}'")
    techniques = msgspec.convert(names.split(",") if names else (), tuple[Technique, ...])
    return Locked(
        msgspec.structs.replace(puzzle, techniques=techniques, titles=titles, **fields),
        grader=int(match["grader"]),
        pinned=bool(match["pinned"]),
        exception=bool(match["exception"]),
        secret=bool(match["secret"]),
        restored=bool(match["restored"]),
        note=note,
        terms=match["terms"],
        place=None if match["place"] == _NOWHERE else Place.parse(match["place"]),
        approval=approval if approval.by else None,
    )
