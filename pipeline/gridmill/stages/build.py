"""A whole build: one at a time in a project, from the first stage to the published bundle."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

import filelock

from gridmill.project.folder import Project
from gridmill.stages.plan import plan, select
from gridmill.stages.runner import Outcome, run_stages
from gridmill.stages.stage import Context


@dataclass(frozen=True)
class Request:
    stages: Sequence[str] = ()
    dry_run: bool = False
    force: bool = False
    locked: bool = False


def build(project: Project, request: Request, context: Context) -> Iterator[Outcome]:
    stages = select(plan(project), request.stages)
    with nullcontext() if request.dry_run else _alone(project, context):
        yield from run_stages(
            stages, project.root, context, force=request.force, dry_run=request.dry_run
        )


@contextmanager
def _alone(project: Project, context: Context) -> Iterator[None]:
    project.build.mkdir(exist_ok=True)
    lock = filelock.FileLock(project.build / ".busy")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        context.notice("waiting for another build in this project to end")
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
