"""What calibration needs of a project: its puzzles by id, and a way to save the weights."""

from collections.abc import Callable, Iterable
from pathlib import Path

from gridmill.changes.config_numbers import config_with_numbers
from gridmill.nonogram.calibration.calibrate import Calibration
from gridmill.nonogram.calibration.report import KnownPuzzle
from gridmill.nonogram.formats.reading import read_puzzles
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.project.folder import Project, exclusive
from gridmill.schedule.lock import Lock
from gridmill.support.cells import identity
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import write_atomically


def puzzles_by_id(lock: Lock, files: Iterable[Path]) -> dict[str, KnownPuzzle]:
    """The lock's puzzles, banned ones too, and those of `files` by their own id and Gridmill's."""
    known = {one.puzzle.id: KnownPuzzle(one.puzzle.id, one.puzzle.clues) for one in lock.banned}
    for place, locked in lock.by_place().items():
        puzzle = locked.puzzle
        known[puzzle.id] = KnownPuzzle(puzzle.id, puzzle.clues, str(place.date or ""), str(place))
    for path in files:
        for entry in read_puzzles(path):
            for one in filter(None, (entry.id, puzzle_id(entry.goal) if entry.goal else "")):
                found = KnownPuzzle(one, entry.clues, entry.date)
                if known.setdefault(identity(one), found).clues != entry.clues:
                    raise InputError(f"two different puzzles have the id {one!r}", path)
    return known


def save_weights(project: Project, calibration: Calibration, notice: Callable[[str], None]) -> Path:
    """Writes the weights that changed, and returns the file. Refuses a fit that is no better."""
    if not calibration.fit.is_better:
        raise CheckError("the fitted weights are not clearly better, so nothing was written")
    changed = {
        name: weight
        for name, weight in calibration.fit.weights.items()
        if weight != getattr(calibration.current, name)
    }
    with exclusive(project, notice):
        if Project(project.root).config.nonograms.grading != calibration.current:
            cause = "the grading changed while this command ran, so nothing was saved; run it again"
            raise InputError(cause, project.configs)
        path, content = config_with_numbers(project, "nonograms.grading", changed)
        write_atomically(path, content)
    return path
