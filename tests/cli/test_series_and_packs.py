import json
import shutil

import pytest

from gridmill import NoPuzzleError, load_calendar
from gridmill.bundle.checks import nonograms as check
from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.support.dates import parse_date
from gridmill.support.workers import IN_PROCESS

EXTRAS = """
series:
  big:
    week:
      saturday: {size: 12x12, difficulty: hard}
packs:
  christmas: {count: 2, sizes: [7x7], difficulty: easy}
"""
BEFORE = "--today", "2026-12-01"
BIG = "nonograms/series/big.jsonl"
HOUSE = "...#...\n..###..\n.#####.\n#######\n.#...#.\n.#.#.#.\n.#####.\n"


@pytest.fixture(scope="module")
def template(built_once, small_template, gridmill):
    def make(folder):
        shutil.copytree(small_template, folder)
        with (folder / "configs/schedule.yaml").open("a") as config:
            config.write(EXTRAS)
        gridmill("-C", folder, "build", "--jobs", 1)

    return built_once("series", make)


@pytest.fixture
def project(template, tmp_path):
    (tmp_path / "house.txt").write_text(HOUSE)
    return shutil.copytree(template, tmp_path / "project")


@pytest.fixture
def schedule(gridmill, project):
    return lambda *words, **how: gridmill("-C", project, "schedule", *words, **how)


def test_a_series_and_a_pack_ship_beside_an_unchanged_calendar(template, bundle):
    old, new = load_bundle(bundle), load_bundle(template / "build/bundle")
    assert new.read("nonograms/daily.jsonl") == old.read("nonograms/daily.jsonl")
    days = [json.loads(line) for _, line in new.lines(BIG)]
    assert [(day["date"], day["width"]) for day in days] == [("2026-12-26", 12), ("2027-01-02", 12)]
    downloads = json.loads(new.read("manifest.json"))["downloads"]
    assert downloads["series"]["big"]["2027-01"]["files"] == ["nonograms/series/big/2027-01.jsonl"]
    assert downloads["packs"]["christmas"]["files"] == ["nonograms/packs/christmas.jsonl"]
    calendar = load_calendar(template / "build/bundle", "big")
    assert calendar.on(parse_date("2027-01-02")).id == days[1]["id"]
    with pytest.raises(NoPuzzleError, match="has none on that day"):
        calendar.on(parse_date("2026-12-27"))


@pytest.mark.parametrize(
    ("name", "damage", "cause"),
    [
        (BIG, lambda lines, _: lines[1:], "gap in the dates: expected 2026-12-26"),
        (BIG, lambda lines, _: [line.replace(b"01-02", b"01-01") for line in lines], "weekday"),
        ("nonograms/packs/christmas.jsonl", lambda lines, _: lines[1:], "at least 2 puzzles"),
        ("nonograms/packs/christmas.jsonl", lambda lines, other: [*lines, other], "repeats the"),
    ],
)
def test_verify_covers_series_and_packs(template, name, damage, cause):
    files = dict(load_bundle(template / "build/bundle").files)
    other = files["nonograms/practice.jsonl"].splitlines()[0]
    files[name] = b"\n".join(damage(files[name].splitlines(), other))
    assert any(cause in problem for problem in check.problems(Bundle(files), IN_PROCESS))


def test_a_begun_day_of_a_series_is_guarded(gridmill, schedule, project, template):
    veto = "veto", "2026-12-26", "--series", "big", "--today", "2026-12-26"
    assert "has begun" in schedule(*veto, status=1).stderr
    schedule(*veto, "--allow-begun")
    gridmill("-C", project, "build", "--jobs", 1)
    bundles = template / "build/bundle", project / "build/bundle"
    report = gridmill("diff", *bundles, "--today", "2026-12-26", status=1).stdout
    assert "series big: 1 day changed: 2026-12-26" in report
    assert "2026-12-26 of the series big" in report
    assert read_lock(Project(project)).days == read_lock(Project(template)).days


