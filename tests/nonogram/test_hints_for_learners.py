"""What hints promise a learner, on many puzzles and marks. Placements are listed plainly here."""

import random
import re
from functools import cache

import pytest

from gridmill.nonogram.grade import sweeps_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.hints import Hint, hint
from gridmill.nonogram.ladder import trace
from gridmill.nonogram.line_solver import line_solve

MARK = {"filled": "#", "empty": "x"}
CELLS = r"cells? (\d+(?:(?:, | and | to )\d+)*)"
BLOCK = r"the block of (\d+)(?: \(number (\d+)\))?"


@cache
def pictures(side, count):
    """Random ones that lines solve. The sparser they are, the narrower the way."""
    chance, found = random.Random(side), []
    while len(found) < count:
        weights = (chance.uniform(0.8 + side / 50, 2), 1)
        picture = tuple("".join(chance.choices("#.", weights, k=side)) for _ in range(side))
        if line_solve(Clues.of(picture)).solved:
            found.append(picture)
    return found


@cache
def hard_pictures():
    """10x10 pictures whose cells were flipped until they take at least 16 sweeps."""
    chance, found = random.Random(4), []
    for picture in pictures(10, 12):
        most = 0
        for _ in range(400):
            y, x = chance.randrange(10), chance.randrange(10)
            row = picture[y][:x] + ("." if picture[y][x] == "#" else "#") + picture[y][x + 1 :]
            flipped = (*picture[:y], row, *picture[y + 1 :])
            clues = Clues.of(flipped)
            if line_solve(clues).solved and (count := len(sweeps_of(clues))) >= most:
                picture, most = flipped, count
            if most >= 16:
                found.append(picture)
                break
    assert len(found) >= 4
    return found


def play(picture, places_crosses, chance):
    """Follows hints to the end from some right marks, and yields each with its marks."""
    clues, share = Clues.of(picture), chance.choice((0, 0.1, 0.4))
    right = {"#": "#", ".": "x" if places_crosses else "."}
    grid = [[right[cell] if chance.random() < share else "." for cell in row] for row in picture]
    while (found := hint(clues, marks := list(map("".join, grid)))).status == "step":
        yield clues, marks, found
        for cell in found.cells:
            assert grid[cell.row][cell.column] == "."
            assert (cell.value == "filled") == (picture[cell.row][cell.column] == "#")
            if places_crosses or cell.value == "filled":
                grid[cell.row][cell.column] = MARK[cell.value]
        assert list(map("".join, grid)) != marks
    assert found.status == "solved"


def placements(clue, marks, start=0):
    """Each as a set of cells for each block, counted from 1, earliest first."""
    if not clue:
        return [] if "#" in marks[start:] else [[]]
    return [
        [set(range(at + 1, end + 1)), *rest]
        for at in range(start, len(marks) - clue[0] + 1)
        if "x" not in marks[at : (end := at + clue[0])]
        and "#" not in marks[start:at] + marks[end : end + 1]
        for rest in placements(clue[1:], marks, end + 1)
    ]


def line_of(clues, marks, direction, index):
    if direction == "row":
        return clues.rows[index], marks[index]
    return clues.columns[index], "".join(row[index] for row in marks)


def numbers(listed):
    parts = re.findall(r"(\d+)(?: to (\d+))?", listed)
    return {cell for first, last in parts for cell in range(int(first), int(last or first) + 1)}


