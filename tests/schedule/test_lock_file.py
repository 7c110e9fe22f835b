import hashlib
import shutil
import subprocess
import zipfile
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from damage import refusals
from gridmill.nonogram.puzzle import LABELS
from gridmill.project.config import load_config
from gridmill.schedule.draw import fill, redraw
from gridmill.schedule.lock import Lock, Place
from gridmill.schedule.lock_file import format_lock, parse_lock
from gridmill.support.errors import InputError
from gridmill.support.files import decode

MONDAY = date(2026, 12, 21)


@pytest.fixture(scope="module")
def settings(checkout):
    small = "schedule.days=7", "schedule.practice={easy: {count: 3, sizes: [5x5]}}"
    config = load_config(checkout / "configs", small)
    return config.schedule, config.nonograms, config.streams


def vetoed(lock, settings, day):
    return redraw(replace(lock, banned=[*lock.banned, lock.days[day]]), *settings, [Place.on(day)])


@pytest.fixture(scope="module")
def lock(settings):
    """With a day apart from the rest, and bans of every kind."""
    lock = fill(fill(Lock(), *settings), *settings, dates=[date(2030, 1, 1), date(2031, 1, 1)])
    days, (first, *practice) = dict(lock.days), lock.practice
    banned = [first, days.pop(date(2031, 1, 1))]
    lock = Lock(days, practice, banned)
    return vetoed(fill(lock, *settings), settings, MONDAY)


@pytest.fixture(scope="module")
def lines(lock):
    return format_lock(lock).splitlines()


def numbers_of_content(lines):
    return [number for number, line in enumerate(lines) if line and line[0] != "#"]


def refusal(lines):
    with pytest.raises(InputError, match=r"Restore it|schedule mend|Use the version") as caught:
        parse_lock("\n".join(lines), "lock")
    return caught.value


@given(note=st.text(st.characters(exclude_categories=[])), pinned=st.booleans())
def test_it_reads_back_with_any_note(lock, note, pinned):
    entry = replace(lock.days[MONDAY], note=note, pinned=pinned, exception=not pinned)
    noted = replace(lock, days={**lock.days, MONDAY: entry})
    text = format_lock(noted)
    assert len(text.splitlines()) == len(format_lock(lock).splitlines())
    again = parse_lock(decode(text.encode(), "lock"), "lock")
    assert format_lock(again) == text
    assert again == noted


def test_a_vetoed_practice_puzzle_leaves_the_others_their_numbers(lock, settings):
    assert lock.practice[1:] == fill(Lock(), *settings).practice[1:]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", " \r"])
def test_what_editors_and_git_do_is_harmless(lock, lines, encoding, line_end):
    assert parse_lock(decode(line_end.join(lines).encode(encoding), "lock"), "lock") == lock


def test_any_deleted_line_is_missed(lines):
    for index in numbers_of_content(lines):
        assert abs(refusal(lines[:index] + lines[index + 1 :]).line - (index + 1)) <= 2


def test_any_cut_is_noticed(lines):
    for index in numbers_of_content(lines):
        assert refusal(lines[:index]).line <= index + 1


def test_any_repeated_line_is_named(lines):
    for index in numbers_of_content(lines):
        assert refusal(lines[: index + 1] + lines[index:]).line == index + 2


def test_any_moved_line_is_named(lines):
    numbers = numbers_of_content(lines)
    for index, later in pairwise(numbers):
        moved = list(lines)
        moved[index], moved[later] = moved[later], moved[index]
        assert refusal(moved).line == index + 1


def test_any_changed_character_is_named(lines):
    for index in numbers_of_content(lines)[:6]:
        line = lines[index]
        for column, char in enumerate(line):
            changed = line[:column] + ("7" if char != "7" else "8") + line[column + 1 :]
            assert refusal([*lines[:index], changed, *lines[index + 1 :]]).line == index + 1


def with_checksums(lines):
    """The lock of a tool that gets the checksums right, whatever else it gets wrong."""
    summed = (f"{line} {hashlib.sha256(line.encode()).hexdigest()[:8]}" for line in lines if line)
    return ["gridmill schedule lock 2", *summed]


