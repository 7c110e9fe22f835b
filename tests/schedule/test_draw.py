from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from itertools import combinations, islice, pairwise
from statistics import median

import pytest
from msgspec import structs

from gridmill.nonogram.generate import Source
from gridmill.nonogram.grade import sweeps_of
from gridmill.nonogram.grid import Size, canonical_key, transposed
from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.nonogram.puzzle import Puzzle
from gridmill.nonogram.settings import mix_at
from gridmill.nonogram.styles import FREE_STYLES, STYLES
from gridmill.project.config import load_config
from gridmill.schedule.audit import breaches
from gridmill.schedule.departures import clashes
from gridmill.schedule.draw import fill, redraw
from gridmill.schedule.lock import Lock, Place, in_playing_order
from gridmill.schedule.rising import band_on
from gridmill.schedule.search import Supply
from gridmill.schedule.settings import WEEKDAYS, Twins
from gridmill.schedule.teaching import teaching_faults
from gridmill.schedule.twins import TwinIndex
from gridmill.support.errors import InputError

MONDAY = date(2026, 12, 21)
FRIDAY, SATURDAY, SUNDAY = (MONDAY + timedelta(days) for days in (4, 5, 6))
DAYS = 210
EMPTY = Lock()
NO_PRACTICE = "schedule.practice={}"


@pytest.fixture(scope="module")
def settings(checkout):
    def load(*overrides):
        config = load_config(checkout / "configs", [f"secret.key={'d4' * 32}", *overrides])
        return config.schedule, config.nonograms, config.streams

    return load


@pytest.fixture(scope="module")
def draw(settings):
    return lambda *overrides, lock=EMPTY: fill(lock, *settings(*overrides))


@pytest.fixture(scope="module", params=["00", "5e", "d4"])
def calendar(draw, request):
    """All practice and 30 weeks. What the tests ask of them must hold under any key."""
    return draw(f"secret.key='{request.param * 32}'", f"schedule.days={DAYS}")


@pytest.fixture(scope="module")
def week(draw):
    return draw("schedule.days=7", NO_PRACTICE)


def with_efforts(lock, efforts):
    days = {
        day: replace(lock.days[day], puzzle=structs.replace(lock.days[day].puzzle, effort=effort))
        for day, effort in efforts.items()
    }
    return Lock(days)


@cache
def cells_of_images(picture):
    images = []
    for _ in range(4):
        picture = transposed(picture[::-1])
        images += [picture, picture[::-1]]
    return [{at for at, cell in enumerate("".join(image)) if cell == "#"} for image in images]


def cells_apart(one, other):
    return min(len(cells_of_images(one)[0] ^ cells) for cells in cells_of_images(other))


def test_the_days_follow_the_week(calendar):
    week = [(5, "easy"), (6, "easy"), (6, "easy"), (7, "easy")]
    week += [(8, "medium"), (9, "medium"), (10, "medium")]
    assert list(calendar.days) == [MONDAY + timedelta(number) for number in range(DAYS)]
    for day, entry in calendar.days.items():
        assert (entry.puzzle.width, entry.puzzle.difficulty) == week[day.weekday()]
        assert not entry.exception
        if day.weekday():
            assert entry.puzzle.effort > calendar.days[day - timedelta(1)].puzzle.effort


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_practice_rises_gently_over_its_level(calendar, level):
    efforts = sorted(e.puzzle.effort for e in calendar.practice if e.puzzle.difficulty == level)
    assert len(efforts) == 100
    assert efforts[-1] >= 2 * efforts[0]
    # The efforts thin out toward both ends.
    steps = [after / before for before, after in pairwise(efforts)]
    assert max(steps[10:-10]) <= 1.25
    assert max(steps) <= 1.6
    assert max(Counter(efforts).values()) <= 12  # The smallest grids have few efforts.


def test_the_week_rises_evenly(calendar):
    efforts = [entry.puzzle.effort for entry in calendar.days.values()]
    medians = [median(efforts[weekday::7]) for weekday in range(7)]
    steps = [later / earlier for earlier, later in pairwise(medians)]
    assert 1.15 <= min(steps) <= max(steps) <= 2.1


