"""The documents that lead from a channel's signature to every file of a release.

Words and puzzles have a list each. So a new day changes only the small list of puzzles, and a
rollback, which changes only the other, cannot touch a day that has begun.
"""

import datetime
from collections.abc import Sequence
from typing import Annotated, Final, Literal

import msgspec

Hash = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")]


class Stored(msgspec.Struct, frozen=True):
    """Names a file of the site by its content."""

    sha256: Hash
    bytes: Annotated[int, msgspec.Meta(ge=0)]


class FileList(msgspec.Struct, frozen=True):
    format: Literal[1]
    files: dict[str, Stored]
    """By their path in the bundle."""


class Release(msgspec.Struct, frozen=True):
    """All of a bundle but its puzzles."""

    version: Hash
    """The bundle's content version."""
    files: Stored
    """A FileList."""
    editions: dict[str, str]
    """By language."""
    withdrawn: bool = False
    """Whether a rollback has passed it."""
    own_files: Stored | msgspec.UnsetType = msgspec.UNSET
    """The `files` that it was published with, if it has been given later lists."""
    replaced_on: datetime.date | msgspec.UnsetType = msgspec.UNSET
    """The day on which it last stopped being live. Unset while live, and in 0.2's histories."""

    def as_published(self) -> "Release":
        files = self.own_files or self.files
        return msgspec.structs.replace(self, files=files, own_files=msgspec.UNSET)


Action = Literal["publish", "rollback", "promote", "block", "prune"]


class Event(msgspec.Struct, frozen=True):
    """A change to a channel. A publish that keeps the release and passes no guard is none."""

    sequence: int
    day: datetime.date
    action: Action
    version: Hash
    """Of the release that was live afterwards."""
    allowed: list[str] = []
    """The guards that it passed."""


class Ban(msgspec.Struct, frozen=True, order=True):
    """A veto of a puzzle. Of two that channels remember, the greater is the later word."""

    number: int
    """Rises when a puzzle is vetoed again after its ban was lifted."""
    lifted: bool = False


HISTORY_FORMAT: Final = 2
"""Gridmill 0.2 refuses it, and so cannot erase fields that it does not know. No app checks it."""


class History(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a channel remembers. To change a part, use `replace`, so that the others stay."""

    format: Literal[1, 2]
    """Written as HISTORY_FORMAT."""
    releases: list[Release]
    """Each release that the channel has had, once, in the order in which they last went live."""
    events: list[Event] = []
    pruned_withdrawn: list[Release] = []
    """Releases that were rolled back and then pruned, which the guard must still know."""
    bans: dict[str, Ban] = {}
    """By the puzzle's id."""
    predictable_until: datetime.date | None = None
    """The last day that was allowed out although it was drawn without a secret."""
    kept_lists: dict[str, str] = {}
    """The blocked and avoided words of languages that left the channel, for when they return.

    These are the files' texts, by their path in the bundle, so that no prune can take them.
    """


class Channel(msgspec.Struct, frozen=True):
    """What is signed."""

    format: Literal[1]
    channel: str
    sequence: Annotated[int, msgspec.Meta(ge=1)]
    published: datetime.date
    """The last day that had begun."""
    last_day: datetime.date
    """No daily after it is on the site, and none up to it is missing."""
    release: Release
    puzzles: Stored
    """A FileList."""
    history: Stored
    """A History."""


def standing(releases: Sequence[Release]) -> list[Release]:
    """The releases that no rollback has passed. The last is live."""
    return [release for release in releases if not release.withdrawn]
