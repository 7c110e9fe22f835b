"""Reports on the times of simulated players, with planted outliers."""

import json
from statistics import median

import pytest
from defusedxml import ElementTree

from gridmill.nonogram.calibration.plot import plot
from gridmill.nonogram.calibration.report import KnownPuzzle, clock, outcomes_of
from gridmill.nonogram.calibration.times import Time
from gridmill.project.folder import DEFAULTS, Project
from gridmill.project.lock import read_lock
from nonogram.calibration.simulated_players import Crowd, report_errors, simulate, with_odd_days

GRADING = Project(DEFAULTS).config.nonograms.grading
CROWD = Crowd(players=40, puzzles_each=6, choosy=False)


@pytest.fixture
def days(small_project):
    return {date: one.puzzle for date, one in read_lock(Project(small_project)).days.items()}


@pytest.fixture
def week(days):
    return [puzzle.clues for puzzle in days.values()][:7]


def outcomes_by_clues(times, factors=()):
    named = with_odd_days(times, dict(factors))
    clues = {puzzle.id: puzzle.clues for puzzle in named}
    return {clues[one.id]: one for one in outcomes_of(named, GRADING)}


def marked(outcomes):
    return [clues for clues, one in outcomes.items() if one.outlier]


def texts_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


@pytest.mark.parametrize(("factor", "verdict"), [(3, "too long"), (1 / 3, "too short")])
def test_an_odd_day_is_marked_wherever_it_falls_in_a_week(week, factor, verdict):
    times = simulate(week, GRADING, CROWD, 1)
    assert marked(outcomes_by_clues(times)) == []
    for day in week:
        outcomes = outcomes_by_clues(times, {day: factor})
        assert marked(outcomes) == [day]
        odd = outcomes[day]
        assert odd.median_seconds / odd.expected_seconds == pytest.approx(factor, rel=0.3)
        assert odd.verdict.endswith(verdict)


def test_both_errors_are_rare(days):
    puzzles = [puzzle.clues for puzzle in days.values()]
    missed, wrongly_marked = report_errors(puzzles, 7, GRADING, CROWD._replace(quirks=0.15), 40)
    assert missed <= 0.1
    assert wrongly_marked <= 0.01


def test_a_slow_player_and_puzzles_left_open_mark_no_day(week):
    times = simulate(week, GRADING, CROWD._replace(players=10, outliers=0), 2)
    for day in week[:3]:
        times[day].append(Time(0, "", "slow", times[day][0].seconds * 20))
    times[week[3]][:2] = [time._replace(seconds=40_000) for time in times[week[3]][:2]]
    outcomes = outcomes_by_clues(times)
    assert marked(outcomes) == []
    assert outcomes[week[3]].ratio == pytest.approx(1, rel=0.3)


@pytest.mark.parametrize("factor", [1, 3])
def test_a_day_that_only_the_fast_attempted_is_judged_by_their_pace(week, factor):
    times, day = simulate(week, GRADING, CROWD._replace(players=100), 3), week[6]
    usual = outcomes_by_clues(times)[day]
    times[day] = times[day][-10:]
    outcomes = outcomes_by_clues(times, {day: factor})
    assert outcomes[day].expected_seconds < usual.expected_seconds / 2.5
    assert marked(outcomes) == ([day] if factor == 3 else [])


def test_crowds_that_share_no_puzzle_mark_no_day(days):
    puzzles = [puzzle.clues for puzzle in days.values()]
    times = simulate(puzzles[:10], GRADING, CROWD, 4)
    for clues, some in simulate(puzzles[10:], GRADING, CROWD._replace(puzzles_each=3), 5).items():
        times[clues] = [Time(0, "", f"fast {time.player}", time.seconds / 5) for time in some]
    assert marked(outcomes_by_clues(times)) == []


