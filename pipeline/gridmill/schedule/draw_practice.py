"""Draws practice puzzles: gently rising in effort, mixed in style, and teaching the techniques."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from statistics import median

from gridmill.nonogram.generate import Order
from gridmill.nonogram.grid import Size
from gridmill.nonogram.ladder import Technique
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import Difficulty
from gridmill.schedule.lock import Locked, Place
from gridmill.schedule.rota import Rota
from gridmill.schedule.search import Supply, ran_dry, styles_for
from gridmill.schedule.settings import ScheduleSettings, Wishes
from gridmill.schedule.teaching import OPENING, Course, quota
from gridmill.schedule.twins import TwinIndex

# Some styles and sizes never need a technique, so a search that keeps failing is given up.
_MOST_FAILURES = 2
# A puzzle waits for the lessons before it, but only for so many candidates.
_MOST_HELD_BACK = 200
# An effort so many times the median of its level and size would be too steep a step.
_PEAK = 1.5
_FEWEST_FOR_MEDIAN = 3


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
        self.teaches = schedule.practice_techniques > 0
        self.rota, self.course = Rota(supply.nonograms.styles or {}, supply.streams), Course()
        self.places: set[Place] = set()
        self.twins = TwinIndex(schedule.twins)
        self.taken: Counter[tuple[Difficulty, int]] = Counter()
        self.efforts: defaultdict[tuple[Difficulty, Size], list[int]] = defaultdict(list)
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
        self.twins.add(place, puzzle.solution)
        self.taken[puzzle.difficulty, puzzle.effort] += 1
        self.efforts[puzzle.difficulty, puzzle.size].append(puzzle.effort)
        self.rota.record(puzzle.style)
        self.course.add(puzzle)

    def _draw(
        self, level: Difficulty, place: Place, size: Size, lesson: Technique | None
    ) -> Puzzle:
        technique = lesson or self._technique_due(level)
        if technique and self.failures[technique, size] < _MOST_FAILURES:
            taught = Order(size, level, technique=technique)
            found = self._preferred(place, taught)
            if puzzle := self._gentlest(found, lesson) if lesson else self._rarest(found):
                return puzzle
            self.failures[technique, size] += 1
        order = Order(size, level)
        for found in self._preferred(place, order), self._candidates(place, order):
            if puzzle := self._rarest(found):
                return puzzle
        raise ran_dry(f"practice.{level}", order, place)

    def _candidates(self, place: Place, order: Order) -> Iterator[Puzzle]:
        stream = f"{place}{self.variants.get(place, '')}"
        styles = styles_for(Wishes(), order.size, self.supply.nonograms)
        styles = styles._replace(wanted=self.rota.queue(styles.wanted, stream))
        found = self.supply.candidates(stream, [order], styles)
        return (puzzle for puzzle in found if self.twins.admits(place, puzzle.solution))

    def _preferred(self, place: Place, order: Order) -> Iterator[Puzzle]:
        """The candidates that come after their lessons, and look unlike the rest."""
        for puzzle in itertools.islice(self._candidates(place, order), _MOST_HELD_BACK):
            in_course = not self.teaches or self.course.admits(puzzle)
            if in_course and not self.twins.has_look_alike(place, puzzle.solution):
                yield puzzle

    def _gentlest(self, candidates: Iterator[Puzzle], lesson: Technique) -> Puzzle | None:
        # Those of the first lesson are slow to find, and all as gentle.
        count = 1 if lesson == OPENING[0] else self.schedule.practice_choices
        return min(itertools.islice(candidates, count), key=lambda new: new.effort, default=None)

    def _rarest(self, candidates: Iterator[Puzzle]) -> Puzzle | None:
        """The first whose effort is new in its level and no peak, or else the best of a few."""
        seen: list[Puzzle] = []
        efforts: list[int] = []

        def crowding(puzzle: Puzzle) -> tuple[bool, int]:
            is_peak = puzzle.effort > _PEAK * median(efforts)
            return is_peak, self.taken[puzzle.difficulty, puzzle.effort]

        for puzzle in itertools.islice(candidates, self.schedule.practice_choices):
            seen.append(puzzle)
            efforts = self.efforts[puzzle.difficulty, puzzle.size] + [new.effort for new in seen]
            if len(efforts) >= _FEWEST_FOR_MEDIAN and crowding(puzzle) == (False, 0):
                break
        return min(seen, key=crowding, default=None)

    def _technique_due(self, level: Difficulty) -> Technique | None:
        """A technique that is behind its quota. The hardest set makes that up, in its first half,
        so that a failed search leaves room for another."""
        counts = {name: s.count for name, s in self.schedule.in_order().practice.items() if s.count}
        if level == "easy" or level != [*counts][-1]:
            return None
        drawn = 1 + sum(place.section == level for place in self.places)
        least = quota(self.schedule)
        return self.course.lacking(min(least, -(-2 * least * drawn // counts[level])))


def _sizes(sizes: list[Size], opening: int) -> Iterator[Size]:
    """The sizes in turn. The smallest takes its first `opening` turns in advance."""
    smallest = min(sizes, key=lambda size: size.cells)
    yield from [smallest] * opening
    for size in itertools.cycle(sizes):
        if size == smallest and opening:
            opening -= 1
        else:
            yield size
