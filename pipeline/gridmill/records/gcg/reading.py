"""Reads a GCG file into a `Record`. It knows no rules: scores are the replay's to check."""

import re
from dataclasses import replace
from pathlib import Path

from gridmill.errors import InputError, at_line
from gridmill.files import MEGABYTE, read_text
from gridmill.records.gcg.events import read_event
from gridmill.records.gcg.record import Event, Kind, Player, Record
from gridmill.records.lines import tidy
from gridmill.records.notation import COORDINATE
from gridmill.records.setup import PREFIX, Setup
from gridmill.wordgame.state import Ending

_MIN_PLAYERS, _MAX_PLAYERS = 2, 4
_FREE_TEXT = ("note", "title", "description", "comment")
"""The pragmas whose text may run on over further lines."""


def read_record(path: Path) -> Record:
    """The encoding is told from the bytes: `#character-encoding` outlives a conversion."""
    return parse_record(read_text(path, limit=MEGABYTE), str(path))


def parse_record(text: str, file: str) -> Record:
    reader = _Reader()
    for number, line in enumerate(text.split("\n"), 1):
        with at_line(file, number):
            reader.read(tidy(line), number)
    with at_line(file):
        return reader.record(file)


class _Reader:
    def __init__(self) -> None:
        self.players: dict[int, Player] = {}
        self.has_roster = False
        self.events: list[Event] = []
        self.setup = Setup()
        self.ending: Ending | None = None
        self.in_free_text = False

    def read(self, line: str, number: int) -> None:
        if line.startswith("#"):
            name, _, value = line[1:].partition(" ")
            self._pragma(name.lower(), value, number)
        elif (move := re.fullmatch("> ?([^:]+?) ?: ?(.*)", line)) and self._is_move(move[2]):
            self.in_free_text = False
            self.events.append(read_event(move[2], number, self._seat(move[1])))
        elif line and not self.in_free_text:
            raise InputError(f"expected '#pragma' or '>nickname: move', found {line[:40]!r}")

    def record(self, file: str) -> Record:
        if not self.players:
            raise InputError("is no game record: it has no players and no moves")
        seats = range(max(_MIN_PLAYERS, max(self.players) + 1))
        if missing := [seat for seat in seats if seat not in self.players]:
            raise InputError(f"has no #player{missing[0] + 1}")
        players = tuple(self.players[seat] for seat in seats)
        ending = self.ending or _implied_ending(self.events)
        return Record(file, players, tuple(self.events), self.setup, ending)

    def _is_move(self, text: str) -> bool:
        """A note may quote someone, as in `> Ann: well played`."""
        # A move that has lost part of its score must get its error, not vanish into the note.
        move_like = rf"[+-][0-9]+ -?[0-9]|^[^\sa-z]+ (?:{COORDINATE}) \S+ [+-]?[0-9]"
        return not self.in_free_text or bool(re.search(move_like, text))

    def _pragma(self, name: str, value: str, number: int) -> None:
        self.in_free_text = name in _FREE_TEXT
        if player := re.fullmatch("player([0-9]{1,3})", name):
            self._introduce(int(player[1]) - 1, value)
        elif name.startswith(PREFIX):
            self._own_pragma(name.removeprefix(PREFIX), value, number)

    def _own_pragma(self, key: str, value: str, number: int) -> None:
        match key:
            case "timeout":
                if not self.events or self.events[-1].kind is not Kind.PASS:
                    raise InputError("a timeout must follow the pass that it caused")
                self.events[-1] = replace(self.events[-1], kind=Kind.TIMEOUT)
            case "abandon":
                nickname, _, rack = value.partition(" ")
                self.events.append(Event(number, self._seat(nickname), Kind.ABANDON, rack))
            case "ending":
                if value not in tuple(Ending):
                    raise InputError(f"an ending is one of {', '.join(Ending)}, not {value[:20]!r}")
                self.ending = Ending(value)
            case _:
                self.setup = self.setup.with_field(key, value)

    def _introduce(self, seat: int, text: str) -> None:
        nickname, _, name = text.partition(" ")
        if not nickname:
            raise InputError("expected the player's nickname")
        if seat in self.players:
            raise InputError(f"player {seat + 1} is named twice; a file holds one game")
        if any(player.nickname == nickname for player in self.players.values()):
            raise InputError(f"two players are called {nickname!r}")
        self._add(seat, Player(nickname, name or nickname))
        self.has_roster = True

    def _add(self, seat: int, player: Player) -> None:
        if not 0 <= seat < _MAX_PLAYERS:
            raise InputError(f"a game has players 1 to {_MAX_PLAYERS}, and no player {seat + 1}")
        self.players[seat] = player

    def _seat(self, nickname: str) -> int:
        """Without `#player` lines, players sit in the order in which they first move."""
        for spelling in (str, str.casefold):
            for seat, player in self.players.items():
                if spelling(player.nickname) == spelling(nickname):
                    return seat
        if self.has_roster:
            known = ", ".join(repr(player.nickname) for player in self.players.values())
            raise InputError(f"{nickname[:30]!r} is none of the players: {known}")
        self._add(len(self.players), Player(nickname, nickname))
        return len(self.players) - 1


def _implied_ending(events: list[Event]) -> Ending | None:
    if any(event.kind is Kind.ABANDON for event in events):
        return Ending.ABANDONED
    counted = [event.points for event in events if event.kind is Kind.END_RACK]
    if not counted:
        return None
    return Ending.PLAY_OUT if max(counted) >= 0 else Ending.PASS_OUT
