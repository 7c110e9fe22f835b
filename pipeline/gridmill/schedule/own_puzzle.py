"""Examines a curator's own puzzle before it is pinned, and offers repairs if it is unfit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from gridmill.nonogram.formats import Entry, select
from gridmill.nonogram.grade import graded
from gridmill.nonogram.grid import Picture, Size
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.offensive import find_offensive, find_pinwheel
from gridmill.nonogram.proof.first_solution import first_solution
from gridmill.nonogram.proof.prove import prove
from gridmill.nonogram.puzzle import Puzzle, labels_of
from gridmill.nonogram.repair.bend import bend
from gridmill.nonogram.repair.fewest_changes import Repair, find_repair
from gridmill.nonogram.repair.shape import Shape
from gridmill.nonogram.repair.tidy import find_tidy_repair
from gridmill.nonogram.settings import Difficulty, NonogramSettings
from gridmill.nonogram.verdict import remarks, why_impossible
from gridmill.support.errors import CheckError, InputError

LEAST_LIKENESS = 70
"""Below this, most traced icons cannot be told from a blob."""


class SeveralPuzzlesError(InputError):
    """The file holds several puzzles, and none was chosen."""


@dataclass(frozen=True)
class Offer:
    """A repair, and the puzzle that it gives."""

    repair: Repair
    puzzle: Puzzle
    spoils: bool
    """Whether it erases a part of the drawing, leaves a speck or breaks its symmetry."""


@dataclass(frozen=True)
class Examined:
    """A puzzle that is fit to pin, or its fault and the repairs on offer."""

    puzzle: Puzzle | None
    """The file's own, if there is no fault."""
    fault: str | None = None
    offers: Mapping[str, Offer] = field(default_factory=dict)
    """The `fewest` changes and, unless those leave the drawing whole, a `tidy` repair. `aimed` adds
    the `grade` repair."""

    def offer_for(self, wanted: str) -> str | None:
        """The name of the offer that answers a wish for a repair.

        The fewest changes are the tidy repair too, if they leave the drawing whole.
        """
        if wanted in self.offers:
            return wanted
        fewest = self.offers.get("fewest")
        return "fewest" if wanted == "tidy" and fewest and not fewest.spoils else None


@dataclass(frozen=True)
class Wishes:
    """What a curator asks of the pictures to pin, and allows."""

    size: Size | None = None
    """To trace images at, in place of their days' sizes."""
    repair: str | None = None
    """The offer to accept for a file's puzzle."""
    exception: bool = False
    likeness: int = LEAST_LIKENESS
    """The least that a puzzle must have to its image, in percent."""
    flagged: bool = False
    """Whether a tracing that the offensive-figure screen flags is offered, with a note on it."""


@dataclass(frozen=True)
class Accepted:
    """A file's puzzle as it would be pinned."""

    examined: Examined
    chosen: str | None
    """The name of the offer that was taken."""
    notes: tuple[str, ...]

    @property
    def puzzle(self) -> Puzzle | None:
        return self.examined.offers[self.chosen].puzzle if self.chosen else self.examined.puzzle

    @property
    def refusal(self) -> str:
        """Why there is no puzzle."""
        offers = " or ".join(self.examined.offers)
        way_out = f"a repair is on offer: {offers}" if offers else "no repair was found"
        return f"{self.examined.fault}; {way_out}"


def accept(
    entry: Entry, repair: str | None, level: Difficulty | None, settings: NonogramSettings
) -> Accepted:
    """Examines a puzzle for a place of this difficulty, and takes the repair that was asked for."""
    found = examine(entry, settings)
    if level:
        found = aimed(found, entry, level, settings)
    accepted = Accepted(found, found.offer_for(repair) if repair else None, ())
    notes: list[object] = [entry.remark]
    if puzzle := accepted.puzzle:
        if level and puzzle.difficulty != level and "grade" not in found.offers:
            notes.append(f"found no {level} puzzle near it")
        notes.append(find_offensive(puzzle.solution))
    return replace(accepted, notes=tuple(str(note) for note in notes if note))


def choose_entries(
    path: Path, index: int | None, wanted_id: str | None, several: bool
) -> dict[str, Entry]:
    """The puzzle that was asked for, or all of the file's if `several` are welcome.

    Each has a name for messages: the file's, with an index if there is more than one.
    """
    found = dict(islice(select(path, index, wanted_id), None if several else 2))
    if len(found) > 1 and not several:
        raise SeveralPuzzlesError("holds more than one puzzle", path)
    named = {f"{path}[{at}]" if len(found) > 1 else str(path): entry for at, entry in found.items()}
    for name, entry in named.items():
        if entry.goal_fits is False:
            raise CheckError(f"{remarks(entry)[-1]}; correct one of them, or remove the goal", name)
    return named


def examine(entry: Entry, settings: NonogramSettings) -> Examined:
    """Checks that the puzzle is unique, line-solvable and free of pinwheels, and grades it anew."""
    proof = prove(entry.clues, settings.proof_seconds)
    if proof.solutions == 0:
        return Examined(None, f"no solution: {why_impossible(entry.clues)}")
    lines = line_solve(entry.clues)
    picture: Picture | None
    if proof.solutions == 1:
        picture = proof.found[0]
        fault: object = find_pinwheel(picture)
        if lines.marks != picture:
            cells = f"{lines.cells_settled:,} of {entry.clues.size.cells:,} cells"
            fault = f"stuck: line solving settles only {cells}"
        if not fault:
            return Examined(graded(picture, settings.grading).labelled(labels_of(entry)))
    elif proof.timed_out and lines.solved:
        # The picture may be sound, and the machine's speed must not get it changed.
        return Examined(None, f"{proof.objection(())}; raise nonograms.proof_seconds")
    else:
        picture = entry.goal or first_solution(entry.clues, settings.search.patience_cells)
        fault = proof.objection(())
    return Examined(None, str(fault), _offers(picture, entry, settings) if picture else {})


def _offers(picture: Picture, entry: Entry, settings: NonogramSettings) -> dict[str, Offer]:
    offers: dict[str, Offer] = {}
    for name, find in (("fewest", find_repair), ("tidy", find_tidy_repair)):
        repair = find(picture, settings)
        if repair and all(repair.picture != offer.repair.picture for offer in offers.values()):
            offers[name] = _offer(picture, repair, entry, settings)
            if not offers[name].spoils:
                break
    return offers


def aimed(
    found: Examined, entry: Entry, difficulty: Difficulty, settings: NonogramSettings
) -> Examined:
    """Adds the `grade` repair, unless the puzzle has this difficulty or nothing near it has."""
    if found.puzzle and found.puzzle.difficulty == difficulty:
        return found
    picture = found.puzzle.solution if found.puzzle else entry.goal
    if not (picture and (repair := bend(picture, difficulty, settings))):
        return found
    offer = _offer(picture, repair, entry, settings)
    return replace(found, offers={**found.offers, "grade": offer})


def _offer(picture: Picture, repair: Repair, entry: Entry, settings: NonogramSettings) -> Offer:
    puzzle = graded(repair.picture, settings.grading).labelled(labels_of(entry))
    return Offer(repair, puzzle, Shape(picture).is_spoilt_by(repair.changes))
