"""`build/kept/`, where a build moves whatever stands in its way, so that nothing is lost."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

_NAMED = 3


def move_aside(paths: Sequence[Path], build: Path, notice: Callable[[str], None]) -> None:
    """Into a new folder `build/kept/N`, each under the path that it had in `build`."""
    if not paths:
        return
    kept = next(folder for n in count(1) if not (folder := build / "kept" / str(n)).exists())
    names = [path.relative_to(build) for path in paths]
    listed = ", ".join(repr(str(name)) for name in names[:_NAMED])
    more = f" and {len(names) - _NAMED:,} more" if len(names) > _NAMED else ""
    notice(f"moving to {kept} what no build wrote, or what was changed since: {listed}{more}")
    for name in names:
        (kept / name).parent.mkdir(parents=True, exist_ok=True)
        (build / name).rename(kept / name)
