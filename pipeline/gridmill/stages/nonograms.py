"""Writes the daily and practice puzzles that the config asks for, as the lock has them."""

from functools import partial

from gridmill.bundle.contents import json_file, json_lines
from gridmill.bundle.layout import DAILY_FILE, PLAN_FILE, PRACTICE_FILE, month_files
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
    from gridmill.nonogram.grade import GRADER_VERSION
    from gridmill.project.lock import read_lock
    from gridmill.schedule.calendar import Daily, Plan
    from gridmill.schedule.departures import departures
    from gridmill.schedule.lock import in_playing_order
    from gridmill.schedule.teaching import quota, teaching_faults

    schedule, grading = project.config.schedule.in_order(), project.config.nonograms.grading
    shipped = read_lock(project).within(schedule).with_techniques()
    practice = [entry.puzzle for entry in in_playing_order(shipped.practice)]
    recorded = tuple(departures(shipped, schedule, grading))
    if earlier := sum(departure.reason == "earlier settings" for departure in recorded):
        context.notice(
            f"today's settings would not give {earlier:,} of the locked puzzles; they stay as "
            "they are, and 'gridmill schedule reroll' redraws future days"
        )
    teaches = quota(schedule) if schedule.practice_techniques else None
    if teaches is not None and (fault := next(teaching_faults(practice, teaches), None)):
        teaches = None
        context.notice(
            f"practice falls short of schedule.practice_techniques ({fault}), so the bundle does "
            "not promise it; 'gridmill schedule reroll-practice' draws it again"
        )
    daily = json_lines(Daily.on(date, entry.puzzle) for date, entry in shipped.days.items())
    return {
        DAILY_FILE: daily,
        **month_files(zip(shipped.days, daily.splitlines(), strict=True)),
        PRACTICE_FILE: json_lines(practice),
        PLAN_FILE: json_file(Plan(1, schedule, GRADER_VERSION, grading, recorded, teaches)),
    }
