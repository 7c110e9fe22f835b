from msgspec import structs

from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.teaching import Course, teaching_faults


def needing(*ranks, effort=0, level="medium"):
    techniques = tuple(TECHNIQUES[rank - 1] for rank in ranks)
    return structs.replace(Puzzle.of(("#",), level, effort), id="p", techniques=techniques)


def test_techniques_may_come_in_together_but_not_early():
    assert not list(teaching_faults([needing(1, 2), needing(3), needing(4, 5)], 1))
    assert list(teaching_faults([needing(1), needing(1, 3), needing(2)], 0)) == [
        "p needs overlap before any puzzle needs finished_line"
    ]


def test_each_technique_is_counted():
    assert list(teaching_faults([needing(1, 2, 3, 4, 5), needing(1, 2, 3, 4)], 2)) == [
        "expected at least 2 puzzles that need every_placement, found 1"
    ]


def test_a_technique_waits_for_the_lessons_before_it():
    course = Course()
    for effort in (10, 12, 14, 50):
        course.add(needing(1, 2, effort=effort))
    assert not course.admits(needing(2, 3, effort=14))
    assert course.admits(needing(2, 3, effort=15))
    assert not course.admits(needing(2, 4, effort=90))
    assert not course.admits(needing(3, 4, 5, effort=70, level="easy"))
