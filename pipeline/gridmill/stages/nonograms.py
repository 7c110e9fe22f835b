"""The daily and the practice puzzles: drawn, then proved."""

from functools import partial

from gridmill.bundle.encode import json_file, json_lines
from gridmill.project.config import Config
from gridmill.project.folder import Project
from gridmill.stages.stage import Context, Files, Stage


def stage(project: Project) -> Stage:
    config = project.config
    settings = {"seed": config.seed, "nonograms": config.nonograms, "schedule": config.schedule}
    return Stage("nonograms", partial(_make, config), settings)


def _make(config: Config, context: Context) -> Files:
    from gridmill.nonogram.grade import GRADER_VERSION
    from gridmill.nonogram.prove import require_unique
    from gridmill.schedule.draw import draw_calendar, puzzle_count
    from gridmill.schedule.records import DAILY_FILE, PLAN_FILE, PRACTICE_FILE, Plan

    total = puzzle_count(config.schedule)
    with context.progress_bar("drawing puzzles", total) as progress:
        calendar = draw_calendar(config.schedule, config.nonograms, config.seed, progress)
    with context.progress_bar("proving puzzles", total) as progress:
        puzzles = [*calendar.daily, *calendar.practice]
        require_unique(puzzles, config.nonograms.proof_seconds, context.workers, progress)
    plan = Plan(1, config.schedule.in_order(), GRADER_VERSION, config.nonograms.grading)
    return {
        DAILY_FILE: json_lines(calendar.daily),
        PRACTICE_FILE: json_lines(calendar.practice),
        PLAN_FILE: json_file(plan),
    }
