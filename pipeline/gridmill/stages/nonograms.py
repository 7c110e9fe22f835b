"""The daily and the practice puzzles, as the schedule's lock has them."""

from functools import partial

from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project) -> Stage:
    config = project.config
    settings = {"nonograms.grading": config.nonograms.grading, "schedule": config.schedule}
    return Stage(
        "nonograms",
        partial(_make, project),
        settings,
        inputs=[project.lock_path],
        prepare=partial(_prepare, project),
    )


def _prepare(project: Project, context: Context) -> None:
    from gridmill.stages.edits.complete_lock import complete_lock

    complete_lock(project, context)


def _make(project: Project, context: Context) -> Files:
    from gridmill.stages.puzzle_files import puzzle_files

    return puzzle_files(project, context)
