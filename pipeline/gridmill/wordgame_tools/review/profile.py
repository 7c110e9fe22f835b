"""A player's personal records and wordbook, kept in a JSON file."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from gridmill.support.errors import InputError
from gridmill.support.files import is_stream, locked_folder, read_text, real_path, write_atomically
from gridmill.support.outputs import Kind, check_output
from gridmill.wordgame.game_statistics import NO_RECORDS, Records, new_words
from gridmill.wordgame.moves import Exchange, Play
from gridmill.wordgame_tools.records.gcg import Record
from gridmill.wordgame_tools.records.replay import Replay
from gridmill.wordgame_tools.review.analysis import history_of
from gridmill.wordgame_tools.review.report import Review

_BLANK_FILE = Kind("a blank file", lambda path: not read_text(path).strip())


class Profile(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1]
    player: str
    games: list[str]
    """The fingerprint of each game that was counted."""
    records: dict[str, Records]
    """By `LANGUAGE/RULES`, since scores under other tiles do not compare."""
    wordbook: dict[str, list[str]]
    """By language, in the order in which the words were first made."""


@dataclass(frozen=True)
class ProfileChange:
    player: str
    counted: bool
    """False if the profile already held the game."""
    games: int
    new_records: tuple[str, ...]
    new_words: list[str]
    records: Records
    wordbook_size: int


def update_profile(
    path: Path, nickname: str, record: Record, replayed: Replay, review: Review
) -> ProfileChange:
    """Adds a finished game to the profile at `path`, unless the profile already holds it."""
    seat = _seat(record, nickname)
    if record.ending is None:
        raise InputError("the game is unfinished, so it cannot count for a profile", record.file)
    if replayed.problems:
        line, problem = replayed.problems[0]
        raise InputError(f"{problem}, so the game cannot count for a profile", record.file, line)
    fingerprint = _fingerprint(replayed, review)
    variant = f"{review.language}/{review.rules}"
    # One review at a time updates it. The lock is on the folder, since writing replaces the file.
    with locked_folder(real_path(path).parent):
        profile = _read(path, nickname)
        if profile.player != nickname and record.seat_of(profile.player) != seat:
            raise InputError(f"is the profile of {profile.player!r}, not of {nickname!r}", path)
        wordbook = profile.wordbook.setdefault(review.language, [])
        records = profile.records.get(variant, NO_RECORDS)
        beaten: tuple[str, ...] = ()
        words = []
        if counted := fingerprint not in profile.games:
            unknown = {word for turn in replayed.turns for word in turn.unknown_words}
            words = new_words(history_of(replayed), seat, unknown.union(wordbook))
            wordbook += words
            beaten = records.beaten_by(review.statistics.records[seat])
            records = profile.records[variant] = records.merged(review.statistics.records[seat])
            profile.games.append(fingerprint)
            text = msgspec.json.format(msgspec.json.encode(profile), indent=2) + b"\n"
            write_atomically(path, text)
    return ProfileChange(
        nickname, counted, len(profile.games), beaten, words, records, len(wordbook)
    )


def _seat(record: Record, nickname: str) -> int:
    seat = record.seat_of(nickname)
    if seat is None:
        known = ", ".join(repr(player.nickname) for player in record.players)
        raise InputError(f"has no player {nickname!r}; its nicknames are {known}", record.file)
    return seat


def _fingerprint(replayed: Replay, review: Review) -> str:
    """Identifies a game by its moves, whatever its file's name, notes and encoding."""
    turns = [
        (turn.player, turn.rack, turn.move.tiles if isinstance(turn.move, Play | Exchange) else "")
        for turn in history_of(replayed)
    ]
    game = msgspec.json.encode([review.language, review.rules, review.board, turns])
    return hashlib.sha256(game).hexdigest()[:24]


def _read(path: Path, nickname: str) -> Profile:
    text = read_text(path) if path.exists() and not is_stream(path) else ""
    if not text.strip():
        # An existing profile is only added to. A new one must not replace some other file.
        check_output(path, _BLANK_FILE)
        return Profile(1, nickname, [], {}, {})
    try:
        return msgspec.json.decode(text, type=Profile)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"is no profile of format 1: {error}", path) from None
