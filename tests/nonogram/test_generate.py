import itertools

import pytest
from msgspec.structs import replace

from gridmill.nonogram.factory import produce
from gridmill.nonogram.generate import Source
from gridmill.nonogram.grade import difficulty_of, effort_of, efforts_of
from gridmill.nonogram.grid import Size, canonical_key, clue_of, transposed
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_pinwheel
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import DIFFICULTIES, MAX_EFFORT, Pattern, SymmetryMix
from gridmill.project.config import load_config
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, no_progress

ANY_EFFORT = range(MAX_EFFORT)
ANY_PICTURE = Pattern(
    min_fill=0,
    max_fill=100,
    clumping=0,
    max_specks=100,
    max_plain_lines=100,
    max_given_lines=100,
    symmetry=SymmetryMix(none=1),
)


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


def styled(settings, **changes):
    return replace(settings, pattern=replace(settings.pattern, **changes))


def batch(settings, indexes=range(200), seed=1, purpose="test", size="10x10"):
    return list(Source(settings, seed, purpose, Size.parse(size), ANY_EFFORT).batch(indexes))


def pictures(*args, **options):
    return [puzzle.solution for _, puzzle in batch(*args, **options)]


def mirrored(picture):
    return tuple(row[::-1] for row in picture)


def specks(picture):
    cells = {(x, y): mark for y, row in enumerate(picture) for x, mark in enumerate(row)}
    return sum(
        mark not in map(cells.get, [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        for (x, y), mark in cells.items()
    )


def is_given(line):
    clue = clue_of(line)
    return not clue or sum(clue) + len(clue) - 1 == len(line)


def test_a_candidate_depends_on_seed_purpose_and_index_alone(settings):
    whole = batch(settings)
    assert whole == batch(settings, range(77)) + batch(settings, range(77, 200))
    assert not set(whole) & {*batch(settings, seed=2), *batch(settings, purpose="other")}


@pytest.mark.parametrize("size", ["5x5", "12x4", "4x12", "20x20", "64x10", "10x64"])
def test_candidates_are_solvable_graded_and_in_style(settings, size):
    candidates = batch(settings, range(100), size=size)
    assert candidates
    style = settings.pattern
    for key, puzzle in candidates:
        picture, cells = puzzle.solution, puzzle.size.cells
        effort = effort_of(puzzle.clues, settings.grading)
        graded = Puzzle.of(picture, difficulty_of(effort, settings.grading), effort)
        assert replace(puzzle, techniques=()) == graded
        assert (str(puzzle.size), line_solve(puzzle.clues).marks) == (size, picture)
        assert key == canonical_key(picture)
        assert style.min_fill * cells <= 100 * "".join(picture).count("#") <= style.max_fill * cells
        assert 100 * specks(picture) <= style.max_specks * cells
        plain = sum(len(set(line)) == 1 for line in picture + transposed(picture))
        assert 100 * plain <= style.max_plain_lines * sum(puzzle.size)
        for lines in (picture, transposed(picture)):
            assert 100 * sum(map(is_given, lines)) <= style.max_given_lines * len(lines)


@pytest.mark.parametrize("size", ["9x9", "10x10", "7x12"])
@pytest.mark.parametrize(
    ("name", "left_right", "top_bottom", "half_turn"),
    [
        ("none", False, False, False),
        ("left_right", True, False, False),
        ("top_bottom", False, True, False),
        ("both_mirrors", True, True, True),
        ("half_turn", False, False, True),
    ],
)
def test_repairs_rescue_stuck_patterns_and_keep_their_symmetry(
    settings, size, name, left_right, top_bottom, half_turn
):
    settings = styled(settings, symmetry=SymmetryMix(**{name: 1}))
    unrepaired = pictures(replace(settings, search=replace(settings.search, repairs=0)), size=size)
    repaired = pictures(settings, size=size)
    assert set(unrepaired) < set(repaired)
    assert all(picture == mirrored(picture) for picture in repaired) == left_right
    assert all(picture == picture[::-1] for picture in repaired) == top_bottom
    assert all(picture == mirrored(picture[::-1]) for picture in repaired) == half_turn


def test_symmetries_mix_by_their_weights(settings):
    drawn = pictures(styled(settings, symmetry=SymmetryMix(none=1, left_right=3)), range(1000))
    assert 0.7 < sum(picture == mirrored(picture) for picture in drawn) / len(drawn) < 0.8
    with pytest.raises(ValueError, match="at least one symmetry"):
        SymmetryMix()


def test_clumping_makes_fewer_blocks(settings):
    def blocks_a_row(clumping):
        rows = list(itertools.chain(*pictures(styled(settings, clumping=clumping))))
        return sum(len(clue_of(row)) for row in rows) / len(rows)

    assert blocks_a_row(70) < 0.9 * blocks_a_row(0)


def test_no_candidate_holds_a_pinwheel(settings):
    # Static with a half turn is where they arise most.
    prone = replace(ANY_PICTURE, min_fill=50, max_fill=70, symmetry=SymmetryMix(half_turn=1))
    drawn = pictures(replace(settings, pattern=prone), range(5000), size="7x7")
    assert drawn
    assert not any(map(find_pinwheel, drawn))


@pytest.mark.parametrize(("size", "count"), [("1x1", 2), ("2x2", 14), ("3x3", 384)])
def test_a_permissive_style_reaches_every_line_solvable_picture(settings, size, count):
    drawn = pictures(replace(settings, pattern=ANY_PICTURE), range(15_000), size=size)
    assert len(set(drawn)) == count


def test_the_smallest_daily_has_thousands_of_easy_puzzles(settings):
    source = Source(settings, 1, "test", Size(5, 5), efforts_of("easy", settings.grading))
    assert len(dict(source.batch(range(30_000)))) > 3000


@pytest.mark.parametrize("level", DIFFICULTIES)
def test_one_size_has_every_difficulty(settings, level):
    efforts = efforts_of(level, settings.grading)
    assert {difficulty_of(efforts[end], settings.grading) for end in (0, -1)} == {level}
    kept = Source(settings, 1, "test", Size(10, 10), efforts).batch(range(1000))
    assert [puzzle.difficulty for _, puzzle in itertools.islice(kept, 5)] == [level] * 5


def test_asking_for_more_than_exist_ends(settings):
    hasty = replace(settings, search=replace(settings.search, patience_cells=50_000))
    with pytest.raises(InputError, match=r"only \d+ distinct 3x3 ones"):
        list(
            produce(Source(hasty, 1, "test", Size(3, 3), ANY_EFFORT), 102, IN_PROCESS, no_progress)
        )


def test_a_size_past_the_limit_is_refused(settings):
    with pytest.raises(InputError, match="1 to 64 cells; this puzzle is 65x5"):
        list(Source(settings, 1, "test", Size(65, 5), ANY_EFFORT).batch(range(1)))
