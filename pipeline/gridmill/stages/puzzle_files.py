"""The bundle's files for the part of the schedule's lock that the config asks for."""

from gridmill.bundle.encoding import json_file, json_lines
from gridmill.bundle.layout import DAILY_FILE, PLAN_FILE, PRACTICE_FILE, month_files
from gridmill.nonogram.grade import GRADER_VERSION
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.calendar import Daily, Plan
from gridmill.schedule.departures import departures
from gridmill.schedule.lock import in_playing_order
from gridmill.stages.stage import Context, Files


def puzzle_files(project: Project, context: Context) -> Files:
    schedule, grading = project.config.schedule.in_order(), project.config.nonograms.grading
    shipped = read_lock(project).within(schedule)
    practice = [entry.puzzle for entry in in_playing_order(shipped.practice)]
    recorded = tuple(departures(shipped, schedule, grading))
    if earlier := sum(departure.reason == "earlier settings" for departure in recorded):
        context.notice(
            f"today's settings would not give {earlier:,} of the locked puzzles; they stay as "
            "they are, and 'gridmill schedule reroll' redraws future days"
        )
    daily = json_lines(Daily.on(date, entry.puzzle) for date, entry in shipped.days.items())
    return {
        DAILY_FILE: daily,
        **month_files(zip(shipped.days, daily.splitlines(), strict=True)),
        PRACTICE_FILE: json_lines(practice),
        PLAN_FILE: json_file(Plan(1, schedule, GRADER_VERSION, grading, recorded)),
    }