def check_claims(clues, marks, found):
    """Checks the sentences against every placement, and names the kinds that it met."""
    text, is_row, met = found.explanation, found.line == "row", set()
    index = found.row if is_row else found.column
    clue, line = line_of(clues, marks, found.line, index)
    if borrowed := re.search(rf"Cross out {CELLS}(:?)", text):
        for cell in numbers(borrowed[1]):
            line = f"{line[: cell - 1]}x{line[cell:]}"
            if borrowed[2]:
                met.add("borrowed")
                across = line_of(clues, marks, "column" if is_row else "row", cell - 1)
                assert all(index + 1 not in block for way in placements(*across) for block in way)
    ways = placements(clue, line)
    for cell in found.cells:
        place = 1 + (cell.column if is_row else cell.row)
        assert {place in set().union(*way) for way in ways} == {cell.value == "filled"}

    claims = {
        rf"Pushed fully \w+, {BLOCK} covers {CELLS}; pushed \w+, {CELLS}. Both include {CELLS}": (
            lambda spots: [min(spots, key=min), max(spots, key=min), set.intersection(*spots)]
        ),
        rf"(?:slides|edge|beside it|known), {BLOCK} covers {CELLS}": (
            lambda spots: [set.intersection(*spots)]
        ),
        rf"{BLOCK} (?:stays within|only in|one place:) {CELLS}": lambda spots: [set.union(*spots)],
    }
    for kind, (pattern, expected) in enumerate(claims.items()):
        for size, number, *said in re.findall(pattern, text):
            met.add(kind)
            block = int(number) - 1 if number else clue.index(int(size))
            assert clue[block] == int(size)
            assert list(map(numbers, said)) == expected([way[block] for way in ways]), text
    if whole := re.search(rf"block in {CELLS} is complete", text):
        met.add("whole")
        run = numbers(whole[1])
        assert all(run in way for way in ways)
        assert numbers(text.rpartition("So ")[2]) <= {min(run) - 1, max(run) + 1}, text
    if counted := re.search(r"lie in (\d+) way", text):
        met.add("counted")
        assert int(counted[1]) == len(ways)
    fills = {1 + (c.column if is_row else c.row) for c in found.cells if c.value == "filled"}
    assert not fills or all(any(fills <= block for block in way) for way in ways)
    return met


def test_every_claim_agrees_with_the_players_marks():
    chance, met = random.Random(1), set()
    subtle = [
        picture
        for picture in pictures(10, 300)
        if any(step.technique == "every_placement" for step in trace(Clues.of(picture)))
    ]
    for picture in pictures(7, 20) + pictures(10, 20) + hard_pictures() + pictures(15, 4):
        for places_crosses in (False, True):
            for position in play(picture, places_crosses, chance):
                met |= check_claims(*position)
    # The steps of a whole solve, which the preview replays, need the hardest technique more often.
    for picture in subtle[:5]:
        clues, grid = Clues.of(picture), [["."] * 10 for _ in picture]
        for step in trace(clues):
            row, column = step.cells[0].row, step.cells[0].column
            told = Hint("step", step.explanation, row, column, line=step.line, cells=step.cells)
            met |= check_claims(clues, list(map("".join, grid)), told)
            for cell in step.cells:
                grid[cell.row][cell.column] = MARK[cell.value]
    assert met == {0, 1, 2, "borrowed", "whole", "counted"}


@pytest.mark.parametrize("places_crosses", [False, True])
@pytest.mark.parametrize(("side", "count"), [(5, 20), (10, 10), (20, 3), (30, 1)])
def test_hints_are_short_and_lead_to_a_fill(side, count, places_crosses):
    chance = random.Random(2)
    for picture in hard_pictures() if side == 10 else pictures(side, count):
        may_cross = places_crosses
        for clues, marks, found in play(picture, places_crosses, chance):
            assert found.value == "filled" or may_cross
            may_cross = places_crosses and found.value == "filled"
            for text in (found.explanation, hint(clues, marks, "nl").explanation):
                assert len(text.split()) <= 45, text


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_steps_of_a_whole_solve_are_short(language):
    for picture in hard_pictures() + pictures(20, 3) + pictures(30, 1):
        for step in trace(Clues.of(picture), language):
            assert len(step.explanation.split()) <= 45, step.explanation


def test_a_mistake_names_a_red_clue_whenever_there_is_one():
    chance, seen = random.Random(3), set()
    for picture in pictures(7, 20) * 20:
        clues = Clues.of(picture)
        marks = ["".join(chance.choices("#x.", (1, 1, 20), k=7)) for _ in picture]
        found = hint(clues, marks)
        if found.status != "mistake":
            continue
        lines = [(direction, index) for direction in ("row", "column") for index in range(7)]
        red = [line for line in lines if not placements(*line_of(clues, marks, *line))]
        seen.add(bool(red))
        assert ("known from the solution" in found.explanation) == (not red)
        assert not red or (found.line, found.row if found.line == "row" else found.column) in red
    assert seen == {False, True}
