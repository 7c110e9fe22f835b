"""Clears what a killed build left, and whatever stands in the way of the caches."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from gridmill.bundle.write.build_folder import clear_leftovers, move_aside
from gridmill.project.context import Context
from gridmill.stages import cache
from gridmill.support.files import clear_scratch

SCRATCH_PREFIX = ".gridmill-scratch-"
"""Starts the name of a stage's temporary folder. It is in build/, so the next build clears it."""


def recover(root: Path, stages: Iterable[str], context: Context) -> None:
    """Removes scratch files, and moves aside what blocks a cache. Call it inside `exclusive`."""
    build = root / "build"
    caches = cache.folder(root)
    clear_leftovers(build)
    for scratch in build.glob(f"{SCRATCH_PREFIX}*"):
        shutil.rmtree(scratch, ignore_errors=True)
    outside = [] if context.locked else [root / "sources", root / "configs" / "tiles"]
    for folder in (build, caches, *outside):
        clear_scratch(folder)
    if caches.is_dir():
        in_the_way = [caches / name for name in stages if (caches / name).is_dir()]
    else:
        in_the_way = [caches] if caches.exists() or caches.is_symlink() else []
    move_aside(in_the_way, build, context.notice)
