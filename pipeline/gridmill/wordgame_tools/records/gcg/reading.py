"""Reads a GCG file into a `Record`. It knows no rules: scores are the replay's to check."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from gridmill.support.errors import InputError, at_line
from gridmill.support.files import MEGABYTE, read_text
from gridmill.support.text import counted
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.records.gcg.record import (
    TURNS,
    Event,
    Kind,
    Player,
    Pragma,
    Record,
    Remark,
)
from gridmill.wordgame_tools.records.gcg.writing import nicknames_for
from gridmill.wordgame_tools.records.notation import COORDINATE, Notation, tidy
from gridmill.wordgame_tools.records.setup import PREFIX, Setup

UNKNOWN_RACK = "_"
"""Stands for a rack that was not recorded, as in Quackle."""

_TILES = r"[^\s\d()+-]+"
_ACTIONS = {
    Kind.PLAY: rf"(?P<coordinate>{COORDINATE}) (?P<word>[^\s\d+-]+)",
    Kind.WITHDRAWAL: "--",
    Kind.PASS: "-",
    Kind.EXCHANGE: rf"-(?P<tiles>{_TILES}|[1-7])",
    Kind.TIME_PENALTY: r"\((?i:time)\)",
    Kind.CHALLENGE: r"\((?i:challenge)\)",
    Kind.END_RACK: rf"\((?P<tiles>{_TILES})\)",
}
# Some programs write a loss as `+-5`, or list the cross-words after the total.
_SCORES = r"\+?(?P<points>-?[0-9]{1,6}) (?P<total>-?[0-9]{1,6})(?: (?P<comment>[^\d+-].*))?"
_PATTERNS = {
    kind: re.compile(f"(?:(?P<rack>{_TILES}) )?{action} {_SCORES}")
    for kind, action in _ACTIONS.items()
}
_MIN_PLAYERS, _MAX_PLAYERS = 2, 4
_FREE_TEXT = ("note", "title", "description", "comment")
"""The pragmas whose text may run on over further lines."""
_DESCRIPTIVE = re.compile("character-encoding|id|incomplete|rack[1-4]")
"""Other pragmas that cannot change how a game is scored."""
_MOVE_LIKE = re.compile(rf"[+-][0-9]+ -?[0-9]|^[^\sa-z]+ (?:{COORDINATE}) \S+ [+-]?[0-9]")


def read_event(text: str, line: int, seat: int) -> Event:
    """Reads what follows the nickname on a move's line. `text` must have single spaces."""
    for kind, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(text):
            if kind is Kind.TIME_PENALTY and _is_rack_spelling_time(match):
                continue
            parts = match.groupdict("")
            return Event(
                line=line,
                seat=seat,
                kind=kind,
                rack="" if parts["rack"] == UNKNOWN_RACK else parts["rack"],
                points=int(parts["points"]),
                total=int(parts["total"]),
                placement=Notation(parts["coordinate"], parts["word"]) if "word" in parts else None,
                tiles=parts.get("tiles", ""),
                comment=parts["comment"],
            )
    example = "DINNVWY 8D WINDY +32 32"
    raise InputError(f"expected rack, move, points and total, as in {example}; found {text[:60]!r}")


def _is_rack_spelling_time(match: re.Match[str]) -> bool:
    """Whether `(TIME)` means the leftover tiles T, I, M and E, and not a time penalty.

    It does if the line gains points, or if those tiles are the player's own rack.
    """
    is_own = sorted(match["rack"] or "") == sorted("TIME")
    return "(time)" not in match[0] and (is_own or int(match["points"]) > 0)


def read_record(path: Path) -> Record:
    """Reads a GCG file.

    The encoding is told from the bytes, since `#character-encoding` is wrong once a file is
    converted.
    """
    return parse_record(read_text(path, limit=MEGABYTE), str(path))


def parse_record(text: str, file: str) -> Record:
    reader = _Reader()
    for number, line in enumerate(text.split("\n"), 1):
        with at_line(file, number):
            reader.read(tidy(line), number)
    with at_line(file):
        return reader.record(file, text)