def test_the_weekend_and_hard_practice_take_many_sweeps(calendar):
    def sweeps(entries):
        return median(len(sweeps_of(entry.puzzle.clues)) for entry in entries)

    friday, saturday, sunday = (sweeps([*calendar.days.values()][day::7]) for day in (4, 5, 6))
    assert 5 < friday < saturday < sunday
    assert sweeps(calendar.practice[200:]) >= 16


def test_the_styles_vary_and_neighbours_differ(calendar, settings):
    styles = [entry.puzzle.style for entry in calendar.days.values()]
    mix = mix_at(settings()[1], Size(10, 10))
    assert len(set(styles) & set(mix)) >= len(mix) - 1
    assert max(Counter(styles).values()) <= len(styles) / 5
    assert sum(one == other for one, other in pairwise(styles)) <= len(styles) / 50
    pictures = [entry.puzzle.solution for entry in calendar.days.values()]
    copyable = [p for p in pictures if p in (p[::-1], tuple(row[::-1] for row in p))]
    assert 2 * len(copyable) <= len(pictures)


def test_styles_that_meet_every_order_get_their_shares(draw):
    days = [f"schedule.week.{day}={{size: 9x9, difficulty: easy}}" for day in WEEKDAYS]
    weights = "nonograms.styles={agate: 30, eddy: 25, quilt: 20, rosette: 15, emblem: 10}"
    lock = draw("schedule.days=100", "schedule.rising=[]", NO_PRACTICE, weights, *days)
    counts = Counter(entry.puzzle.style for entry in lock.days.values())
    shares = {"agate": 30, "eddy": 25, "quilt": 20, "rosette": 15, "emblem": 10}
    assert counts == pytest.approx(shares, abs=5)


def test_the_free_styles_take_over_from_a_mix_that_cannot_meet_an_order(draw):
    hard = "schedule.week.sunday.difficulty=hard"
    lock = draw("schedule.days=7", NO_PRACTICE, "nonograms.styles={path: 1}", hard)
    assert lock.days[SUNDAY].puzzle.style in FREE_STYLES


def test_practice_teaches_every_technique(calendar):
    practice = [entry.puzzle for entry in in_playing_order(calendar.practice)]
    assert not list(teaching_faults(practice, 30))
    firsts = [[name in p.techniques for p in practice].index(True) for name in TECHNIQUES]
    assert firsts == sorted(set(firsts))
    assert Counter(puzzle.width for puzzle in practice[:100]) == {5: 34, 6: 33, 7: 33}


def test_the_first_lessons_are_mirrored_and_the_reserve_stays_out(calendar, settings):
    lessons = [entry.puzzle for entry in calendar.practice if len(entry.puzzle.techniques) == 1]
    assert len(lessons) >= 3
    assert all(STYLES[puzzle.style].mirrored for puzzle in lessons)
    assert {day.puzzle.style for day in calendar.days.values()} <= settings()[1].styles.keys()


def test_large_practice_puzzles_look_unlike(calendar):
    large = [entry.puzzle.solution for entry in calendar.practice if entry.puzzle.width == 10]
    assert min(cells_apart(*pair) for pair in combinations(large, 2)) > 16


def test_nothing_repeats(calendar):
    assert (
        len({canonical_key(e.puzzle.solution) for e in calendar.by_place().values()}) == DAYS + 300
    )


def test_near_twins_lie_months_apart(calendar):
    mondays = [(day, e.puzzle.solution) for day, e in calendar.days.items() if day.weekday() == 0]
    gaps = [
        (later - day).days
        for (day, one), (later, other) in combinations(mondays, 2)
        if cells_apart(one, other) <= 3
    ]
    assert all(gap >= 120 for gap in gaps)


def assert_no_twins(entries):
    for one, other in combinations([entry.puzzle for entry in entries], 2):
        if one.size == other.size:
            assert 100 * cells_apart(one.solution, other.solution) > 12 * one.size.cells


