"""What a stage declares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gridmill.project.context import Context, Files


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