def test_commands_name_what_a_series_lacks(schedule):
    assert "it has big" in schedule("show", "--series", "bigg", status=2).stderr
    sunday = schedule("veto", "2026-12-27", "--series", "big", *BEFORE, status=2)
    assert "has no puzzle on a Sunday" in sunday.stderr
    assert "12x12" in schedule("lookup", "--series", "big", "--at", "2027-01-02T09:00").stdout
    report = schedule("check", "--series", "big", "--min-days", 14, *BEFORE, "--json")
    assert json.loads(report.stdout)["last_day"] == "2027-01-03"


def test_a_pin_joins_a_pack_and_survives_a_lost_lock(gridmill, schedule, project, tmp_path):
    assert "christmas-003" in schedule("pin", "christmas", tmp_path / "house.txt").stdout
    again = schedule("pin", "practice", tmp_path / "house.txt", status=1)
    assert "repeats the puzzle of christmas-003" in again.stderr
    gridmill("-C", project, "build", "--jobs", 1)
    shipped = load_bundle(project / "build/bundle")
    (project / "sources/schedule.lock").unlink()
    gridmill("-C", project, "build", "--jobs", 1)
    for name in BIG, "nonograms/packs/christmas.jsonl":
        assert load_bundle(project / "build/bundle").read(name) == shipped.read(name)
    schedule("unpin", "christmas-003", "--replace")
    assert len(read_lock(Project(project)).packs["christmas"]) == 2


def test_an_svg_is_pinned_at_the_size_of_its_day_or_as_given(schedule, project, tmp_path):
    tent = tmp_path / "tent.svg"
    tent.write_text('<svg viewBox="0 0 9 9"><path d="M0 9 3 0 9 9z" fill="currentColor"/></svg>')
    assert (
        "12x12"
        in schedule("pin", "2027-01-02", tent, "--series", "big", "--exception", *BEFORE).stdout
    )
    assert "--size" in schedule("pin", "christmas-001", tent, status=2).stderr
    assert "10x10" in schedule("pin", "christmas", tent, "--size", "10x10", "--likeness", 60).stdout
    assert read_lock(Project(project)).packs["christmas"][-1].pinned


@pytest.mark.parametrize(("count", "pins"), [(3, [0, 0, 1]), (4, [0, 0, 1, 0])])
def test_a_raised_count_takes_in_the_pins_below_it(schedule, project, tmp_path, count, pins):
    schedule("pin", "christmas", tmp_path / "house.txt")
    config = project / "configs/schedule.yaml"
    config.write_text(
        config.read_text().replace("{count: 2, sizes: [7x7]", f"{{count: {count}, sizes: [7x7]")
    )
    schedule("mend")
    assert [entry.pinned for entry in read_lock(Project(project)).packs["christmas"]] == pins


def test_a_pin_in_practice_outlasts_a_reroll(gridmill, schedule, project, tmp_path):
    schedule("pin", "practice", tmp_path / "house.txt", "--exception")
    schedule("reroll-practice")
    (pinned,) = (entry for entry in read_lock(Project(project)).practice if entry.pinned)
    assert pinned.puzzle.solution == tuple(HOUSE.split())
    gridmill("-C", project, "build", "--locked", "--jobs", 1)


def test_every_option_can_be_chosen(schedule, project):
    before = (project / "sources/schedule.lock").read_bytes()
    lines = schedule("options", "2026-12-24", "--count", 5, "--json", *BEFORE).stdout.splitlines()
    options = [json.loads(line) for line in lines]
    assert len({option["id"] for option in options}) == 5
    assert len({option["style"] for option in options}) > 1
    assert (project / "sources/schedule.lock").read_bytes() == before
    schedule("veto", "2026-12-24", "2026-12-28", "easy-002", *BEFORE)
    for option in options:
        report = schedule("choose", "2026-12-24", option["id"][:8], *BEFORE, "--json")
        (change,) = json.loads(report.stdout)["changes"]
        assert (change["after"]["id"], change["after"]["exception"]) == (option["id"], False)
    assert len(read_lock(Project(project)).banned) == 3
    assert "no option" in schedule("choose", "2026-12-24", "abcdefab", *BEFORE, status=2).stderr