def test_practice_has_no_near_twins(calendar):
    assert_no_twins(calendar.practice)


def test_a_pack_has_no_near_twins_even_after_redraws(settings):
    pack = "schedule.packs.tiny={count: 30, sizes: [5x5], difficulty: easy}"
    loaded = settings("schedule.days=1", NO_PRACTICE, pack)
    lock = redraw(fill(EMPTY, *loaded), *loaded, [Place("tiny", n) for n in range(1, 16)])
    assert len(lock.packs["tiny"]) == 30
    assert_no_twins(lock.packs["tiny"])


def test_days_a_week_apart_look_unlike(calendar):
    puzzles = [entry.puzzle for entry in calendar.days.values()]
    pairs = list(zip(puzzles, puzzles[7:], strict=False))
    assert all(4 * cells_apart(a.solution, b.solution) > a.size.cells for a, b in pairs)
    assert 10 * sum(a.style == b.style for a, b in pairs) <= len(pairs)


def test_a_look_alike_is_not_drawn_close_by_but_breaks_no_rule():
    def rosette(*top):
        return (*top, ".##...##.", "##..#..##", ".##...##.", *reversed(top))

    twins = TwinIndex(Twins(percent=12, days=120))
    twins.add(Place.on(SATURDAY), rosette(".#..#..#.", "#########", ".###.###."))
    alike = rosette("....#....", ".#.###.#.", "####.####")
    days = [Place.on(SATURDAY + timedelta(gap)) for gap in (-7, 7, 14, 21)]
    assert [twins.admits(day, alike) for day in days] == [False, False, False, True]
    assert not any(twins.too_close(days[0], alike))


@pytest.mark.parametrize(("days", "found"), [(-10, 0), (-9, 1), (9, 1), (10, 0)])
def test_a_turned_oblong_is_a_twin_only_within_the_gap(days, found):
    twins = TwinIndex(Twins(percent=13, days=10))
    twins.add(Place.on(MONDAY), ("###.", "#..."))
    day = Place.on(MONDAY + timedelta(days), "big")
    assert list(twins.too_close(day, ("##", ".#", ".#", ".#"))) == [(Place.on(MONDAY), 1)] * found
    assert not list(twins.too_close(day, ("##", "##", ".#", ".#")))


def test_filling_in_steps_equals_filling_at_once(draw):
    lock = EMPTY
    for days in (5, 6, 16, 45):
        lock = draw(f"schedule.days={days}", NO_PRACTICE, lock=lock)
    assert lock == draw("schedule.days=45", NO_PRACTICE)


def test_a_style_whose_pictures_are_used_up_is_not_searched_for_every_day(draw, monkeypatch):
    searches, search = [], Source.search

    def counted(source, *args, **kwargs):
        searches.append((source.style, found := search(source, *args, **kwargs)))
        return found

    monkeypatch.setattr(Source, "search", counted)
    days = [f"schedule.week.{day}={{size: 5x5, difficulty: easy}}" for day in WEEKDAYS]
    small = "nonograms.styles={mosaic: 1}", "schedule.rising=[]", NO_PRACTICE, *days
    lock = draw("schedule.days=280", "schedule.twins.percent=0", *small)
    assert 20 <= sum(entry.puzzle.style == "mosaic" for entry in lock.days.values()) <= 100
    assert sum(found.steps for style, found in searches if style == "mosaic") < 280 * 3000


def test_more_practice_only_adds(draw):
    def easy(count, lock=EMPTY):
        wanted = f"schedule.practice={{easy: {{count: {count}, sizes: [6x6, 7x7]}}}}"
        return draw("schedule.days=1", wanted, lock=lock)

    few, more = easy(7), easy(20)
    assert easy(20, few) == more
    assert more.practice[:7] == few.practice


@pytest.mark.parametrize(
    "override", ["seed=2", "schedule.start=2026-12-10", "schedule.week.monday.size=7x7"]
)
def test_no_setting_moves_a_locked_puzzle(draw, week, override):
    later = draw("schedule.days=21", NO_PRACTICE, override, lock=week)
    assert len(later.days) == 21
    assert {day: later.days[day] for day in week.days} == week.days


