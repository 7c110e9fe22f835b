"""Writes the series, practice and packs that the config asks for, as the lock has them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from gridmill.bundle.contents import Bundle, json_file, json_lines
from gridmill.bundle.layout import (
    PACK_TITLES_FILE,
    PLAN_FILE,
    PRACTICE_FILE,
    PUZZLE_PACK_FILE,
    daily_file,
    month_files,
)
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages.cache import passed_file
from gridmill.stages.stage import Stage
from gridmill.support.errors import GridmillError
from gridmill.support.passed import Passed, mark
from gridmill.support.workers import Workers

if TYPE_CHECKING:
    from gridmill.schedule.lock import Lock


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


def start_first_draw(project: Project, workers: Workers) -> "Iterator[Lock]":
    """Has a worker draw the calendar of a project that has no lock."""
    from gridmill.schedule.draw import fill
    from gridmill.schedule.lock import Lock

    config = project.config
    draw = partial(
        fill, schedule=config.schedule, nonograms=config.nonograms, streams=config.streams
    )
    return workers.start(draw, [Lock()])


def _prepare(project: Project, context: Context) -> None:
    from gridmill.changes.complete_lock import complete_lock

    complete_lock(project, context)


def build_faults(project: Project, context: Context) -> list[str]:
    """All that a build would find wrong with the calendar.

    It writes only the marks of what passed, and those only in a project that has a build/.
    """
    from gridmill.bundle.checks import nonograms as check
    from gridmill.changes.complete_lock import refuse_clashes
    from gridmill.changes.lock_transaction import LockTransaction
    from gridmill.schedule.lock_file import format_lock

    quiet = replace(context, dry_run=True, notice=lambda _: None)
    transaction, config = LockTransaction(project, quiet), project.config
    passed = Passed(passed_file(project.root) if project.build.is_dir() else None)
    lock_text = format_lock(transaction.stored)
    whole = mark("calendar", lock_text, config.schedule, config.nonograms.grading)
    if whole in passed:
        return []
    try:
        refuse_clashes(transaction.stored, project)
        files = _puzzle_files(transaction.commit().edited, project, quiet)
    except GridmillError as error:
        return [str(error)]
    problems = list(check.problems(Bundle(files), context.workers, passed))
    if not (problems or transaction.missing):  # What is missing depends on more than the mark has.
        passed.add(whole)
    passed.save()
    return problems


def _make(project: Project, context: Context) -> Files:
    from gridmill.project.lock import read_lock

    return _puzzle_files(read_lock(project), project, context)


def _puzzle_files(lock: "Lock", project: Project, context: Context) -> Files:
    from gridmill.nonogram.grade import GRADER_VERSION
    from gridmill.schedule.calendar import Daily, Plan, pack_titles
    from gridmill.schedule.departures import departures
    from gridmill.schedule.lock import in_playing_order
    from gridmill.schedule.teaching import quota, teaching_faults

    schedule, grading = project.config.schedule.in_order(), project.config.nonograms.grading
    shipped = lock.within(schedule).with_techniques()
    practice = [entry.puzzle for entry in in_playing_order(shipped.practice)]
    recorded = tuple(departures(shipped, schedule, grading))
    if earlier := {departure.id for departure in recorded if departure.reason != "exception"}:
        context.notice(
            f"{len(earlier):,} of the locked puzzles were drawn under other settings or by an "
            "earlier Gridmill, and ship as they are. If you want new ones, 'gridmill schedule "
            "reroll' redraws future days, and 'gridmill schedule reroll-practice' the practice "
            "puzzles"
        )
    for name, days in shipped.series.items():
        if any(entry.puzzle.id in earlier for entry in days.values()):
            context.notice(
                f"for those of the series {name}, give the reroll '--series {name}'. The week "
                f"that its past days had belongs under schedule.series.{name}.earlier_weeks"
            )
    teaches = quota(schedule) if schedule.practice_techniques else None
    if teaches is not None and (fault := next(teaching_faults(practice, teaches), None)):
        teaches = None
        context.notice(
            f"practice falls short of schedule.practice_techniques ({fault}), so the bundle does "
            "not promise it; 'gridmill schedule reroll-practice' draws it again"
        )
    predictable_until = shipped.predictable_until()
    banned = tuple(entry.puzzle.id for entry in lock.banned)
    plan = Plan(1, schedule, GRADER_VERSION, grading, recorded, teaches, predictable_until, banned)
    files = {
        PRACTICE_FILE: json_lines(practice),
        PLAN_FILE: json_file(plan),
    }
    for series in ("", *schedule.series):
        days = shipped.days_of(series)
        lines = json_lines(Daily.on(date, entry.puzzle) for date, entry in days.items())
        files[daily_file(series)] = lines
        files |= month_files(zip(days, lines.splitlines(), strict=True), series)
    for name in schedule.packs:
        members = shipped.packs.get(name, ())
        files[PUZZLE_PACK_FILE.format(name)] = json_lines(entry.puzzle for entry in members)
    for name, titles in pack_titles(schedule).items():
        files[PACK_TITLES_FILE.format(name)] = json_file(titles)
    return files