def test_a_place_in_a_pack_has_options(schedule, project):
    lines = schedule(
        "options", "christmas-002", "--count", 3, "--json", *BEFORE
    ).stdout.splitlines()
    *_, option = options = [json.loads(line) for line in lines]
    before = read_lock(Project(project)).packs["christmas"]
    assert [each["width"] for each in options] == [before[1].puzzle.width] * 3
    schedule("choose", "christmas-002", option["id"][:8], "--veto", *BEFORE)
    lock = read_lock(Project(project))
    assert (lock.packs["christmas"][1].puzzle.id, lock.packs["christmas"][1].pinned) == (
        option["id"],
        True,
    )
    assert [entry.puzzle for entry in lock.banned] == [before[1].puzzle]
    assert "there is no christmas-099" in schedule("options", "christmas-099", status=2).stderr
    assert "veto easy-001" in schedule("options", "easy-001", status=2).stderr


def test_several_vetoes_are_one_edit(schedule, project):
    before = (project / "sources/schedule.lock").read_bytes()
    schedule("veto", "2026-12-30", "2026-12-21", "--today", "2026-12-22", status=1)
    assert (project / "sources/schedule.lock").read_bytes() == before


def test_an_approval_ends_when_the_puzzle_changes(schedule):
    def waiting():
        days = json.loads(schedule("show", "--unapproved", *BEFORE, "--json").stdout)["days"]
        return [day["date"] for day in days]

    check_approved = "check", "--min-days", 0, "--approved", 11, *BEFORE
    assert "11 days not approved" in schedule(*check_approved, status=1).stdout
    schedule("approve", "2026-12", "2027-01-01..2027-01-02", "--by", "Zoë", "--note", "Fine")
    assert waiting() == ["2027-01-03"]
    assert '"Zoë","Fine"' in schedule("show", "2026-12-21", "--csv").stdout
    assert "--series big was not checked" in schedule(*check_approved).stderr
    assert schedule("show", "2026-12..2027-01").stdout == schedule("show", "--all").stdout
    schedule("veto", "2026-12-23", *BEFORE)
    schedule("swap", "2026-12-21", "2026-12-28", "--exception", *BEFORE)
    schedule("approve", "2027-01-01", "--withdraw")
    assert waiting() == ["2026-12-21", "2026-12-23", "2026-12-28", "2027-01-01", "2027-01-03"]


def test_a_file_s_puzzles_join_a_pack_together_or_not_at_all(schedule, project, tmp_path):
    file = tmp_path / "several.txt"
    for last, cause in [("#.\n.#\n", "ambiguous"), (HOUSE, "repeats the puzzle of christmas-003")]:
        file.write_text(f"{HOUSE}\n{last}")
        refusal = schedule("pin", "christmas", file, status=1).stderr
        assert "several.txt[1]: " in refusal and cause in refusal
    assert "--index" in schedule("pin", "christmas-001", file, status=2).stderr
    file.write_text(f"{HOUSE}\n#.\n.#\n")
    schedule("pin", "christmas", file, "--repair", "fewest")
    pack = read_lock(Project(project)).packs["christmas"]
    assert [entry.puzzle.width for entry in pack] == [7, 7, 7, 2]


def test_a_pack_is_listed_and_swapped_and_still_ships_whole(schedule, tmp_path):
    def ids():
        shipped = json.loads(schedule("show", "christmas", "--json").stdout)["puzzles"]
        return [member["id"] for member in shipped]

    schedule("pin", "christmas", tmp_path / "house.txt")
    before = ids()
    schedule("swap", "christmas-001", "christmas-003")
    assert ids() == before[::-1]
    assert "christmas-003  7x7" in schedule("show", "christmas").stdout
    assert f'"christmas-003","{before[0]}"' in schedule("show", "christmas", "--csv").stdout
    for other in "2026-12-28", "easy-001":
        assert "two places in packs" in schedule("swap", "christmas-001", other, status=2).stderr


SATURDAYS = "    week:\n      saturday: {size: 12x12, difficulty: hard}\n"
SUNDAYS = "    week: {sunday: {size: 8x8, difficulty: medium}}\n"
UNTIL_THE_27TH = (
    "    earlier_weeks:\n"
    "      - {until: 2026-12-27, week: {saturday: {size: 12x12, difficulty: hard}}}\n"
)


