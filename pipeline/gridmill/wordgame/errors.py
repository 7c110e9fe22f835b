"""What the reference rules raise."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from .messages import OTHER, PLURAL_TABLE_SIZE, Messages, Text


class WordGameError(Exception):
    """The base of every error of the word game; its text is fit to show to a player."""


class DataError(WordGameError):
    """A bundle's file or a saved game cannot be used. Reads as `file: cause`."""

    def __init__(self, file: str, cause: str) -> None:
        super().__init__(file, cause)
        self.file = file
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


class Reason(StrEnum):
    """Stable codes for illegal moves. Where several apply, the first one here is given."""

    GAME_OVER = "game_over"
    NO_SUCH_PLAYER = "no_such_player"
    WRONG_SEAT = "wrong_seat"
    NO_TILES = "no_tiles"
    OFF_BOARD = "off_board"
    SQUARE_REPEATED = "square_repeated"
    SQUARE_TAKEN = "square_taken"
    UNKNOWN_LETTER = "unknown_letter"
    NOT_ON_RACK = "not_on_rack"
    BAG_TOO_SMALL = "bag_too_small"
    NOT_IN_LINE = "not_in_line"
    GAP = "gap"
    MISSES_CENTRE = "misses_centre"
    OPENING_TOO_SHORT = "opening_too_short"
    NOT_CONNECTED = "not_connected"
    NOT_A_WORD = "not_a_word"


class Wording(NamedTuple):
    """What a refusal says, in no language yet: a key of `refusals`, and its placeholders."""

    key: str
    values: Mapping[str, object]

    def said_in(self, messages: Messages) -> str:
        return messages.say("refusals", self.key, **self.values)


class IllegalMove(WordGameError):
    """A move that the rules refuse. `reason` is for programs, the English text for the player."""

    def __init__(self, reason: Reason, message: str, wording: Wording | None = None) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message
        self.wording = wording

    def __str__(self) -> str:
        return self.message

    def message_in(self, messages: Messages) -> str:
        """The text in the language of `messages`."""
        return self.wording.said_in(messages) if self.wording else self.message


def refusal(reason: Reason, key: str = "", /, **values: object) -> IllegalMove:
    """Makes the error for an illegal move. The key of its text is by default the reason's code."""
    wording = Wording(key or reason.value, values)
    return IllegalMove(reason, wording.said_in(ENGLISH), wording)


# This package must word its errors without any file, so it repeats the `refusals` of
# configs/messages/en.yaml. A test holds the two to each other.
ENGLISH_REFUSALS: dict[str, Text] = {
    "game_over": "the game is over",
    "no_such_player": "nobody has seat {seat}",
    "wrong_seat": "it is not your turn",
    "wrong_seat_to_leave": "you cannot resign for another player",
    "no_tiles": "place at least one tile",
    "no_tiles_to_exchange": "choose at least one tile to exchange",
    "off_board": "the word does not fit on the board",
    "square_repeated": "two tiles cannot share a square",
    "square_taken": "a tile already lies on that square",
    "unknown_letter": "'{letter}' is no letter of this game",
    "not_on_rack": "the rack has no {letter}",
    "too_few_on_rack": "the rack has only {count} {letter}",
    "no_blank": "the rack has no blank",
    "too_few_blanks": {
        "one": "the rack has only {count} blank",
        "other": "the rack has only {count} blanks",
    },
    "bag_too_small": {
        "one": "an exchange needs {count} tile in the bag, which holds {held}",
        "other": "an exchange needs {count} tiles in the bag, which holds {held}",
    },
    "not_in_line": "the tiles must lie in one row or one column",
    "gap": "the tiles must leave no gap",
    "misses_centre": "the first word must cover the centre",
    "opening_too_short": {
        "one": "the first word needs at least {count} tile",
        "other": "the first word needs at least {count} tiles",
    },
    "not_connected": "the word must touch a tile",
    "not_a_word": "{word} is not a word",
    "not_words": "{words} and {last} are not words",
}
ENGLISH = Messages(
    "en",
    ["one" if count == 1 else OTHER for count in range(PLURAL_TABLE_SIZE)],
    {"refusals": ENGLISH_REFUSALS},
)
