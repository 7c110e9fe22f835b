"""Fits to the times of simulated players."""

import json
import random
from statistics import median

import numpy as np
import pytest
from msgspec.structs import asdict, replace

from gridmill.nonogram.calibration.calibrate import calibrate
from gridmill.nonogram.calibration.weights import rank_correlation
from gridmill.nonogram.grade import effort_of
from gridmill.nonogram.grid import Clues
from gridmill.nonogram.line_solver import line_solve
from gridmill.nonogram.puzzle import puzzle_id
from gridmill.project.folder import DEFAULTS, Project
from gridmill.support.errors import InputError
from nonogram.calibration.simulated_players import Crowd, planted_in, simulate

GRADING = Project(DEFAULTS).config.nonograms.grading
PLANTED = planted_in(GRADING)


@pytest.fixture(scope="module")
def pictures():
    rng, found = random.Random(1), {}
    while len(found) < 300:
        side, fill = rng.choice((6, 8, 10)), rng.uniform(0.45, 0.7)
        rows = (rng.choices("#.", (fill, 1 - fill), k=side) for _ in range(side))
        picture = tuple(map("".join, rows))
        if line_solve(Clues.of(picture)).solved:
            found[Clues.of(picture)] = picture
    return found


@pytest.mark.parametrize("outliers", [0, 0.25])
@pytest.mark.parametrize("choosy", [False, True])
def test_planted_weights_are_found_again(pictures, choosy, outliers):
    crowd = Crowd(players=1000, quirks=0, choosy=choosy, outliers=outliers)
    found = calibrate(simulate(list(pictures), PLANTED, crowd, 1), GRADING)
    current, fitted, planted = (
        median(effort_of(clues, grading) for clues in pictures)
        for grading in (GRADING, found.fitted, PLANTED)
    )
    assert fitted == pytest.approx(current, rel=0.04)
    expected = {name: getattr(PLANTED, name) * fitted / planted for name in found.fit.weights}
    # These count in every puzzle, or weigh much where they do.
    for name in "overlap", "out_of_reach", "per_switch", "per_cell_short":
        assert found.fit.weights[name] == pytest.approx(expected[name], rel=0.25, abs=1), name
    assert found.fit.is_better
    assert found.fit.fitted.rank_correlation > found.fit.current.rank_correlation
    assert found.fit.outliers / found.times == pytest.approx(outliers, abs=0.06)


@pytest.mark.parametrize("crowd", [Crowd(30, 10), Crowd(quirks=0.3), Crowd(noise=3)])
def test_weights_that_are_right_are_not_beaten(pictures, crowd):
    assert not calibrate(simulate(list(pictures), GRADING, crowd, 2), GRADING).fit.is_better


def test_a_weight_can_fall_to_nothing_and_rise_from_it(pictures):
    truth = replace(GRADING, per_cell_short=0)
    times = simulate(list(pictures), truth, Crowd(noise=0.1, quirks=0), 3)
    found = calibrate(times, replace(GRADING, out_of_reach=0))
    assert found.fitted.per_cell_short == 0 < found.fitted.overlap < found.fitted.out_of_reach


def test_a_weight_that_the_timed_puzzles_lack_stays(pictures):
    doubled = replace(GRADING, every_placement=10_000)
    lacking = [c for c in pictures if effort_of(c, doubled) == effort_of(c, GRADING)]
    found = calibrate(simulate(lacking, PLANTED, Crowd(100, 10), 4), GRADING)
    assert "every_placement" in found.fit.unfitted
    assert found.fitted.every_placement == GRADING.every_placement


def test_the_order_of_the_times_does_not_matter(pictures):
    times = simulate(list(pictures), PLANTED, Crowd(40, 20), 5)
    backwards = {clues: times[clues][::-1] for clues in reversed(times)}
    assert calibrate(times, GRADING) == calibrate(backwards, GRADING)


@pytest.mark.parametrize(("puzzles", "crowd"), [(39, Crowd(50, 10)), (300, Crowd(19, 10))])
def test_too_little_is_refused(pictures, puzzles, crowd):
    with pytest.raises(InputError, match="needs 200 times of 40 puzzles"):
        calibrate(simulate(list(pictures)[:puzzles], PLANTED, crowd, 6), GRADING)


def test_ranks_share_ties_and_stay_within_their_group():
    one, other = np.array([1.0, 2, 2, 4]), np.array([1.0, 3, 2, 4])
    assert rank_correlation(one, other, np.zeros(4)) == pytest.approx(0.9**0.5)
    assert rank_correlation(other, np.array([2.0, 1, 9, 8]), np.array([0, 0, 1, 1])) == -1


@pytest.fixture
def run(gridmill, pictures, tmp_path):
    """Runs the command in a new project, on times that follow `truth`."""
    gridmill("init", tmp_path)
    (tmp_path / "sources/schedule.lock").unlink(missing_ok=True)
    lines = (json.dumps({"solution": picture}) for picture in pictures.values())
    (tmp_path / "puzzles.jsonl").write_text("\n".join(lines))

    def run(truth, *options, status=0):
        rows = [
            f"{puzzle_id(pictures[clues])},{time.player},{time.seconds:.2f}"
            for clues, times in simulate(list(pictures), truth, Crowd(), 7).items()
            for time in times
        ]
        (tmp_path / "times.csv").write_text("\n".join(["id,player,seconds", *rows]))
        command = "nonogram", "calibrate", "times.csv", "--puzzles", "puzzles.jsonl"
        return gridmill("-C", tmp_path, *command, *options, status=status)

    return run


def test_weights_are_written_only_on_request_and_if_better(run, tmp_path):
    config = tmp_path / "configs/nonograms.yaml"
    before = config.read_text()
    assert "Nothing was written" in run(PLANTED).stdout
    assert "not clearly better" in run(GRADING, "--write", status=1).stderr
    assert config.read_text() == before

    report = json.loads(run(PLANTED, "--write", "--json").stdout)
    assert (report["better"], report["written"]) == (True, "configs/nonograms.yaml")
    saved = Project(tmp_path).config.nonograms.grading
    assert asdict(saved) == asdict(GRADING) | report["weights"]["fitted"] != asdict(GRADING)
    no_digits = str.maketrans("", "", "0123456789")
    assert config.read_text().translate(no_digits) == before.translate(no_digits)


def test_ids_are_found_in_the_lock(gridmill, small_project):
    daily = (small_project / "build/bundle/nonograms/daily.jsonl").read_text().splitlines()
    rows = [f"{json.loads(line)['id']},simulated,60" for line in daily]
    (small_project / "times.csv").write_text("\n".join(["id,player,seconds", *rows]))
    refusal = gridmill("-C", small_project, "nonogram", "calibrate", "times.csv", status=2).stderr
    assert "times.csv: too little to fit on" in refusal
    assert "have 14 of 14; 'gridmill nonogram report' shows" in refusal
