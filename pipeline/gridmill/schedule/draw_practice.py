"""Draws practice puzzles: gently rising in effort, mixed in style, and teaching the techniques."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping

from gridmill.nonogram.grade import efforts_of
from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import TECHNIQUES, Technique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty, Grading, mix_at
from gridmill.nonogram.styles import BLOBS
from gridmill.schedule.lock import Locked, Place
from gridmill.schedule.rota import Rota
from gridmill.schedule.search import Supply
from gridmill.schedule.settings import ScheduleSettings
from gridmill.schedule.teaching import OPENING, Course, quota

# Some styles and sizes never need a technique, so a search that keeps failing is given up.
_MOST_FAILURES = 4
# The last search for a technique takes any effort, and is so many times longer.
_LAST_PERSISTENCE = 8

_Test = Callable[[Puzzle], bool]


class PracticeDraw:
    """Adds to the practice puzzles that are `present`. `variants` name other random streams."""

    def __init__(
        self,
        present: Iterable[Locked],
        schedule: ScheduleSettings,
        supply: Supply,
        variants: Mapping[Place, str],
    ) -> None:
        self.schedule, self.supply, self.variants = schedule, supply, variants
        self.grading = supply.nonograms.grading
        self.teaches = schedule.practice_techniques > 0
        self.rota, self.course = Rota(supply.nonograms.styles or {}, supply.streams), Course()
        self.places: set[Place] = set()
        self.efforts: Counter[int] = Counter()
        self.failures: Counter[tuple[Technique, Size]] = Counter()
        for entry in present:
            if entry.place:
                taught = entry.with_techniques() if self.teaches else entry
                self._record(entry.place, taught.puzzle)

    def missing(self) -> Iterator[tuple[Place, Puzzle]]:
        for level, wanted in self.schedule.in_order().practice.items():
            opening = OPENING if level == "easy" and self.teaches else ()
            sizes = _sizes([*map(Size.parse, wanted.sizes)], len(opening))
            for index, size in enumerate(itertools.islice(sizes, wanted.count)):
                if (place := Place(level, index + 1)) not in self.places:
                    lesson = opening[index] if index < len(opening) else None
                    puzzle = self._draw(level, place, size, lesson)
                    self._record(place, puzzle)
                    yield place, puzzle

    def _record(self, place: Place, puzzle: Puzzle) -> None:
        self.places.add(place)
        self.efforts[puzzle.effort] += 1
        self.rota.record(puzzle.style)
        self.course.add(puzzle)

    def _draw(
        self, level: Difficulty, place: Place, size: Size, lesson: Technique | None
    ) -> Puzzle:
        efforts = efforts_of(level, self.grading)
        stream = f"{place}{self.variants.get(place, '')}"
        styles = self.rota.queue(mix_at(self.supply.nonograms, size), stream)

        def few(
            count: int,
            styles: list[str],
            suits: _Test,
            within: range = efforts,
            persistence: int = 1,
        ) -> list[Puzzle]:
            tiers = [(within, styles)]
            found = self.supply.candidates(stream, size, tiers, lesson == OPENING[0], persistence)
            return list(itertools.islice(filter(suits, found), count))

        def teaches(puzzle: Puzzle) -> bool:
            needed = puzzle.techniques[-1:] if lesson else puzzle.techniques
            return technique in needed and self.course.admits(puzzle)

        choices = self.schedule.practice_choices
        technique = lesson or self._technique_due(level)
        if technique and self.failures[technique, size] < _MOST_FAILURES:
            if lesson:
                found = few(1 if lesson == OPENING[0] else choices, styles, teaches)
            else:
                rich = self._styles_for(technique, styles)
                gentle = range(efforts.start, min(efforts.stop, _steep_from(self.grading)))
                is_last_try = self.failures[technique, size] == _MOST_FAILURES - 1
                reach = (efforts, _LAST_PERSISTENCE) if is_last_try else (gentle, 1)
                found = few(1, rich, teaches, *reach)
            if found:
                self.failures[technique, size] = 0
                return min(found, key=lambda puzzle: puzzle.effort)
            self.failures[technique, size] += 1
        found = few(choices, styles, self.course.admits) if self.teaches else []
        if found := found or few(choices, styles, lambda _: True):
            return min(found, key=lambda p: crowding(p.effort, self.efforts, self.grading))
        raise self.supply.ran_dry(f"practice.{level}", size, efforts, str(place))

    def _styles_for(self, technique: Technique, styles: list[str]) -> list[str]:
        """Plain patterns for the last technique, where the project has them: a designed picture
        needs it only once in tens of thousands of candidates."""
        has_pattern = self.supply.nonograms.pattern is not None
        return [BLOBS] if technique == TECHNIQUES[-1] and has_pattern else styles

    def _technique_due(self, level: Difficulty) -> Technique | None:
        """A technique that is behind its quota. The hardest set makes that up, in its first half,
        so that a failed search leaves room for another."""
        counts = {name: s.count for name, s in self.schedule.in_order().practice.items() if s.count}
        if level == "easy" or level != [*counts][-1]:
            return None
        drawn = 1 + sum(place.section == level for place in self.places)
        least = quota(self.schedule)
        return self.course.lacking(min(least, -(-2 * least * drawn // counts[level])))


def crowding(effort: int, taken: Counter[int], grading: Grading) -> tuple[bool, int]:
    """Ranks an effort for a practice level: the fewer puzzles lie near it, the lower.

    Hard has no top, and its rare peaks would be steps too steep. So it is given medium's span,
    and whatever lies beyond comes last.
    """
    is_peak = effort >= grading.hard_from + len(efforts_of("medium", grading))
    return is_peak, taken[effort - 1] + 2 * taken[effort] + taken[effort + 1]


def _steep_from(grading: Grading) -> int:
    """Where even a puzzle that teaches a technique would be too big a step."""
    return grading.hard_from + 2 * len(efforts_of("medium", grading))


def _sizes(sizes: list[Size], opening: int) -> Iterator[Size]:
    """The sizes in turn. The smallest takes its first `opening` turns in advance."""
    smallest = min(sizes, key=lambda size: size.cells)
    yield from [smallest] * opening
    for size in itertools.cycle(sizes):
        if size == smallest and opening:
            opening -= 1
        else:
            yield size
