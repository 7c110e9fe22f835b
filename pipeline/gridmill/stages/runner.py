"""Runs a list of stages in order, and skips those whose key is unchanged."""

import shutil
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from gridmill.bundle.write.build_folder import clear_leftovers, move_aside
from gridmill.project.context import Context
from gridmill.stages import cache
from gridmill.stages.cache import Key, difference, stage_key
from gridmill.stages.stage import Stage
from gridmill.support.files import clear_scratch


@dataclass(frozen=True)
class Outcome:
    name: str
    status: Literal["built", "fresh", "stale"]
    reason: str
    seconds: float


def run_stages(
    stages: Sequence[Stage], root: Path, context: Context, *, force: bool, dry_run: bool
) -> Iterator[Outcome]:
    """Yields each stage's outcome. A dry run writes nothing, and reports a due stage as `stale`."""
    if not dry_run:
        _recover(root, [cache.passed_file(root).name, *(s.name for s in stages)], context)
    if force and not dry_run:
        cache.passed_file(root).unlink(missing_ok=True)
        shutil.rmtree(cache.folder(root) / cache.STEPS, ignore_errors=True)
    done: dict[str, str] = {}
    for stage in stages:
        started = time.perf_counter()
        if waiting := [name for name in stage.needs if name not in done]:
            yield Outcome(stage.name, "stale", f"needs {', '.join(waiting)}", 0.0)
            continue
        digests = {need: done[need] for need in stage.needs}
        key = stage_key(stage, root, digests)
        found = cache.Miss("forced") if force else _reusable(stage, root, key)
        if isinstance(found, cache.Miss) and stage.prepare is not None:
            stage.prepare(replace(context, dry_run=dry_run))
            key = stage_key(stage, root, digests)

        status: Literal["built", "fresh", "stale"]
        if isinstance(found, cache.Entry):
            status, reason = "fresh", "nothing changed"
            done[stage.name] = found.digest
        elif dry_run:
            status, reason = "stale", found.reason
        else:
            status, reason = "built", found.reason
            made = stage.make(replace(context, needed=cache.load(root, *stage.needs)))
            # An input that was edited meanwhile gets no hash, so the next build runs again.
            after = stage_key(stage, root, digests)
            key = {name: sha if sha == after[name] else "unknown" for name, sha in key.items()}
            done[stage.name] = cache.store(root, stage.name, key, made).digest
        yield Outcome(stage.name, status, reason, round(time.perf_counter() - started, 3))


def _reusable(stage: Stage, root: Path, key: Key) -> cache.Entry | cache.Miss:
    entry = cache.check(root, stage.name)
    if isinstance(entry, cache.Miss):
        return entry
    reason = difference(entry.key, key)
    if reason is None and stage.outdated is not None:
        reason = stage.outdated(cache.load(root, stage.name))
    return entry if reason is None else cache.Miss(reason)


def _recover(root: Path, stages: Iterable[str], context: Context) -> None:
    """Clears what a killed build left, and moves aside what blocks a cache. Needs `exclusive`."""
    build = root / "build"
    caches = cache.folder(root)
    clear_leftovers(build)
    outside = [] if context.locked else [root / "sources", root / "configs" / "tiles"]
    for folder in (build, caches, caches / cache.STEPS, *outside):
        clear_scratch(folder)
    if caches.is_dir():
        in_the_way = [caches / name for name in stages if (caches / name).is_dir()]
    else:
        in_the_way = [caches] if caches.exists() or caches.is_symlink() else []
    move_aside(in_the_way, build, context.notice)