class _Reader:
    def __init__(self) -> None:
        self.players: dict[int, Player] = {}
        self.has_roster = False
        self.events: list[Event] = []
        self.setup = Setup()
        self.ending: Ending | None = None
        self.in_free_text = False
        self.pragmas: list[Pragma] = []
        self.notes: list[Remark] = []
        self.totals: Counter[int] = Counter()

    def read(self, line: str, number: int) -> None:
        if line.startswith("#"):
            name, _, value = line[1:].partition(" ")
            self._pragma(name.lower(), value, number)
        elif (move := re.fullmatch("> ?([^:]+?) ?: ?(.*)", line)) and self._is_move(move[2]):
            self.in_free_text = False
            self._add_event(move[1], move[2], number)
        elif line and self.in_free_text:
            self._continue_text(line, number)
        elif line:
            raise InputError(f"expected '#pragma' or '>nickname: move', found {line[:40]!r}")

    def record(self, file: str, text: str) -> Record:
        if not self.players:
            raise InputError("is no game record: it has no players and no moves")
        seats = range(max(_MIN_PLAYERS, max(self.players) + 1))
        if missing := [seat for seat in seats if seat not in self.players]:
            raise InputError(f"has no #player{missing[0] + 1}")
        players = tuple(self.players[seat] for seat in seats)
        ending = self.ending or _implied_ending(self.events)
        notes = tuple(sorted([*self.notes, *self._notes_on_unused_text()]))
        events, pragmas = tuple(self.events), tuple(self.pragmas)
        return Record(
            file,
            _with_distinct_nicknames(players),
            events,
            self.setup,
            ending,
            pragmas,
            notes,
            text,
        )

    def _notes_on_unused_text(self) -> Iterator[Remark]:
        """Yields notes on the pragmas and comments that scoring does not use."""
        unused: dict[str, int] = {}
        for pragma in self.pragmas:
            if pragma.name not in _FREE_TEXT and not _DESCRIPTIVE.fullmatch(pragma.name):
                unused.setdefault(f"#{pragma.name} {pragma.value}".strip()[:40], pragma.line)
        if unused:
            shown = ", ".join(map(repr, list(unused)[:5]))
            more = f" and {len(unused) - 5} more" if len(unused) > 5 else ""
            yield Remark(min(unused.values()), f"not used for scoring: {shown}{more}")
        if commented := [event for event in self.events if event.comment]:
            first, lines = commented[0], counted(len(commented), "line")
            message = f"text after the total is not used on {lines}, such as {first.comment[:30]!r}"
            yield Remark(first.line, message)

    def _add_event(self, nickname: str, text: str, number: int) -> None:
        seats = self._seats(nickname)
        event = read_event(text, number, seats[0])
        if event.kind is Kind.WITHDRAWAL and event.points == 0:
            event = self._without_points(event, seats)
        event = replace(event, seat=self._likeliest_seat(seats, event))
        self.events.append(event)
        self.totals[event.seat] = event.total or 0

    def _without_points(self, withdrawal: Event, seats: list[int]) -> Event:
        """Reads a withdrawal that states no points.

        Quackle writes `-- +0`, and takes the play's points off the total all the same.
        """
        last = self.events[-1] if self.events else None
        if last and last.kind is Kind.PLAY and last.seat in seats:
            return replace(withdrawal, points=-last.points)
        self.notes.append(Remark(withdrawal.line, "there is no play to withdraw: read as a pass"))
        return replace(withdrawal, kind=Kind.PASS)

    def _likeliest_seat(self, seats: list[int], event: Event) -> int:
        """Picks among players who share a nickname: the first in turn whose total fits."""
        if len(seats) == 1:
            return seats[0]
        mover = next((each.seat for each in reversed(self.events) if each.kind in TURNS), -1)
        is_movers = event.kind is Kind.WITHDRAWAL or (event.kind not in TURNS and event.points >= 0)
        expected = mover if is_movers else mover + 1
        in_turn = sorted(seats, key=lambda seat: (seat - expected) % len(self.players))
        fitting = (seat for seat in in_turn if self.totals[seat] + event.points == event.total)
        return next(fitting, in_turn[0])

    def _continue_text(self, line: str, number: int) -> None:
        last = self.pragmas[-1]
        self.pragmas[-1] = replace(last, value=f"{last.value} {line}")
        if re.match(r"\S+: ", line) and _MOVE_LIKE.search(line):
            message = f"read as part of the #{last.name} above; a move starts with '>'"
            self.notes.append(Remark(number, message))

    def _is_move(self, text: str) -> bool:
        """Whether a line that starts with `>` is a move, and not a quotation in a note."""
        # A move that has lost part of its score must get its error, not vanish into the note.
        return not self.in_free_text or bool(_MOVE_LIKE.search(text))

    def _pragma(self, name: str, value: str, number: int) -> None:
        self.in_free_text = name in _FREE_TEXT
        if player := re.fullmatch("player([0-9]{1,3})", name):
            self._introduce(int(player[1]) - 1, value, number)
        elif name.startswith(PREFIX):
            self._own_pragma(name.removeprefix(PREFIX), value, number)
        else:
            self.pragmas.append(Pragma(number, name, value))

    def _own_pragma(self, key: str, value: str, number: int) -> None:
        match key:
            case "timeout":
                if not self.events or self.events[-1].kind is not Kind.PASS:
                    raise InputError("a timeout must follow the pass that it caused")
                self.events[-1] = replace(self.events[-1], kind=Kind.TIMEOUT)
            case "abandon":
                nickname, _, rack = value.partition(" ")
                self.events.append(Event(number, self._seats(nickname)[0], Kind.ABANDON, rack))
            case "ending":
                if value not in tuple(Ending):
                    raise InputError(f"an ending is one of {', '.join(Ending)}, not {value[:20]!r}")
                self.ending = Ending(value)
            case _:
                self.setup = self.setup.with_field(key, value)

    def _introduce(self, seat: int, text: str, number: int) -> None:
        nickname, _, name = text.partition(" ")
        if not nickname:
            raise InputError("expected the player's nickname")
        if seat in self.players:
            raise InputError(f"player {seat + 1} is named twice; a file holds one game")
        if any(player.nickname == nickname for player in self.players.values()):
            message = f"two players are called {nickname!r}; turns and totals tell them apart"
            self.notes.append(Remark(number, message))
        self._add(seat, Player(nickname, name or nickname))
        self.has_roster = True

    def _add(self, seat: int, player: Player) -> None:
        if not 0 <= seat < _MAX_PLAYERS:
            raise InputError(f"a game has players 1 to {_MAX_PLAYERS}, and no player {seat + 1}")
        self.players[seat] = player

    def _seats(self, nickname: str) -> list[int]:
        """Finds the seats of the players with this nickname.

        Without `#player` lines, players sit in the order in which they first move.
        """
        for spelling in (str, str.casefold):
            wanted = spelling(nickname)
            if seats := [s for s, one in self.players.items() if spelling(one.nickname) == wanted]:
                return seats
        if self.has_roster:
            known = ", ".join(repr(player.nickname) for player in self.players.values())
            raise InputError(f"{nickname[:30]!r} is none of the players: {known}")
        self._add(len(self.players), Player(nickname, nickname))
        return [len(self.players) - 1]


def _with_distinct_nicknames(players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Adds the seat's number to every nickname, if any two are the same."""
    nicknames = [player.nickname for player in players]
    if len(set(nicknames)) == len(players):
        return players
    return tuple(map(Player, nicknames_for(nicknames), (player.name for player in players)))


def _implied_ending(events: list[Event]) -> Ending | None:
    if any(event.kind is Kind.ABANDON for event in events):
        return Ending.ABANDONED
    points = [event.points for event in events if event.kind is Kind.END_RACK]
    if not points:
        return None
    return Ending.PLAY_OUT if max(points) >= 0 else Ending.PASS_OUT
