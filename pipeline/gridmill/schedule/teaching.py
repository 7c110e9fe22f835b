"""How practice brings in the five techniques, and whether a set of puzzles does so."""

from collections import Counter
from collections.abc import Iterator, Sequence

from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.schedule.settings import ScheduleSettings

LESSON = 3
"""How many puzzles have a technique as their hardest, before the next one comes in."""

OPENING: tuple[Technique, ...] = tuple(name for name in TECHNIQUES[:3] for _ in range(LESSON))
"""The hardest technique of each of the first easy puzzles. The other two take more effort
than the smallest easy grids have, and come in as it rises."""

_PUZZLES_FOR_EACH = 10


def quota(schedule: ScheduleSettings) -> int:
    """How many practice puzzles must need each technique: at most a tenth of them."""
    total = sum(wanted.count for wanted in schedule.practice.values())
    return min(schedule.practice_techniques, total // _PUZZLES_FOR_EACH)


def teaching_faults(practice: Sequence[Puzzle], least: int) -> Iterator[str]:
    """Checks that the techniques come in order, and that `least` puzzles need each.

    `practice` is in playing order. Two techniques may come in with the same puzzle.
    """
    met: set[Technique] = set()
    for puzzle in practice:
        new = [name for name in puzzle.techniques if name not in met]
        met.update(new)
        if new and (skipped := [name for name in _simpler(new[-1]) if name not in met]):
            yield f"{puzzle.id} needs {new[-1]} before any puzzle needs {skipped[0]}"
    counts = Counter(name for puzzle in practice for name in puzzle.techniques)
    for name in TECHNIQUES:
        if counts[name] < least:
            yield f"expected at least {least} puzzles that need {name}, found {counts[name]}"


class Course:
    """The practice puzzles so far, and what they ask of the next one.

    Practice is played in order of effort, so a technique is held back by keeping it out of the
    puzzles below some effort.
    """

    def __init__(self) -> None:
        self._needing: Counter[Technique] = Counter()
        self._first: dict[Technique, int] = {}
        self._lessons: dict[Technique, list[int]] = {name: [] for name in TECHNIQUES}

    def add(self, puzzle: Puzzle) -> None:
        self._needing.update(puzzle.techniques)
        for name in puzzle.techniques:
            self._first[name] = min(puzzle.effort, self._first.get(name, puzzle.effort))
        if puzzle.techniques:
            hardest = puzzle.techniques[-1]
            self._lessons[hardest] = sorted([*self._lessons[hardest], puzzle.effort])[:LESSON]

    def admits(self, puzzle: Puzzle) -> bool:
        """Whether the puzzle would come after the lessons in all simpler techniques."""
        hardest = puzzle.techniques[-1]
        if hardest == TECHNIQUES[-1] and puzzle.difficulty == "easy":
            return False
        for name in _simpler(hardest):
            is_met = self._first.get(name, puzzle.effort) < puzzle.effort
            if not is_met and name not in puzzle.techniques:
                return False
            if any(effort >= puzzle.effort for effort in self._lessons[name]):
                return False
        return True

    def lacking(self, due: int) -> Technique | None:
        """The hardest technique that fewer than `due` puzzles need."""
        return next((name for name in reversed(TECHNIQUES) if self._needing[name] < due), None)


def _simpler(technique: Technique) -> tuple[Technique, ...]:
    return TECHNIQUES[: TECHNIQUES.index(technique)]