def test_another_seed_gives_other_puzzles(draw, week):
    other = draw("seed=2", "schedule.days=7", NO_PRACTICE)
    assert not set(other.days.values()) & set(week.days.values())


def test_a_ban_holds_when_turned(draw, week):
    turned = [
        replace(entry, puzzle=Puzzle.of(transposed(entry.puzzle.solution), "easy", 1))
        for entry in week.days.values()
    ]
    other = draw("schedule.days=7", NO_PRACTICE, lock=Lock(banned=turned))
    assert not set(other.days.values()) & set(week.days.values())


def test_each_redraw_brings_a_new_puzzle_to_that_day_alone(settings, week):
    lock, seen = week, {week.days[SATURDAY]}
    for _ in range(5):
        lock = redraw(lock, *settings(), [Place.on(SATURDAY)])
        seen.add(lock.days[SATURDAY])
    assert len(seen) == 6
    assert {**lock.days, SATURDAY: week.days[SATURDAY]} == week.days


@pytest.mark.parametrize("locked", [{FRIDAY: 20, SUNDAY: 23}, {FRIDAY: 50}, {SUNDAY: 0}])
def test_effort_rises_through_locked_neighbours(settings, week, locked):
    usual = week.days[SATURDAY].puzzle.effort
    lock = with_efforts(week, {day: usual + more for day, more in locked.items()})
    lock = fill(lock, *settings(NO_PRACTICE), dates=[FRIDAY, SATURDAY, SUNDAY])
    friday, saturday, sunday = (entry.puzzle.effort for entry in lock.days.values())
    assert friday < saturday < sunday
    assert not any(entry.exception for entry in lock.days.values())


@pytest.mark.parametrize("scale", [0.1, 10])
def test_days_of_an_older_grader_count_with_their_present_efforts(settings, week, scale):
    schedule, nonograms, _ = loaded = settings("schedule.days=7", NO_PRACTICE)
    old = with_efforts(week, {day: int(e.puzzle.effort * scale) for day, e in week.days.items()})
    old = Lock({day: replace(entry, grader=3, terms="") for day, entry in old.days.items()})
    lock = redraw(old, *loaded, [Place.on(SATURDAY)])
    new = lock.days[SATURDAY]
    assert week.days[FRIDAY].puzzle.effort < new.puzzle.effort < week.days[SUNDAY].puzzle.effort
    assert not new.exception
    assert not breaches(old, Place.on(SATURDAY), new.puzzle, schedule, nonograms.grading)
    assert not list(clashes(lock, schedule, nonograms.grading))


@pytest.mark.parametrize(("least", "stays_under"), [(0, True), (60, False)])
def test_a_day_that_misses_its_band_leaves_the_week_room_if_it_can(
    settings, monkeypatch, least, stays_under
):
    loaded, candidates = settings(NO_PRACTICE), Supply.candidates
    tuesday = MONDAY + timedelta(1)
    band = band_on(tuesday, loaded[0].timetable_on(tuesday, ""), loaded[1])

    def hardest_first(supply, stream, orders, styles):
        found = islice(candidates(supply, stream, orders[-1:], styles), 300)
        return iter(sorted((new for new in found if new.effort >= least), key=lambda p: -p.effort))

    monkeypatch.setattr(Supply, "candidates", hardest_first)
    day = fill(EMPTY, *loaded, dates=[tuesday]).days[tuesday]
    assert day.puzzle.effort >= band.stop
    assert (day.puzzle.effort < 2 * band.stop) == stays_under
    assert not day.exception


def test_a_day_with_no_room_to_rise_becomes_an_exception(settings, week):
    loaded = settings(NO_PRACTICE, "nonograms.search.patience_cells=200000")
    lock = fill(with_efforts(week, {FRIDAY: 5000}), *loaded, dates=[SATURDAY])
    effort = lock.days[SATURDAY].puzzle.effort
    assert lock.days[SATURDAY].exception
    assert effort < 2 * week.days[SATURDAY].puzzle.effort


