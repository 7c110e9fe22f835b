"""Writes a record in the part of GCG that the parsers of MAGPIE, Macondo and Quackle share.

docs/reference/game-records.md lists what each of them refuses, and what was tried.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from gridmill.support.errors import InputError, at_line
from gridmill.support.text import counted
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Exchange, Pass, Play
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.records.gcg.reading import UNKNOWN_RACK
from gridmill.wordgame_tools.records.gcg.record import TURNS, Event, Kind, Pragma, Record
from gridmill.wordgame_tools.records.gcg.writing import ENCODING, nicknames_for, one_line
from gridmill.wordgame_tools.records.notation import notate, read_rack, read_tiles
from gridmill.wordgame_tools.records.replay import CLASSIC, Replay, ReplayedTurn

_LAST_SCORELESS_TURN = 6
"""Other programs end a game after this many scoreless turns in a row, exchanges included."""
_HEADERS = (
    "title",
    "description",
    "id",
    "lexicon",
    "game-type",
    "board-layout",
    "tile-distribution",
)
_NOTES = ("note", "comment")


@dataclass(frozen=True)
class PlainRecord:
    text: str
    losses: tuple[str, ...]
    """A sentence for each thing that was left out or changed."""


def write_plain(record: Record, replayed: Replay, game: Game) -> PlainRecord:
    """Writes a record as plain GCG, and lists what is lost on the way.

    Raises InputError for a game that the other programs cannot hold.
    """
    if len(record.players) != 2:
        cause = f"has {len(record.players)} players, and MAGPIE and Macondo read games of two only"
        raise InputError(cause, record.file)
    writer = _Writer(record, replayed, game)
    text = game.tiles.spelling.written("\n".join(writer.lines())) + "\n"
    return PlainRecord(text, tuple(dict.fromkeys(writer.losses)))


@dataclass(eq=False)
class _Turn:
    """A turn with the lines that belong to it: a withdrawal, a bonus, notes."""

    event: Event
    replayed: ReplayedTurn
    follow_ups: list[Event] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def is_scoreless(self) -> bool:
        return not isinstance(self.replayed.counted_move, Play)

    @property
    def is_bare_pass(self) -> bool:
        return isinstance(self.replayed.move, Pass) and not self.follow_ups

    @property
    def kept_tiles(self) -> str:
        """What is known to stay on the rack."""
        move = self.replayed.counted_move
        spent = move.faces if isinstance(move, Play) else ""
        if isinstance(move, Exchange):
            spent = move.tiles or self.replayed.view.rack
        return "".join((Counter(self.replayed.view.rack) - Counter(spent)).elements())


class _Writer:
    def __init__(self, record: Record, replayed: Replay, game: Game) -> None:
        self.record = record
        self.replayed = replayed
        self.game = game
        self.losses: list[str] = []
        self.nicknames = nicknames_for([player.nickname for player in record.players])
        self.totals = [0, 0]
        self.turns = self._gather_turns()
        self._drop_passes_after_play_out()
        self.seats = (1, 0) if self.turns and self.turns[0].event.seat == 1 else (0, 1)
        """The seats in the order of play, since MAGPIE lets only player 1 begin."""

    def lines(self) -> Iterator[str]:
        self._compare_with_classic()
        yield ENCODING
        yield from self._players()
        yield from self._headers()
        self._note_unwritten_ending()
        for turn in self._without_long_pauses():
            yield from self._turn(turn)
            if turn.notes:  # Quackle keeps one line of notes for a turn.
                yield f"#note {_escaped(' '.join(turn.notes))}"
        yield from self._ending()

    def _gather_turns(self) -> list[_Turn]:
        turns: list[_Turn] = []
        replayed = iter(self.replayed.turns)
        for event in self.record.events:
            if event.kind in TURNS:
                turn = _Turn(event, next(replayed))
                if event.kind is Kind.ABANDON:
                    continue
                if turns and turns[-1].event.seat == event.seat:
                    raise self._refusal(event, "one player moves twice in a row")
                turns.append(turn)
            elif event.kind in (Kind.WITHDRAWAL, Kind.CHALLENGE):
                if not turns or turns[-1].event.seat != event.seat:
                    raise self._refusal(event, "this bonus follows no play by its player")
                turns[-1].follow_ups.append(event)
        for pragma in self.record.pragmas:
            earlier = [turn for turn in turns if turn.event.line < pragma.line]
            if pragma.name in _NOTES and pragma.value and earlier:
                earlier[-1].notes.append(pragma.value)
        return turns

    def _drop_passes_after_play_out(self) -> None:
        """Some records accept the last play with a pass, which MAGPIE refuses."""
        if self.record.ending is not Ending.PLAY_OUT:
            return
        while len(self.turns) > 1 and self.turns[-1].is_bare_pass:
            notes = self.turns.pop().notes
            self.turns[-1].notes += notes
            self.losses.append("a pass after the last play is left out, as the game is over")

    def _refusal(self, event: Event, cause: str) -> InputError:
        return InputError(f"{cause}, which other programs refuse", self.record.file, event.line)

    def _compare_with_classic(self) -> None:
        rules, language = self.game.rules, self.game.language
        if rules.name != CLASSIC or self.replayed.table.board != rules.board:
            self.losses.append(
                f"a plain record cannot name this board or the '{rules.name}' rules. Other programs"
                " use Scrabble's board and tiles, and MAGPIE refuses scores that do not fit them"
            )
        if language != "en":
            self.losses.append(
                f"a plain record cannot name its language, '{language}': choose that word list"
                " and its tiles in the other program"
            )

    def _players(self) -> Iterator[str]:
        names = [one_line(player.name) or "player" for player in self.record.players]
        if names[0] == names[1]:
            self.losses.append("the players share a name, which MAGPIE refuses: they get numbers")
            names = [f"{name} {number}" for number, name in enumerate(names, 1)]
        if self.seats[0]:
            self.losses.append("the players change numbers, since player 1 must begin")
        for number, seat in enumerate(self.seats, 1):
            yield f"#player{number} {self.nicknames[seat]} {names[seat]}"

    def _headers(self) -> Iterator[str]:
        """Writes the header pragmas, each once, before the first move.

        Other programs refuse a note there, so an early note joins the description.
        """
        values: dict[str, str] = {}
        left_out: dict[str, None] = {}
        for pragma in self.record.pragmas:
            is_early = not self.turns or pragma.line < self.turns[0].event.line
            if pragma.name == "description" or (pragma.name in _NOTES and is_early):
                values["description"] = f"{values.get('description', '')} {pragma.value}".strip()
            elif _is_header(pragma) and pragma.name not in values:
                values[pragma.name] = pragma.value
            elif not re.fullmatch("note|comment|character-encoding|rack[12]", pragma.name):
                left_out[f"#{pragma.name[:20]}"] = None
        if left_out:
            self.losses.append(f"pragmas that are left out: {', '.join(left_out)}")
        yield from (f"#{name} {_escaped(value)}" for name, value in values.items() if value)

    def _without_long_pauses(self) -> list[_Turn]:
        """Leaves out whole rounds of scoreless turns, where they would end the game too soon."""
        kept: list[_Turn] = []
        for is_scoreless, group in groupby(self.turns, lambda turn: turn.is_scoreless):
            run = list(group)
            most = _LAST_SCORELESS_TURN if run[-1] is self.turns[-1] else _LAST_SCORELESS_TURN - 1
            while is_scoreless and len(run) > most:
                del run[:2]
            kept += run
        if dropped := len(self.turns) - len(kept):
            self.losses.append(
                f"{counted(dropped, 'scoreless turn')} are left out, since other programs end"
                f" a game after {_LAST_SCORELESS_TURN} in a row"
            )
        return kept

    def _turn(self, turn: _Turn) -> Iterator[str]:
        event, move, view = turn.event, turn.replayed.move, turn.replayed.view
        action = "-"
        if isinstance(move, Play):
            action = str(notate(view.grid, move, self.game.tiles, dots=True))
        elif isinstance(move, Exchange) and move.tiles:
            action = f"-{move.tiles}"
        elif isinstance(move, Exchange):
            self.losses.append("an exchange of unknown tiles is written as a pass")
        elif event.kind is Kind.TIMEOUT:
            self.losses.append("a timeout is written as a pass")
        rack = view.rack or self._rack_after(turn)
        if not rack:
            raise self._refusal(event, "no tile of this rack is known")
        yield self._line(event, rack, action)
        for follow_up in turn.follow_ups:
            if follow_up.kind is Kind.WITHDRAWAL:
                yield self._line(follow_up, rack, "--")
            else:
                yield self._adjustment(follow_up, self._rack_after(turn), "(challenge)")

    def _rack_after(self, turn: _Turn) -> str:
        """Gives as much of a player's rack after `turn` as the turns around it show."""
        own = [each for each in self.turns if each.event.seat == turn.event.seat]
        index = own.index(turn)
        for later in own[index + 1 :]:
            if later.replayed.view.rack:
                return later.replayed.view.rack
        for earlier in reversed(own[: index + 1]):
            if earlier.replayed.view.rack:
                return earlier.kept_tiles
        return ""

    def _adjustment(self, event: Event, rack: str, action: str) -> str:
        if not rack:
            self.losses.append(f"a {action} line has no rack, so Quackle takes it for the ending")
        return self._line(event, rack, action)

    def _line(self, event: Event, rack: str, action: str) -> str:
        self.totals[event.seat] += event.points
        is_loss = event.points < 0 or event.kind in (Kind.WITHDRAWAL, Kind.TIME_PENALTY)
        points = f"{'-' if is_loss else '+'}{abs(event.points)}"
        return f">{self.nicknames[event.seat]}: {rack} {action} {points} {self.totals[event.seat]}"

    def _ending(self) -> Iterator[str]:
        counts = [event for event in self.record.events if event.kind is Kind.END_RACK]
        reason = "only the points of the turns count"
        if self.record.ending is Ending.PLAY_OUT and counts:
            yield from self._play_out(max(counts, key=lambda event: event.points))
            reason = "other programs give the last rack twice to whoever went out"
        elif self.record.ending is None:
            yield from self._next_rack()
        if tuple(self.totals) != self.replayed.scores:
            plain, own = self._score_line(self.totals), self._score_line(self.replayed.scores)
            self.losses.append(f"the plain record ends at {plain} and not {own}: {reason}")

    def _note_unwritten_ending(self) -> None:
        """Tells in a note on the last turn that the game was passed out or abandoned.

        The three programs share no line for these endings.
        """
        if self.record.ending is Ending.PASS_OUT:
            story = f"both players passed, and it ended at {self._score_line(self.replayed.scores)}"
        elif self.record.ending is Ending.ABANDONED:
            leavers = [self.nicknames[seat] for seat in sorted(self.replayed.leavers)]
            story = f"{' and '.join(leavers) or 'a player'} left"
        else:
            return
        self.losses.append(f"the game stops at its last turn, though {story}")
        if self.turns:
            self.turns[-1].notes.append(f"The game is over: {story}.")

    def _play_out(self, count: Event) -> Iterator[str]:
        """Writes the ending as one gain of twice the rack, in place of a gain and a loss.

        The margin stays the same.
        """
        tiles = self.game.tiles
        left = read_tiles(count.tiles, tiles)
        gain = Event(count.line, count.seat, Kind.END_RACK, points=2 * tiles.worth(left))
        yield self._line(gain, "", f"({left})")
        for event in self.record.events:
            if event.kind is Kind.TIME_PENALTY:
                yield self._adjustment(event, "" if event.seat == count.seat else left, "(time)")

    def _next_rack(self) -> Iterator[str]:
        """Writes the rack of the player to move. MAGPIE takes only one such line."""
        seat = 1 - self.turns[-1].event.seat if self.turns else 0
        for pragma in self.record.pragmas:
            if pragma.name == f"rack{seat + 1}" and pragma.value not in ("", UNKNOWN_RACK):
                with at_line(self.record.file, pragma.line):
                    rack = read_rack(pragma.value, self.game.tiles)
                yield f"#rack{self.seats.index(seat) + 1} {rack}"
                break
        if any(pragma.name == f"rack{2 - seat}" for pragma in self.record.pragmas):
            self.losses.append("the rack of the player who is not to move is left out")

    def _score_line(self, scores: Sequence[int]) -> str:
        return " to ".join(str(scores[seat]) for seat in self.seats)


def _is_header(pragma: Pragma) -> bool:
    """Whether a pragma belongs in the header. An `#id` needs both an authority and a name."""
    return pragma.name in _HEADERS and (pragma.name != "id" or " " in pragma.value)


def _escaped(text: str) -> str:
    """Puts a space into whatever looks like a pragma or a move in free text.

    MAGPIE and Macondo find a pragma or a move anywhere in a line, even in a note.
    """
    return re.sub(r"(#(?=[a-z-])|>(?=\S+:))", r"\1 ", one_line(text))
