from itertools import islice

import pytest
from msgspec.structs import replace

from gridmill.errors import InputError
from gridmill.nonogram.generate import Source, new_puzzles
from gridmill.nonogram.grade import difficulty_of, effort_of, efforts_of
from gridmill.nonogram.grid import Clues, Size, canonical, clue_of, transposed
from gridmill.nonogram.settings import DIFFICULTIES, MAX_EFFORT
from gridmill.nonogram.solve import line_solve
from gridmill.project.config import load_config

ANY_EFFORT = range(MAX_EFFORT)


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


def batch(settings, indexes=range(200), seed=1, purpose="test", size="10x10"):
    return list(Source(settings, seed, purpose, Size.parse(size), ANY_EFFORT).batch(indexes))


def test_a_candidate_depends_on_seed_purpose_and_index_alone(settings):
    whole = batch(settings)
    assert whole == batch(settings, range(77)) + batch(settings, range(77, 200))
    assert not set(whole) & {*batch(settings, seed=2), *batch(settings, purpose="other")}


@pytest.mark.parametrize("size", ["5x5", "12x4", "4x12", "20x20", "64x10"])
def test_candidates_are_solvable_graded_and_in_style(settings, size):
    candidates = batch(settings, range(60), size=size)
    assert candidates
    style = settings.pattern
    for picture, effort in candidates:
        clues = Clues.of(picture)
        solution = line_solve(clues)
        assert (str(clues.size), solution.marks) == (size, picture)
        assert effort == effort_of(Clues.of(picture), settings.grading)
        assert style.min_fill <= 100 * "".join(picture).count("#") / clues.size.cells
        assert style.max_fill >= 100 * "".join(picture).count("#") / clues.size.cells
        lines = picture + transposed(picture)
        assert 100 * sum(len(set(line)) == 1 for line in lines) <= style.max_plain_lines * len(
            lines
        )


def test_repairs_rescue_stuck_patterns(settings):
    unrepaired = batch(replace(settings, search=replace(settings.search, repairs=0)))
    assert set(unrepaired) < set(batch(settings))


def test_clumping_makes_fewer_blocks(settings):
    def blocks_a_row(clumping):
        styled = replace(settings, pattern=replace(settings.pattern, clumping=clumping))
        rows = [row for picture, _ in batch(styled) for row in picture]
        return sum(len(clue_of(row)) for row in rows) / len(rows)

    assert blocks_a_row(70) < 0.9 * blocks_a_row(0)


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_one_size_has_every_difficulty(settings, level):
    efforts = efforts_of(level, settings.grading)
    assert {difficulty_of(efforts[end], settings.grading) for end in (0, -1)} == {level}
    puzzles = new_puzzles(Source(settings, 1, "test", Size(10, 10), efforts), set())
    assert [puzzle.difficulty for puzzle in islice(puzzles, 5)] == [level] * 5


def test_asking_for_more_than_exist_ends(settings):
    hasty = replace(settings, search=replace(settings.search, patience_cells=50_000))
    with pytest.raises(InputError, match="test: too few easy 3x3 puzzles"):
        list(new_puzzles(Source(hasty, 1, "test", Size(3, 3), ANY_EFFORT), set()))


def test_all_eight_views_have_one_canonical_picture():
    picture, views = ("##.", "#.."), set()
    for _ in range(4):
        picture = transposed(picture[::-1])
        views |= {picture, picture[::-1]}
    assert len(views) == 8
    assert {canonical(view) for view in views} == {min(views)}