@pytest.fixture
def rebuild(gridmill, project):
    """Builds with other keys in the series. Returns the notices and the series' lines."""

    def run(keys, status=0):
        config = project / "configs/schedule.yaml"
        config.write_text(config.read_text().replace(SATURDAYS, keys))
        notices = gridmill("-C", project, "build", "--jobs", 1, status=status).stderr
        return notices, (project / "build/bundle" / BIG).read_text().splitlines()

    return run


def shown_days(schedule):
    report = json.loads(schedule("show", "--all", "--series", "big", "--json").stdout)
    return [(day["date"], day["width"]) for day in report["days"]]


def test_a_series_that_ends_keeps_its_past_and_never_runs_out(rebuild, schedule, project, template):
    notices, lines = rebuild(SATURDAYS + "    end: 2026-12-28\n")
    assert lines == (template / "build/bundle" / BIG).read_text().splitlines()[:1]
    assert "leaves out" not in notices
    for source in (), ("--bundle", project / "build/bundle"):
        for today in "2026-12-22", "2027-01-02":
            report = schedule("check", "--series", "big", *source, "--today", today).stdout
            assert "until 2026-12-28, the end of the series" in report
    refusal = schedule("approve", "2027-01-02", "--series", "big", "--by", "Desk", status=2)
    assert "ends on 2026-12-28" in refusal.stderr
    schedule("extend", "--until", "2027-01-10", *BEFORE)
    schedule("reseed", "--today", "2026-12-27")
    assert shown_days(schedule) == [("2026-12-26", 12)]
    assert list(read_lock(Project(project)).series["big"]) == [parse_date("2026-12-26")]


def test_an_end_beyond_the_calendar_still_runs_out(rebuild, schedule):
    rebuild(SATURDAYS + "    end: 2027-06-01\n")
    assert "wanted 30" in schedule("check", "--series", "big", *BEFORE, status=1).stdout


def test_a_series_that_moves_keeps_its_past(rebuild, schedule, project, template):
    notices, lines = rebuild(SUNDAYS + UNTIL_THE_27TH)
    assert lines[0] == (template / "build/bundle" / BIG).read_text().splitlines()[0]
    assert "leaves out" not in notices
    assert (
        json.loads((project / "build/bundle/nonograms/schedule.json").read_text())["departures"]
        == []
    )
    schedule("check", "--series", "big", "--min-days", 14, *BEFORE)
    schedule("extend", "--until", "2027-01-10", *BEFORE)
    assert shown_days(schedule) == [("2026-12-26", 12), ("2027-01-03", 8), ("2027-01-10", 8)]


def test_a_new_size_reaches_the_days_to_come_by_a_reroll(rebuild, schedule):
    notices, _ = rebuild(SUNDAYS.replace("sunday", "saturday") + UNTIL_THE_27TH)
    assert "1 of the locked puzzles" in notices
    assert "--series big" in notices
    schedule("reroll", "2026-12-28", "2027-01-03", "--series", "big", *BEFORE)
    assert shown_days(schedule) == [("2026-12-26", 12), ("2027-01-02", 8)]


def test_an_edit_that_drops_past_days_is_told_the_keys(rebuild, gridmill, project):
    edited, _ = rebuild(SUNDAYS)
    config = project / "configs/schedule.yaml"
    config.write_text(config.read_text().replace("series:\n  big:\n" + SUNDAYS, ""))
    deleted = gridmill("-C", project, "build", "--jobs", 1).stderr
    for notices in edited, deleted:
        assert "'end: DATE'" in notices
        assert "earlier_weeks" in notices


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("    start: 2026-12-26\n    end: 2026-12-01\n", "before the series' start"),
        (UNTIL_THE_27TH + UNTIL_THE_27TH.partition("\n")[2], "from old to new"),
    ],
)
def test_dates_out_of_order_are_refused(rebuild, keys, cause):
    notices, _ = rebuild(SATURDAYS + keys, status=2)
    assert cause in notices
    assert "schedule.yaml" in notices


@pytest.mark.parametrize("command", ["show", "veto"])
def test_one_day_names_its_other_series(schedule, command):
    def notes(*words):
        return schedule(command, *words, *BEFORE).stderr

    assert "series big also has a puzzle on 2026-12-26" in notes("2026-12-26")
    said = notes("2026-12-26", "--series", "big")
    assert "the main series also has" in said and "series big" not in said
    assert "also has" not in notes("2026-12-27")