def test_too_few_times_are_shown_and_not_judged(week):
    times = simulate(week, GRADING, CROWD._replace(outliers=0), 6)
    real = times[week[0]][0]
    times[week[0]] = [real._replace(seconds=40_000)]
    times[week[1]] = [Time(0, "", f"once {n}", 9000 + n) for n in range(9)]
    outcomes = outcomes_by_clues(times)
    left_open, strangers = outcomes[week[0]], outcomes[week[1]]
    assert marked(outcomes) == []
    assert (left_open.ratio, left_open.verdict) == (None, "too few times")
    assert left_open.expected_seconds == pytest.approx(real.seconds, rel=0.6)
    assert (strangers.players, strangers.median_seconds) == (9, 9004)
    assert strangers.expected_seconds is None
    three = outcomes_by_clues({day: times[day] for day in week[2:5]}, {week[2]: 9})
    assert [one.ratio for one in three.values()] == [None] * 3


def test_the_order_of_the_times_does_not_matter(week):
    times = with_odd_days(simulate(week, GRADING, CROWD, 7), {})
    backwards = {puzzle: times[puzzle][::-1] for puzzle in reversed(times)}
    assert outcomes_of(times, GRADING) == outcomes_of(backwards, GRADING)


@pytest.mark.parametrize("seconds", [1e-9, 60, 1e12])
def test_any_id_and_time_can_be_plotted(week, seconds):
    times = {KnownPuzzle("<b>&\x01", week[0]): [Time(0, "", "one", seconds)]}
    assert "<b>&" in texts_of(plot(outcomes_of(times, GRADING)))


def test_times_read_as_on_a_clock():
    assert [*map(clock, (59.6, 95, 7295, None))] == ["1:00", "1:35", "2:01:35", "-"]


def test_the_command_reports_on_the_projects_own_days(gridmill, small_project, days, week):
    times = with_odd_days(simulate(week, GRADING, CROWD, 8), {week[2]: 3})
    ids = {puzzle.clues: puzzle.id for puzzle in days.values()}
    seconds = {ids[one.clues]: [round(time.seconds) + 1 for time in times[one]] for one in times}
    rows = [
        f"{ids[one.clues]},{time.player},{whole}"
        for one in times
        for time, whole in zip(times[one], seconds[ids[one.clues]], strict=True)
    ]
    (small_project / "times.csv").write_text("\n".join(["id,player,seconds", *rows]))
    command = "-C", small_project, "nonogram", "report", "times.csv"

    printed = gridmill(*command, "--json", "--plot", "times.svg").stdout
    lines = [json.loads(line) for line in printed.splitlines()]
    assert [line["date"] for line in lines] == [str(date) for date in days][:7]
    assert [line["outlier"] for line in lines] == [day == week[2] for day in week]
    for line in lines:
        own = seconds[line["id"]]
        assert (line["players"], line["median_seconds"]) == (len(own), median(own))
    assert f"Wed {lines[2]['date']}" in texts_of((small_project / "times.svg").read_text())

    table = gridmill(*command, "--plot", "times.svg").stdout
    assert table.splitlines()[3].endswith("too long")
    assert "1 outlier in 7 judged puzzles." in table

    (small_project / "logo.svg").write_text("<svg/>")
    assert "not replaced" in gridmill(*command, "--plot", "logo.svg", status=2).stderr
    assert "ends in .svg" in gridmill(*command, "--plot", "times.png", status=2).stderr


def test_other_puzzles_are_found_in_files(gridmill, tmp_path):
    puzzle = {"id": "Tree", "date": "2027-03-01", "solution": ["##", "#."]}
    (tmp_path / "puzzles.jsonl").write_text(json.dumps(puzzle))
    (tmp_path / "times.csv").write_text("id,player,seconds\ntree,one,1:35")
    command = "-C", tmp_path, "nonogram", "report", "times.csv", "--json"
    refusal = gridmill(*command, status=2).stderr
    assert "--puzzles FILE" in refusal
    assert "nothing to report" in refusal
    line = json.loads(gridmill(*command, "--puzzles", "puzzles.jsonl").stdout)
    assert (line["id"], line["date"], line["median_seconds"]) == ("Tree", "2027-03-01", 95)
