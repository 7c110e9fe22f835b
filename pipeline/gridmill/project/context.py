"""What a build or a change of the project gets from its caller."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Self

from gridmill.support.workers import IN_PROCESS, Progress, Workers, no_progress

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

    @classmethod
    def in_process(cls, notice: Callable[[str], None], dry_run: bool = False) -> Self:
        """The context of a short job, such as an edit: no further workers, and no progress bar."""
        return cls(IN_PROCESS, no_progress_bar, notice, dry_run)
