"""Runs a whole build, from the first stage to the published bundle."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace

from gridmill.project.context import Context
from gridmill.project.folder import Project, exclusive
from gridmill.stages.nonograms import start_first_draw
from gridmill.stages.plan import plan, select
from gridmill.stages.runner import Outcome, run_stages
from gridmill.stages.stage import Stage
from gridmill.support.errors import CheckError


@dataclass(frozen=True)
class Request:
    """Which stages to build, all if none is named, and how."""

    stages: Sequence[str] = ()
    dry_run: bool = False
    force: bool = False
    locked: bool = False
    release: bool = False


def build(project: Project, request: Request, context: Context) -> Iterator[Outcome]:
    """Yields each stage's outcome as it ends. Other builds and edits wait meanwhile."""
    stages = select(plan(project, request.release), request.stages)
    context = replace(context, locked=request.locked)
    with nullcontext() if request.dry_run else exclusive(project, context.notice):
        unfitted = [code for code in project.config.languages if code not in project.config.tiles]
        if unfitted and any(stage.name == "wordgame" for stage in stages):
            for code in unfitted:
                _fit_first_tiles(project, code, request, context)
            fitted = Project(project.root, project.overrides)
            stages = select(plan(fitted, request.release), request.stages)
        if _draws_a_calendar(project, request, stages) and context.workers.executor:
            context = replace(context, first_draw=start_first_draw(project, context.workers))
        yield from run_stages(
            stages, project.root, context, force=request.force, dry_run=request.dry_run
        )


def _draws_a_calendar(project: Project, request: Request, stages: Sequence[Stage]) -> bool:
    """Whether the build draws a whole calendar, and has other work to do meanwhile."""
    may_write = not (request.dry_run or request.locked)
    return may_write and stages[-1].name == "bundle" and not project.lock_path.exists()


def _fit_first_tiles(project: Project, code: str, request: Request, context: Context) -> None:
    """Fits the tiles of a language that has none. Later word lists do not change them."""
    from gridmill.changes.tiles import fit_and_write_tiles, tiles_path

    path = tiles_path(project, code)
    if request.locked:
        raise CheckError("is missing, and --locked forbids writing it", path)
    if not request.dry_run:
        fit_and_write_tiles(project, code)
    context.notice(f"{'would fit' if request.dry_run else 'fitted'} tiles into {path}")