@pytest.mark.parametrize(
    "run",
    [
        "easy-001..easy-99999999999:1",
        "9999-12-31..easy-99999999",
        "2027-01-02..2027-01-01",
        "big/2027-01-01..big/2027-01-09:8",
    ],
)
def test_a_range_that_cannot_be_is_named(run):
    error = refusal(with_checksums([f"holds {run}"]))
    assert (error.line, "'holds' line is malformed" in error.cause) == (2, True)


def test_a_place_has_one_puzzle(lines):
    one, other = [line[10:-9] for line in lines if line.startswith("20") and "bans" not in line][:2]
    twice = [f"holds {MONDAY}..{MONDAY} {MONDAY}..{MONDAY}", f"{MONDAY}{one}", f"{MONDAY}{other}"]
    assert f"{MONDAY} has two puzzles" in refusal(with_checksums(twice)).cause


def test_damage_under_right_checksums_is_refused_or_reads_back(lines):
    def read(data):
        found = parse_lock("\n".join(with_checksums(decode(data, "lock").split("\n"))), "lock")
        assert parse_lock(format_lock(found), "lock") == found

    assert refusals(read, "\n".join(line[:-9] for line in lines[2:]).encode(), 150)


def test_a_merge_conflict_is_named(lines):
    error = refusal([*lines[:5], "<<<<<<< HEAD", *lines[5:7], "=======", ">>>>>>> other"])
    assert (error.line, "merge conflict" in error.cause) == (6, True)


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("days_apart", [1, 3])
def test_vetoes_of_different_days_merge(lock, settings, tmp_path, days_apart):
    one, other = MONDAY + timedelta(1), MONDAY + timedelta(1 + days_apart)
    ours, theirs = vetoed(lock, settings, one), vetoed(lock, settings, other)
    for name, side in {"ours": ours, "base": lock, "theirs": theirs}.items():
        (tmp_path / name).write_text(format_lock(side))
    subprocess.run(["git", "merge-file", "ours", "base", "theirs"], cwd=tmp_path, check=True)
    both = replace(ours, banned=[*{*ours.banned, *theirs.banned}])
    both = both.with_places({Place.on(other): theirs.days[other]})
    assert (tmp_path / "ours").read_text() == format_lock(both)


@given(text=st.text(st.characters(exclude_categories=[])))
def test_it_reads_back_with_any_label(lock, text):
    entry = lock.days[MONDAY]
    puzzle = entry.puzzle.labelled(dict.fromkeys(LABELS, text))
    labelled = replace(lock, days={MONDAY: replace(entry, puzzle=puzzle, note=text)})
    assert parse_lock(decode(format_lock(labelled).encode(), "lock"), "lock") == labelled


def test_format_1_keeps_every_line_in_the_latest(checkout):
    with zipfile.ZipFile(checkout / "tests/frozen/1/project.zip") as project:
        (name,) = (name for name in project.namelist() if name.endswith("schedule.lock"))
        text = project.read(name).decode()
    title, *old = text.splitlines()
    assert title == "gridmill schedule lock 1"
    new = format_lock(parse_lock(text, name)).splitlines()
    assert new == ["gridmill schedule lock 3", *old]


def test_the_lines_of_a_like_lock_hide_no_damage(lock, lines):
    like = parse_lock("\n".join(lines), "lock")
    for number in numbers_of_content(lines):
        before, line, after = lines[:number], lines[number], lines[number + 1 :]
        for stand_in in [], [line, line], [line.replace("e", "f", 1) + "0"]:
            damaged = [*before, *stand_in, *after]
            with pytest.raises(InputError) as caught:
                parse_lock("\n".join(damaged), "lock", like)
            assert str(caught.value) == str(refusal(damaged))


def test_a_lock_that_was_read_is_written_as_one_that_was_drawn(lock, settings):
    read = parse_lock(format_lock(lock), "lock")
    first, second = Place.on(MONDAY + timedelta(1)), Place.on(MONDAY + timedelta(2))
    edits = [
        lambda old: vetoed(old, settings, first.date),
        lambda old: replace(old, banned=[]),
        lambda old: old.with_places({first: old.days[second.date], second: None}),
        lambda old: old.with_places({first: replace(old.days[first.date], pinned=True)}),
    ]
    for edit in edits:
        assert format_lock(edit(read)) == format_lock(edit(lock))
        assert parse_lock(format_lock(edit(read)), "lock", like=read) == edit(lock)
