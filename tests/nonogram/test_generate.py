from statistics import median

import pytest
from msgspec.structs import replace

from gridmill.nonogram.factory import produce, puzzles_in
from gridmill.nonogram.generate import ANY_EFFORT, Order, Source, parse_efforts
from gridmill.nonogram.grade import grade_of, sweeps_of, techniques_of
from gridmill.nonogram.grid import Clues, Size, canonical_key, transposed
from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_offensive, find_pinwheel
from gridmill.nonogram.settings import DIFFICULTIES
from gridmill.nonogram.styles import FREE_STYLES
from gridmill.project.config import load_config
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, no_progress

TEN = Size(10, 10)


@pytest.fixture(scope="module")
def settings(checkout):
    return load_config(checkout / "configs").nonograms


def batch(settings, order, indexes, style="eddy", seed=1, purpose="test"):
    return list(Source(settings, seed, purpose, order, style).batch(indexes))


def made(settings, order, count, style="eddy", mix=None):
    source = Source(settings, 1, "test", order, style)
    return puzzles_in(b"".join(produce(source, count, IN_PROCESS, no_progress, mix)))


def half_turned(picture):
    return tuple(row[::-1] for row in picture[::-1])


def specks(picture):
    cells = {(x, y): mark for y, row in enumerate(picture) for x, mark in enumerate(row)}
    return sum(
        mark not in map(cells.get, [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)])
        for (x, y), mark in cells.items()
    )


def test_a_candidate_depends_on_seed_purpose_and_index_alone(settings):
    order = Order(Size(12, 12), "hard")
    whole = batch(settings, order, range(5))
    assert whole == batch(settings, order, range(2)) + batch(settings, order, range(2, 5))
    assert not set(whole) & set(batch(settings, order, range(5), seed=2))
    assert not set(whole) & set(batch(settings, order, range(5), purpose="other"))


@pytest.mark.parametrize("change", [{"per_switch": 40}, {"medium_sweeps": 3}])
def test_a_picture_drawn_again_is_graded_by_the_settings_of_the_moment(settings, change):
    other = replace(settings, grading=replace(settings.grading, **change))
    before, after = (
        [puzzle for _, puzzle in batch(each, Order(TEN), range(20))] for each in (settings, other)
    )
    assert [puzzle.id for puzzle in before] == [puzzle.id for puzzle in after]
    assert before != after
    for puzzle in after:
        assert (puzzle.difficulty, puzzle.effort) == grade_of(puzzle.clues, other.grading)


@pytest.mark.parametrize("level", DIFFICULTIES)
@pytest.mark.parametrize("size", ["5x5", "5x6", "7x7", "5x30", "12x4", "20x13", "30x30", "64x10"])
def test_every_size_gives_every_difficulty_solvable_graded_and_screened(settings, size, level):
    for puzzle in made(settings, Order(Size.parse(size), level), 2):
        assert (str(puzzle.size), line_solve(puzzle.clues).marks) == (size, puzzle.solution)
        assert grade_of(puzzle.clues, settings.grading) == (level, puzzle.effort)
        assert (puzzle.difficulty, puzzle.techniques) == (level, (*techniques_of(puzzle.clues),))
        assert not (find_pinwheel(puzzle.solution) or find_offensive(puzzle.solution))


@pytest.mark.parametrize("style", FREE_STYLES)
def test_hard_puzzles_lie_well_above_the_bound_and_stay_tidy_and_symmetric(settings, style):
    found = batch(settings, Order(TEN, "hard"), range(30), style)
    assert all(key == canonical_key(puzzle.solution) for key, puzzle in found)
    pictures = [puzzle.solution for _, puzzle in found]
    sweeps = [
        min(sum(map(bool, sweeps_of(Clues.of(view)))) for view in (picture, transposed(picture)))
        for picture in pictures
    ]
    assert min(sweeps) >= 12
    assert median(sweeps) >= 16
    assert len(set(sweeps)) >= 4
    assert max(map(specks, pictures)) <= 4
    for picture in pictures:
        diagonals = transposed(picture), half_turned(transposed(picture))
        assert (picture in diagonals) == (style == "agate")
        assert style == "agate" or picture == half_turned(picture)


