"""What a stage declares, and what it gets when it runs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from gridmill.support.workers import Progress, Workers, no_progress

if TYPE_CHECKING:
    from gridmill.schedule.lock import Lock

ProgressBar = Callable[[str, int], AbstractContextManager[Progress]]
"""Opens a bar, given its label and its total."""

Files = dict[str, bytes]
"""Content by its path in the bundle."""


def no_progress_bar(label: str, total: int) -> AbstractContextManager[Progress]:
    """A `ProgressBar` that shows nothing."""
    return nullcontext(no_progress)


@dataclass(frozen=True)
class Context:
    """What a stage or an edit gets from its caller: workers, ways to report, and limits."""

    workers: Workers
    progress_bar: ProgressBar
    notice: Callable[[str], None]
    dry_run: bool = False
    locked: bool = False
    """Whether writing outside build/ is forbidden."""
    needed: Files = field(default_factory=dict)
    """All that the stages in `needs` made."""
    first_draw: "Iterator[Lock] | None" = None
    """For a project without a lock: the whole calendar, which a worker is already drawing."""


@dataclass(frozen=True)
class Stage:
    """One cached step of a build.

    `make` may depend only on what the other fields declare, since they form its cache key.
    """

    name: str
    make: Callable[[Context], Files]
    settings: Mapping[str, object] = field(default_factory=dict)
    """Config values by their dotted key."""
    inputs: Sequence[Path] = ()
    needs: Sequence[str] = ()
    outdated: Callable[[Files], str | None] | None = None
    """For a stage that also writes outside the cache: given what `make` returned last time,
    why that place no longer agrees, or None."""
    prepare: Callable[[Context], None] | None = None
    """Completes `inputs` before `make`. It runs in a dry run too, and never for a fresh stage."""
