"""Pins a theme, and reports what went where."""

import datetime
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path, PurePath

import click

from gridmill.cli.commands.schedule._editing import Request, print_cards
from gridmill.cli.credit_options import Credits
from gridmill.cli.output import notice_passed_over, print_json, print_table, printable, progress_bar
from gridmill.nonogram.formats import Entry
from gridmill.nonogram.titles import all_titles
from gridmill.schedule.artwork import Artwork, artworks_in
from gridmill.schedule.lock import Lock, in_short
from gridmill.schedule.own_puzzle import Wishes
from gridmill.schedule.theme import MOST_PICTURES, Placed, Theme, plan_days, plan_pack
from gridmill.support.errors import CheckError
from gridmill.support.text import counted

_DRAWN_AT_MOST = 31


def pin_theme(
    request: Request,
    where: tuple[datetime.date, datetime.date] | str,
    sources: Sequence[Path],
    credits: Credits,
    wishes: Wishes,
    *,
    partial: bool,
    replace: bool,
) -> None:
    """Pins the pictures on a range of days or in a pack: all of them, or nothing."""
    editor = request.editor
    artworks, others = artworks_in(sources, credits.of, MOST_PICTURES)
    notice_passed_over([path for path in others if not credits.is_table(path)])
    theme = Theme([], [])

    def edit(lock: Lock) -> Lock:
        nonlocal theme
        with progress_bar("pictures", len(artworks)) as progress:
            if isinstance(where, str):
                theme = plan_pack(editor, lock, where, artworks, wishes, progress)
            else:
                editor.require_in_calendar(lock, where)
                dates = editor.days_in(lock, [where])
                theme = plan_days(editor, lock, dates, artworks, wishes, progress)
        if not request.as_json:
            _show(theme)
        if problem := _problem(theme, artworks, isinstance(where, str), wishes, partial):
            if request.as_json:
                print_json({"written": False, "problem": problem} | _as_records(theme))
            raise CheckError(problem)
        return theme.pinned(editor, lock)

    saved = request.edits.save(edit, spare_work=not replace)
    request.report(saved, list_changes=False, **_as_records(theme))


def _problem(
    theme: Theme, artworks: Sequence[Artwork], is_pack: bool, wishes: Wishes, partial: bool
) -> str | None:
    """Why nothing is pinned, and the ways out."""
    has_pins = len(theme.missed) < len(theme.places)
    if has_pins and (partial or not (theme.left_over if is_pack else theme.missed)):
        return None
    if is_pack:
        cause = f"{counted(len(theme.left_over), 'picture')} cannot join the pack"
        ways = {"--partial to pin the others": has_pins, "--size to trace larger": True}
    else:
        cause = f"no picture fits {in_short([placed.place for placed in theme.missed])}"
        ways = {
            "--partial to leave those days as they are": has_pins,
            "--exception to give them a larger size or another grade": bool(
                theme.left_over and not wishes.exception
            ),
        }
    drawn = {artwork.name for artwork in artworks if isinstance(artwork.content, Entry)}
    ways["a lower --likeness to accept rougher pictures"] = len(drawn) < len(artworks)
    ways["--repair to let a drawn puzzle be changed"] = not wishes.repair and any(
        one.reason and one.name in drawn for one in theme.left_over
    )
    flags = "; or ".join(way for way, applies in ways.items() if applies)
    return f"{cause}, so nothing was pinned. Bring other pictures{flags and f', or add {flags}'}"


def _show(theme: Theme) -> None:
    if theme.places:
        header = ("place", "picture", "size", "grade", "alike", "title", "")
        print_table("<<<<><<", header, [*map(_row, theme.places)])
        click.echo()
    pins = [(placed.place, placed.version) for placed in theme.places if placed.version]
    print_cards(
        [
            (version.puzzle.solution, (str(place), printable(version.puzzle.title)))
            for place, version in pins[:_DRAWN_AT_MOST]
        ]
    )
    by_credit = defaultdict(list)
    for place, version in pins:
        by_credit[version.puzzle.attribution or "none"].append(place)
    for credit, places in by_credit.items():
        click.echo(printable(f"Credit of {in_short(places)}: {credit}"))
    by_reason = defaultdict(list)
    for one in theme.left_over:
        by_reason[one.reason or "not needed"].append(_short(one.name))
    for reason, names in by_reason.items():
        click.echo(printable(f"Left over: {', '.join(names)}: {reason}"))


def _row(placed: Placed) -> tuple[str, ...]:
    date, misses = placed.place.date, "; ".join(placed.misses)
    place = f"{placed.place} {date:%a}" if date else str(placed.place)
    if not (version := placed.version):
        return place, "-", "", "", "", "", f"missed: {misses}"
    puzzle = version.puzzle
    return (
        place,
        _short(version.name),
        str(puzzle.size),
        f"{puzzle.difficulty} {puzzle.effort}",
        f"{version.likeness}%",
        all_titles(puzzle.title, puzzle.titles),
        "; ".join(filter(None, (misses and f"exception: {misses}", *version.notes))),
    )


def _short(name: str) -> str:
    return click.format_filename(PurePath(name).name)


def _as_records(theme: Theme) -> dict[str, object]:
    places = [
        {
            "place": str(placed.place),
            "file": click.format_filename(version.name) if version else None,
            "id": version.puzzle.id if version else None,
            "likeness": version.likeness if version else None,
            "misses": [*map(click.format_filename, placed.misses)],
            "notes": version.notes if version else (),
        }
        for placed in theme.places
        for version in [placed.version]
    ]
    left_over = [
        {"file": click.format_filename(one.name), "reason": click.format_filename(one.reason)}
        for one in theme.left_over
    ]
    return {"theme": places, "left_over": left_over}
