"""Opens games that are kept as GCG or as saved games, and keeps a match's games in a folder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from gridmill.support.errors import InputError, at_line
from gridmill.support.files import MEGABYTE, read_text
from gridmill.support.outputs import GAME_RECORD, Kind, check_output, write_output
from gridmill.support.text import counted
from gridmill.wordgame import load
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.errors import DataError
from gridmill.wordgame.fields import parse
from gridmill.wordgame.game import Game
from gridmill.wordgame.moves import Play
from gridmill.wordgame.saves import FORMAT, from_json
from gridmill.wordgame.state import State
from gridmill.wordgame_tools.records.formats import Format, format_of
from gridmill.wordgame_tools.records.gcg import Record, parse_record, write_game
from gridmill.wordgame_tools.records.replay import replay

if TYPE_CHECKING:
    from gridmill.wordgame_tools.engine.selfplay import PlayedGame


def open_record(path: Path, read: Read, names: Sequence[str] = ()) -> Record:
    """Reads a game from a file. The content decides the format, whatever the file's name."""
    return record_from(read_text(path, limit=MEGABYTE), str(path), read, names)


def record_from(text: str, file: str, read: Read, names: Sequence[str] = ()) -> Record:
    """Reads a game from the text of a GCG record or a saved game.

    `read` gives a bundle's files. `names` are for a saved game, which holds none.
    """
    found = format_of(text)
    if found is Format.SAVED_GAME:
        try:
            return _from_saved_game(text, file, read, names)
        except DataError as error:
            raise InputError(str(error).removeprefix(f"{file}: "), file) from None
    if found not in (None, Format.GCG):
        raise InputError(f"is {found}; expected {Format.GCG} or {Format.SAVED_GAME}", file)
    if names:
        raise InputError("names its own players; only a saved game takes names", file)
    return parse_record(text, file)


def records_in(folder: Path) -> list[Path]:
    """Finds the .gcg files, and the .json files that are saved games, at any depth."""
    saves = filter(_is_saved_game, folder.rglob("*.[jJ][sS][oO][nN]"))
    return sorted([*folder.rglob("*.[gG][cC][gG]"), *saves])


def record_keeper(
    folder: Path, game: Game, names: Sequence[str], games: int
) -> Callable[[int, "PlayedGame"], None]:
    """Gives a function that writes a match's game into `folder`, by its number from 0.

    A file in the way that no match wrote is refused here, before any game is played.
    """
    digits = len(str(games))
    folder.mkdir(parents=True, exist_ok=True)
    for earlier in sorted(folder.glob(f"game-{'[0-9]' * digits}.gcg")):
        if 1 <= int(earlier.stem.removeprefix("game-")) <= games:
            check_output(earlier, _MATCH_RECORD)

    def keep(number: int, played: "PlayedGame") -> None:
        record = write_game(game, played.replay(game), [names[p] for p in played.seating])
        write_output(folder / f"game-{number + 1:0{digits}}.gcg", record, GAME_RECORD)

    return keep


def _is_between_computers(path: Path) -> bool:
    """Whether a record's players are named as in a match. A person's game cannot be made again."""
    from gridmill.wordgame_tools.engine.selfplay import PLAYERS

    if not GAME_RECORD.describes(path):
        return False
    players = parse_record(read_text(path, limit=MEGABYTE), str(path)).players
    return all(re.sub("-[ab]$", "", player.nickname) in PLAYERS for player in players)


_MATCH_RECORD = Kind("a record of a match between computers", _is_between_computers)


def _is_saved_game(path: Path) -> bool:
    is_small = path.is_file() and path.stat().st_size <= MEGABYTE
    return is_small and format_of(read_text(path)) is Format.SAVED_GAME


def _from_saved_game(text: str, file: str, read: Read, names: Sequence[str]) -> Record:
    """Turns a saved game into a record.

    The `line` of each event is the number of its turn, as the JSON has no useful lines.
    """
    document = parse(text, file, FORMAT)
    language, rules = document["language"].text(), document["rules"].text()
    with at_line(file):
        game = load(read, language, rules)
    state = from_json(game, text, file)
    seats = range(1, len(state.racks) + 1)
    with at_line(file):
        _check_history(state)
        written = write_game(game, state, names or [f"Player {seat}" for seat in seats])
    record = parse_record(written, file)
    events = (replace(event, line=number) for number, event in enumerate(record.events, 1))
    record = replace(record, events=tuple(events))
    if replay(record, game).table.grid != state.grid:
        raise InputError("history: its plays do not give the tiles on the board", file)
    return record


def _check_history(state: State) -> None:
    """Refuses a saved game whose turns do not add up to its scores.

    A saved game may lack turns, but a record needs every one.
    """
    if state.outcome and not state.history:
        raise InputError("history: the game is over, but has no turns")
    totals = list(state.outcome.adjustments) if state.outcome else [0] * len(state.scores)
    for turn in state.history:
        if isinstance(turn.move, Play) and not turn.move.tiles:
            raise InputError("history: a play has no tiles")
        if turn.score < 0:
            raise InputError(f"history: a turn cannot score {turn.score}")
        totals[turn.player] += turn.score
    if tuple(totals) != state.scores:
        turns = counted(len(state.history), "turn")
        raise InputError(
            f"history: the scores after {turns} are {totals}, not {list(state.scores)}"
        )