def test_what_a_puzzle_would_break(settings, week):
    def rules(day, puzzle, lock=week):
        schedule, nonograms, _ = settings()
        found = breaches(lock, Place.on(day), puzzle, schedule, nonograms.grading)
        return [breach.rule for breach in found]

    monday = week.days[MONDAY].puzzle
    first, *rest = monday.solution
    twin = Puzzle.of(({"#": ".", ".": "#"}[first[0]] + first[1:], *rest), "easy", 1)
    assert rules(MONDAY, monday) == rules(MONDAY, twin) == []
    assert rules(MONDAY + timedelta(7), twin) == ["twin"]
    assert rules(SATURDAY, monday) == ["repeat", "size", "grade", *["rising"] * 5]
    assert rules(MONDAY, monday, Lock(banned=[week.days[MONDAY]])) == ["ban"]


def test_a_weekday_and_a_pack_get_their_effort_and_styles(draw, week):
    wishes = "difficulty: easy, effort: 50..70, styles: [rosette, path]"
    lock = draw(
        "schedule.days=49",
        NO_PRACTICE,
        "schedule.rising=[]",
        "nonograms.styles={emblem: 1}",
        f"schedule.week.friday={{size: 9x9, {wishes}}}",
        f"schedule.packs.stars={{count: 6, sizes: [9x9], {wishes}}}",
        lock=week,
    )
    first, *fridays = (entry for day, entry in lock.days.items() if day.weekday() == 4)
    assert first == week.days[FRIDAY]
    for entries in fridays, lock.packs["stars"]:
        assert {entry.puzzle.style for entry in entries} == {"rosette", "path"}
        assert all(50 <= entry.puzzle.effort <= 70 for entry in entries)


def test_a_calendar_can_start_on_any_day(draw):
    days = draw("schedule.start=2028-02-27", "schedule.days=4", NO_PRACTICE).days
    assert [(d.day, e.puzzle.width) for d, e in days.items()] == [
        (27, 10),
        (28, 5),
        (29, 6),
        (1, 6),
    ]
    assert date.max in draw("schedule.start=9999-12-30", "schedule.days=2", NO_PRACTICE).days


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_days_rise_at_any_difficulty(draw, level):
    days = [f"schedule.week.{day}.difficulty={level}" for day in ("friday", "saturday", "sunday")]
    lock = draw("schedule.days=7", NO_PRACTICE, *days)
    *_, friday, saturday, sunday = (entry.puzzle for entry in lock.days.values())
    assert friday.effort < saturday.effort < sunday.effort
    assert friday.difficulty == sunday.difficulty == level


@pytest.mark.parametrize(
    ("override", "message"),
    [
        ("schedule.week.monday.size=65x5", "1 to 64 cells"),
        ("schedule.week.monday.size=big", "expected a size such as 10x10"),
        ("schedule.week.monday.size=2x2", "week.monday at 2x2: too few easy 2x2 puzzles"),
        ("schedule.week={monday: {size: 5, difficulty: easy}}", "week lacks tuesday"),
        ("schedule.week.friday.difficulty=hard", "friday is hard, but saturday is only medium"),
        ("schedule.rising=[sunday, friday]", "in order from monday"),
        ("schedule.start=9999-01-01", "past the year 9999"),
        ("schedule.week.monday.effort=30..20", "least effort .30. is above"),
        ("schedule.week.monday.effort=30", "expected MIN..MAX"),
        ("schedule.week.monday.effort=900..999", "too few easy 5x5 puzzles of that effort"),
        ("schedule.week.sunday.effort=0..5", "sunday needs an effort of at least 6"),
        ("schedule.week.monday.styles=[rosete]", "no style 'rosete'"),
        ("schedule.week.monday.styles=[]", "styles"),
        ("schedule.week.monday.styles=[creature]", "not fit it: creature. Choose from agate"),
    ],
)
def test_impossible_settings(draw, override, message):
    with pytest.raises(InputError, match=message):
        draw("nonograms.search.patience_cells=200000", NO_PRACTICE, override)
