"""Replays a record as it was played, and scores every line of it anew."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from gridmill.support.errors import CheckError, InputError, at_line
from gridmill.wordgame import load
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.errors import IllegalMove, Reason, WordGameError
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Abandon, Exchange, Move, Pass, Play, Timeout
from gridmill.wordgame.referee import judge
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame.spelling import capitals
from gridmill.wordgame.state import View, Word
from gridmill.wordgame_tools.records.gcg.record import Event, Kind, Record, Remark
from gridmill.wordgame_tools.records.known_tiles import Table
from gridmill.wordgame_tools.records.notation import Notation, read_play, read_rack, read_tiles

CLASSIC = "classic"

# Such tiles break a rule, but they can lie on the board, so the replay can go on.
_MISPLACED = (Reason.MISSES_CENTRE, Reason.OPENING_TOO_SHORT, Reason.NOT_CONNECTED)


@dataclass(frozen=True)
class ReplayedTurn:
    """One turn of a record, with the position before it and the score that the rules give."""

    line: int
    view: View
    """Before the move, for its player. Tiles of the rack that went unrecorded count as unseen."""
    move: Move
    """An exchange has no tiles where the record gives only their number."""
    score: int = 0
    words: tuple[Word, ...] = ()
    unknown_words: tuple[str, ...] = ()
    withdrawn: bool = False

    @property
    def counted_move(self) -> Move:
        return Pass() if self.withdrawn else self.move

    @property
    def leaves_unknown_words(self) -> bool:
        return bool(self.unknown_words) and not self.withdrawn

    @property
    def is_misplaced(self) -> bool:
        return isinstance(self.counted_move, Play) and not self.words

    @property
    def rack_is_whole(self) -> bool:
        return len(self.view.rack) >= self.view.rack_sizes[self.view.seat]


@dataclass(frozen=True)
class Replay:
    """A whole record after its replay: the turns, the scores, and what is wrong with it."""

    table: Table
    """After the last turn."""
    turns: tuple[ReplayedTurn, ...]
    scores: tuple[int, ...]
    """The last totals of the record, in seat order."""
    rescored: tuple[int, ...]
    """What the totals would be if every line had its right points."""
    problems: tuple[Remark, ...]
    """Where the record disagrees with the rules or with itself."""
    notes: tuple[Remark, ...]

    @property
    def leavers(self) -> set[int]:
        return {turn.view.seat for turn in self.turns if isinstance(turn.move, Abandon)}


def seat_after(turns: Sequence[ReplayedTurn], players: int) -> int:
    return (turns[-1].view.seat + 1) % players if turns else 0


def replay(record: Record, game: Game) -> Replay:
    """Plays through a record, and checks each line's score.

    Raises InputError for a move that cannot be carried out at all.
    """
    replayer = _Replayer(record, game)
    for event in record.events:
        with at_line(record.file, event.line):
            replayer.follow(event)
    return replayer.result()


class _EveryWord:
    """Lets the referee score a play whatever its words."""

    def __contains__(self, word: object) -> bool:
        return True


def problems_if_classic(record: Record, result: Replay, read: Read, language: str) -> int | None:
    """Counts a record's problems under the classic rules, if those fit it far better.

    Other programs use them without saying so.
    """
    if record.setup.rules or not result.problems:
        return None
    try:
        left = len(replay(record, load(read, language, CLASSIC)).problems)
    except (InputError, WordGameError):
        return None
    return left if 2 * left < len(result.problems) else None


def require_fitting_rules(record: Record, result: Replay, game: Game, read: Read) -> None:
    """Refuses to have moves judged by tiles, a board or words that the game was not played with.

    Another edition passes if it gives the same scores, and has every word that was played.
    """
    if problems_if_classic(record, result, read, game.language) is not None:
        raise CheckError(
            f"its scores are those of the rules '{CLASSIC}', so its moves cannot be judged by "
            f"'{game.rules.name}'. Choose the rules '{CLASSIC}'",
            record.file,
        )
    lacks_words = any(turn.leaves_unknown_words for turn in result.turns)
    if (result.problems or lacks_words) and record.setup.edition not in (None, game.edition):
        raise CheckError(
            f"was played with edition {record.setup.edition}, and this bundle has other words or "
            "scores. Use the bundle of that edition, which 'gridmill site fetch' can get, or, to "
            "judge it by this one, delete the edition that the game names",
            record.file,
        )


class _Replayer:
    def __init__(self, record: Record, game: Game) -> None:
        players = len(record.players)
        self.game = game
        self.table = Table.dealt(game.tiles, record.setup.board or game.boards[0], players)
        self.table_before_turn = self.table
        self.totals = [0] * players
        self.rescored = [0] * players
        self.turns: list[ReplayedTurn] = []
        self.last_turn_points = 0
        self.is_by_gridmill = record.setup.rules is not None
        self.racks_counted: set[tuple[int, str, bool]] = set()
        self.problems: list[Remark] = []
        self.notes = list(record.notes)

    def result(self) -> Replay:
        return Replay(
            table=self.table,
            turns=tuple(self.turns),
            scores=tuple(self.totals),
            rescored=tuple(self.rescored),
            problems=tuple(self.problems),
            notes=tuple(sorted(self.notes, key=lambda note: note.line)),
        )

    def follow(self, event: Event) -> None:
        match event.kind:
            case Kind.CHALLENGE | Kind.TIME_PENALTY:  # Each tournament sets its own amounts.
                self._check_points(event, "this", event.points)
            case Kind.END_RACK:
                self._count_rack(event)
            case Kind.WITHDRAWAL:
                self._withdraw(event)
            case _:
                turn = (
                    self._play(event, event.placement)
                    if event.placement
                    else self._turn_without_tiles(event)
                )
                self.turns.append(turn)
                self.table_before_turn = self.table
                self.table = self.table.after(event.seat, turn.move)
                self.last_turn_points = self._check_points(
                    event, str(event.placement or f"the {event.kind}"), turn.score
                )

    def _play(self, event: Event, placement: Notation) -> ReplayedTurn:
        game = self.game
        play = read_play(self.table.grid, placement, game.tiles)
        view = self._view(event, play.faces)
        try:
            words, bonus = judge(view, play, game.rules, game.tiles, _EveryWord())
        except IllegalMove as error:
            if error.reason not in _MISPLACED:
                raise
            self.problems.append(Remark(event.line, f"{placement} is illegal: {error}"))
            return ReplayedTurn(event.line, view, play, event.points)
        unknown = tuple(dict.fromkeys(word.text for word in words if word.text not in game.lexicon))
        if unknown:
            message = f"the '{game.language}' word list lacks {', '.join(unknown)}"
            self.notes.append(Remark(event.line, game.tiles.spelling.plain(message)))
        score = sum(word.score for word in words) + bonus
        return ReplayedTurn(event.line, view, play, score, words, unknown)

    def _turn_without_tiles(self, event: Event) -> ReplayedTurn:
        """Replays a turn that lays no tiles."""
        tiles = self.game.tiles
        spent = (
            ""
            if event.tiles.isdigit()
            else capitals(tiles.spelling.read(event.tiles), tiles.alphabet)
        )
        moves: dict[Kind, Move] = {
            Kind.EXCHANGE: Exchange(spent),
            Kind.PASS: Pass(),
            Kind.TIMEOUT: Timeout(),
            Kind.ABANDON: Abandon(event.seat),
        }
        return ReplayedTurn(event.line, self._view(event, spent), moves[event.kind])

    def _view(self, event: Event, spent: str) -> View:
        """Gives what the player saw before `event`.

        The tiles that the move spends were on the rack, whether the record lists them or not.
        """
        tiles = self.game.tiles
        listed, spent = read_rack(event.rack, tiles), read_rack(spent, tiles)
        rack = tiles.in_order((Counter(listed) | Counter(spent)).elements())
        if len(rack) > RACK_SIZE:
            message = f"the rack {event.rack} does not hold {tiles.spelling.written(spent)}"
            self.notes.append(Remark(event.line, message))
            rack = spent
        to_move = event.seat
        if event.kind is Kind.ABANDON:
            to_move = seat_after(self.turns, len(self.totals))
        return self.table.view(event.seat, rack, tuple(self.totals), to_move)

    def _withdraw(self, event: Event) -> None:
        last = self.turns[-1] if self.turns else None
        if not last or last.view.seat != event.seat or last.view.grid == self.table.grid:
            raise InputError("withdraws a play, but the last turn was no play by this player")
        self.turns[-1] = replace(last, withdrawn=True)
        self.table = self.table_before_turn.after(event.seat, Pass())
        # A withdrawal undoes the recorded points. Wrong ones were reported at the play's line.
        self._check_points(event, "the withdrawal", -self.last_turn_points)
        self.rescored[event.seat] += self.last_turn_points - last.score

    def _count_rack(self, event: Event) -> None:
        """Scores the tiles that are left on a rack at the end.

        Their owner loses their value once. Whoever went out gains it once, or twice in the records
        of other programs.
        """
        tiles = self.game.tiles
        worth = tiles.worth(read_tiles(event.tiles, tiles))
        counting = event.seat, event.tiles, event.points < 0
        if counting in self.racks_counted and len(self.totals) == 2:
            due = 0
        elif event.points < 0:
            due = -worth
        elif self.is_by_gridmill:
            due = worth
        else:
            due = min(worth, 2 * worth, key=lambda points: abs(points - event.points))
        self.racks_counted.add(counting)
        self._check_points(event, f"the rack {event.tiles}", due)

    def _check_points(self, event: Event, what: str, due: int) -> int:
        """Checks a line's points against `due`, and returns the change in the player's total.

        The replay goes on from the record's own total, so that one slip is reported once.
        """
        if event.total is None:
            return 0
        before = self.totals[event.seat]
        change = event.total - before
        faults = []
        if event.points != due:
            faults.append(f"{what} scores {due:+}, but the record says {event.points:+}")
        if event.points != change:
            faults.append(
                f"points and total disagree: {before} {event.points:+} is not {event.total};"
                " the total is followed"
            )
        if faults:
            self.problems.append(Remark(event.line, "; ".join(faults)))
        self.totals[event.seat] = event.total
        self.rescored[event.seat] += due
        return change