@pytest.mark.parametrize("efforts", [range(50), range(100, 103), range(300, 400)])
def test_efforts_are_made_to_order(settings, efforts):
    puzzles = made(settings, Order(TEN, None, efforts), 5, "agate")
    assert [puzzle.effort in efforts for puzzle in puzzles] == [True] * 5


@pytest.mark.parametrize("technique", TECHNIQUES[:3])
def test_an_easy_order_has_its_technique_as_the_hardest(settings, technique):
    puzzles = made(settings, Order(Size(5, 5), "easy", technique=technique), 3)
    assert {puzzle.techniques[-1] for puzzle in puzzles} == {technique}


def test_the_rarest_technique_is_made_to_order(settings):
    puzzles = made(settings, Order(TEN, "hard", technique="every_placement"), 3)
    assert all("every_placement" in techniques_of(puzzle.clues) for puzzle in puzzles)


def test_a_search_may_vary_a_known_picture_into_a_new_one_as_ordered(settings):
    order = Order(Size(6, 6), "easy", range(30, 60))
    source = Source(settings, 1, "test", order, "agate")
    drawn = source.search(range(100)).puzzles
    known = {key for key, _ in drawn}
    again = source.search(range(100), known=known)
    assert (again.puzzles, again.repeats) == ([], len(drawn))
    varied = source.search(range(100), known=known, may_vary=True).puzzles
    assert len(varied) >= 50
    for key, puzzle in varied:
        assert key not in known
        assert puzzle.difficulty == "easy"
        assert puzzle.effort in order.efforts
        assert puzzle.solution == transposed(puzzle.solution) or (
            puzzle.solution[::-1] == transposed(puzzle.solution[::-1])
        )


def test_a_search_that_fails_ends_after_its_steps(settings):
    source = Source(settings, 1, "test", Order(TEN, efforts=range(1)), "eddy")
    assert source.search(range(2)) == ([], 12_000, 0)
    assert source.search(range(1000), steps=1) == ([], 6000, 0)


def test_the_free_styles_take_over_from_a_mix_that_misses_the_order(settings):
    order, mix = Order(Size(5, 5), "hard"), {"tiling": 1}
    assert {puzzle.style for puzzle in made(settings, order, 4, mix=mix)} <= {*FREE_STYLES}
    with pytest.raises(InputError, match=r"no hard 5x5 puzzle was found.* or the style"):
        made(settings, order, 4, "tiling")


def test_an_impossible_effort_is_refused_with_the_usual_ones(settings):
    cause = r"no easy 7x7 puzzle of effort 900\.\. was .* Most easy 7x7 puzzles have \d+\.\.\d+\."
    with pytest.raises(InputError, match=cause):
        made(settings, Order(Size(7, 7), "easy", parse_efforts("900..")), 1)


def test_efforts_are_read_with_both_ends_included():
    texts = "80..120", "..5", " 7 .. 7 ", ".."
    assert [*map(parse_efforts, texts)] == [range(80, 121), range(6), range(7, 8), ANY_EFFORT]


@pytest.mark.parametrize("text", ["80", "80-120", "9..3", "-1..5", "1..99999999999", ""])
def test_bad_efforts_are_refused(text):
    with pytest.raises(ValueError, match=r"MIN\.\.MAX|is above"):
        parse_efforts(text)


@pytest.mark.parametrize(("size", "count"), [("1x1", 1), ("2x2", 13), ("3x3", 383)])
def test_a_tiny_grid_gets_every_line_solvable_picture_but_the_blank_one(settings, size, count):
    found = batch(settings, Order(Size.parse(size)), range(15_000))
    assert len({puzzle.solution for _, puzzle in found}) == count


def test_the_smallest_daily_has_thousands_of_easy_puzzles(settings):
    assert len(dict(batch(settings, Order(Size(5, 5), "easy"), range(30_000)))) > 3000


def test_asking_for_more_than_exist_ends(settings):
    hasty = replace(settings, search=replace(settings.search, patience_cells=50_000))
    with pytest.raises(InputError, match=r"only \d+ distinct 3x3 ones"):
        made(hasty, Order(Size(3, 3)), 102)


def test_a_size_past_the_limit_is_refused(settings):
    with pytest.raises(InputError, match="1 to 64 cells; this puzzle is 65x5"):
        batch(settings, Order(Size(65, 5)), range(1))
