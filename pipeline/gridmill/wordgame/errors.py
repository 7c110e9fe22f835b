"""What the reference rules raise."""

from enum import StrEnum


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


class IllegalMove(WordGameError):
    """`reason` is for programs, the text for the player."""

    def __init__(self, reason: Reason, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = message

    def __str__(self) -> str:
        return self.message
