"""A merge keeps the work of both sides, whichever of them is ours."""

import datetime
from dataclasses import replace

import pytest

from gridmill.nonogram.grade import graded
from gridmill.project.config import load_config
from gridmill.schedule.draw import fill
from gridmill.schedule.editor import Editor
from gridmill.schedule.lock import Approval, Lock, Place
from gridmill.schedule.merge import BegunRepeatError, Merger
from gridmill.schedule.merge_places import DisputeError

START = datetime.date(2027, 1, 4)
EARLY, LATE = datetime.date(2027, 1, 12), datetime.date(2027, 1, 19)
SETTINGS = [
    f"schedule.start={START}",
    "schedule.days=21",
    "schedule.rising=[]",
    "schedule.practice={easy: {count: 2, sizes: [6x6]}}",
    "schedule.packs={xmas: {count: 2, sizes: [6x6], difficulty: easy}}",
]


class Curators:
    def __init__(self, config):
        self.settings = config.schedule, config.nonograms, config.streams
        self.editor = Editor(*self.settings, START)
        self.base = fill(Lock(), *self.settings)
        self.pool = self.editor.options(self.base, EARLY, 4)

    def pin(self, lock, target, index, note=None):
        puzzle = self.pool[index]
        if isinstance(target, str):
            target = self.editor.place_for(lock, target, puzzle)
        return replace(self.editor, note=note).pin(lock, target, puzzle, exception=True)

    def changed(self, day, **fields):
        """The base with other fields on one day, whether or not an editor would allow them."""
        return self.base.with_places({Place.on(day): replace(self.base.days[day], **fields)})

    def merge(self, one, other, *, base=None, today=START, keep_one=(), keep_other=(), unseen=()):
        """Merges in both directions, which must agree. Returns the lock and the remarks."""
        base, keep = base or self.base, [[*map(Place.on, days)] for days in (keep_one, keep_other)]
        merger = Merger(*self.settings, today, [*map(Place.on, unseen)])
        mirrored = replace(merger, remarks=[])
        merged = merger.merge(base, one, other, *keep)
        assert mirrored.merge(base, other, one, *reversed(keep)) == merged
        return merged, "\n".join(merger.remarks)

    def dispute(self, one, other, **how):
        with pytest.raises(DisputeError) as stop:
            self.merge(one, other, **how)
        return stop.value.cause.splitlines()[1:]


@pytest.fixture(scope="module")
def two(checkout):
    return Curators(load_config(checkout / "configs", SETTINGS))


def pins_in(entries):
    return sorted((entry.puzzle.id, entry.note) for entry in entries if entry.pinned)


@pytest.mark.parametrize("deed", ["vetoed it for", "pinned", "changed it to"])
def test_a_begun_day_that_one_side_changed_is_a_dispute(two, deed):
    changed = {
        "vetoed it for": two.editor.veto(two.base, EARLY),
        "pinned": two.pin(two.base, EARLY, 0),
        "changed it to": two.editor.reroll(two.base, EARLY, EARLY),
    }[deed]
    old, new = (lock.days[EARLY].puzzle.id for lock in (two.base, changed))
    assert two.dispute(two.base, changed, today=EARLY) == [
        f"  {EARLY}: has begun; ours still has {old}, theirs {deed} {new}"
    ]
    assert two.merge(two.base, changed, today=EARLY, keep_one=[EARLY])[0] == two.base
    assert two.merge(two.base, changed, today=EARLY, keep_other=[EARLY])[0] == changed


def test_begun_days_that_one_side_added_or_approved_are_no_dispute(two):
    end = datetime.date(2027, 1, 27)
    longer, approved = two.editor.extend(two.base, end), two.editor.approve(two.base, [EARLY], "B")
    merged, _ = two.merge(longer, approved, today=end)
    assert merged == two.editor.approve(longer, [EARLY], "B")


def test_a_moved_pin_that_loses_its_day_goes_back(two):
    base = two.pin(two.base, EARLY, 0, "Birthday")
    swapped, approved = two.editor.swap(base, EARLY, LATE), two.editor.approve(base, [LATE], "B")
    merged, said = two.merge(swapped, approved, base=base, keep_other=[LATE])
    assert merged == approved
    assert f"goes back to {EARLY}" in said

    refilled = two.pin(swapped, EARLY, 1, "")
    (line,) = two.dispute(refilled, approved, base=base, keep_other=[LATE])
    assert line == f"  {EARLY}: ours pinned {two.pool[1].id}, theirs pinned {two.pool[0].id}"
    assert two.merge(refilled, approved, base=base, keep_other=[EARLY, LATE])[0] == approved


def test_the_note_of_a_dropped_pin_is_labelled(two):
    one, other = two.pin(two.base, EARLY, 0, "Cat"), two.pin(two.base, EARLY, 1, "Dog")
    merged, said = two.merge(one, other, keep_one=[EARLY])
    assert merged.days[EARLY].note == "Cat; overruled: Dog"
    assert f"the pin of {two.pool[1].id} is dropped" in said


@pytest.mark.parametrize(("unseen", "seen"), [(EARLY, LATE), (LATE, EARLY)])
def test_a_repeat_between_begun_days_has_a_way_out(two, unseen, seen):
    one, other = two.pin(two.base, EARLY, 0), two.pin(two.base, LATE, 0)
    assert two.merge(one, other, today=LATE, keep_one=[EARLY, LATE])[0] == one
    both = {"today": LATE, "keep_one": [EARLY], "keep_other": [LATE]}
    with pytest.raises(BegunRepeatError):
        two.merge(one, other, **both)
    merged, _ = two.merge(one, other, **both, unseen=[unseen])
    assert merged.days[seen].puzzle.id == two.pool[0].id != merged.days[unseen].puzzle.id


def test_a_veto_of_what_the_other_side_moved_and_approved_is_a_dispute(two):
    vetoed = two.editor.veto(two.base, EARLY)
    moved = two.editor.approve(two.editor.swap(two.base, EARLY, LATE), [LATE], "B")
    puzzle_id = two.base.days[EARLY].puzzle.id
    assert two.dispute(vetoed, moved) == [f"  {LATE}: theirs approved {puzzle_id}, ours vetoed it"]
    merged, _ = two.merge(vetoed, moved, keep_other=[LATE])
    assert (merged.days[LATE], merged.banned) == (moved.days[LATE], ())
    merged, _ = two.merge(vetoed, moved, keep_one=[LATE])
    assert (merged.days[LATE], merged.banned) == (vetoed.days[LATE], vetoed.banned)


def test_a_veto_of_what_the_other_side_put_in_a_pack_is_a_dispute(two):
    vetoed = two.editor.veto(two.pin(two.base, EARLY, 0), EARLY)
    assert two.dispute(vetoed, two.pin(two.base, "xmas", 0)) == [
        f"  xmas-003: theirs pinned {two.pool[0].id}, ours vetoed it"
    ]


@pytest.mark.parametrize("order", [(0, 1, 2), (1, 0, 2), (1, 2, 0), (2, 0, 1)])
def test_a_picture_that_both_pin_in_a_pack_stands_once_with_its_note(two, order):
    ranked = sorted(range(3), key=lambda index: two.pool[index].id)  # The id decides who moves.
    shared, mine, yours = (ranked[rank] for rank in order)
    one = two.pin(two.pin(two.base, "xmas", shared), "xmas", mine)
    other = two.pin(two.pin(two.base, "xmas", yours), "xmas", shared, "Tree")
    merged, said = two.merge(one, other)
    notes = {shared: "Tree", mine: "", yours: ""}
    assert pins_in(merged.packs["xmas"]) == sorted((two.pool[i].id, notes[i]) for i in notes)
    assert "drawn again" not in said


def test_two_pins_share_a_practice_level_while_it_has_room(two):
    first, second = Place("easy", 1), Place("easy", 2)
    one, other = two.pin(two.base, first, 0, "Cat"), two.pin(two.base, first, 1, "Dog")
    merged, said = two.merge(one, other)
    assert pins_in(merged.practice) == pins_in([*one.practice, *other.practice])
    assert "one moved to easy-002" in said
    (line,) = two.dispute(two.pin(one, second, 2), other)
    assert line.startswith("  easy-001: ours pinned")


@pytest.mark.parametrize("undated", ["xmas", "practice"])
def test_a_pin_on_a_day_outranks_one_without_a_date(two, undated):
    merged, _ = two.merge(two.pin(two.base, EARLY, 0, "Day"), two.pin(two.base, undated, 0, "Set"))
    noted = {place: entry.note for place, entry in merged.by_place().items() if entry.note}
    assert noted == {Place.on(EARLY): "Day; Set"}
    assert pins_in(merged.by_place().values()) == pins_in([merged.days[EARLY]])


def test_what_each_side_says_of_one_puzzle_is_joined(two):
    one = two.changed(EARLY, note="Cat", pinned=True, exception=True)
    other = two.changed(EARLY, note="Dog", approval=Approval("B"))
    entry = two.merge(one, other)[0].days[EARLY]
    assert (entry.pinned, entry.exception, entry.approval) == (True, True, Approval("B"))
    assert set(entry.note.split("; ")) == {"Cat", "Dog"}


@pytest.mark.parametrize("terms", ["0", "z"])
def test_a_new_grading_outlasts_the_other_sides_approval(two, terms):
    merged, _ = two.merge(
        two.changed(EARLY, terms=terms), two.changed(EARLY, approval=Approval("B"))
    )
    assert merged == two.changed(EARLY, terms=terms, approval=Approval("B"))


def test_a_ban_that_one_side_lifted_stays_lifted(two):
    banned = replace(two.base, banned=[replace(two.base.days[EARLY], puzzle=two.pool[0])])
    assert two.merge(banned, two.base, base=banned)[0] == two.base


def test_a_ban_cannot_take_a_begun_day(two):
    banned = replace(two.base, banned=[two.base.days[EARLY]])
    merged, said = two.merge(two.base, banned, today=EARLY)
    assert (merged, "the ban goes" in said) == (two.base, True)


def test_a_lost_day_comes_back_but_a_place_taken_from_a_pack_does_not(two):
    taken = {Place("xmas", 2): None}
    merged, _ = two.merge(two.base, two.base.with_places(taken | {Place.on(EARLY): None}))
    assert merged == two.base.with_places(taken)


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_a_choice_beats_a_draw_and_a_draw_beats_a_vetoed_one(two, first, second):
    drawn, rival = (two.changed(EARLY, puzzle=two.pool[index]) for index in (first, second))
    pinned = two.pin(two.base, EARLY, second)
    assert two.merge(drawn, pinned)[0] == pinned
    vetoed = replace(drawn, banned=[rival.days[EARLY]])
    merged, said = two.merge(vetoed, rival)
    assert (merged, "drawn again" in said) == (vetoed, False)


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
def test_a_reseeded_day_beats_a_draw_that_can_be_predicted(two, first, second):
    reseeded = two.changed(EARLY, puzzle=two.pool[first], secret=True)
    rerolled = two.changed(EARLY, puzzle=two.pool[second], secret=False)
    assert two.merge(reseeded, rerolled)[0] == reseeded


def test_two_pins_for_one_day_are_a_dispute(two):
    assert two.dispute(two.pin(two.base, EARLY, 0), two.pin(two.base, EARLY, 1)) == [
        f"  {EARLY}: ours pinned {two.pool[0].id}, theirs pinned {two.pool[1].id}"
    ]


def test_a_repeat_spares_the_approved_day_and_keeps_the_others_note(two):
    puzzle = two.base.days[EARLY].puzzle
    approved = two.changed(LATE, puzzle=puzzle, approval=Approval("B"))
    merged, _ = two.merge(two.changed(EARLY, note="Launch"), approved)
    assert merged.days[LATE].puzzle == puzzle != merged.days[EARLY].puzzle
    assert merged.days[EARLY].note == "overruled: Launch"


def test_a_repeat_spares_a_begun_day_before_a_pin(two):
    pinned = two.changed(LATE, puzzle=two.base.days[EARLY].puzzle, pinned=True)
    merged, said = two.merge(two.base, pinned, today=EARLY)
    assert merged.days[EARLY] == two.base.days[EARLY]
    assert f"{LATE} was drawn again, although someone had chosen it" in said


def test_near_twins_that_were_both_chosen_stay_as_an_exception(two):
    frame, grading = ("######", *["#....#"] * 3, "######"), two.settings[1].grading
    one, other = (
        two.changed(day, puzzle=graded((*frame, last_row), grading), pinned=True)
        for day, last_row in [(EARLY, "######"), (LATE, "#####.")]
    )
    merged, _ = two.merge(one, other)
    assert merged.days[EARLY] == one.days[EARLY]
    assert merged.days[LATE] == replace(other.days[LATE], exception=True)


def test_near_twins_that_have_both_begun_stay_as_an_exception(two):
    frame, grading = ("######", *["#....#"] * 3, "######"), two.settings[1].grading
    twins = {
        Place.on(day): replace(two.base.days[day], puzzle=graded((*frame, last_row), grading))
        for day, last_row in [(EARLY, "######"), (LATE, "#####.")]
    }
    mended = Merger(*two.settings, LATE).mend(two.base.with_places(twins))
    assert mended.days[LATE] == replace(twins[Place.on(LATE)], exception=True)


def test_a_vetoed_pin_that_loses_its_place_takes_no_other(two):
    first = Place("easy", 1)
    ban = replace(two.base.days[EARLY], puzzle=two.pool[0])
    ours, theirs = replace(two.pin(two.base, first, 1), banned=[ban]), two.pin(two.base, first, 0)
    merger = Merger(*two.settings, START)
    assert merger.merge(two.base, ours, theirs, keep_ours=[first]) == ours
    assert merger.remarks == [f"{first}: the pin of {two.pool[0].id} is dropped"]


def titled(lock, day, **titles):
    entry = lock.days[day]
    return lock.with_places({Place.on(day): replace(entry, puzzle=entry.puzzle.retitled(titles))})


def test_titles_merge_by_language_beside_an_approval_on_a_begun_day(two):
    base = titled(two.base, EARLY, en="Hert", fr="Cœur")
    one = titled(base, EARLY, en="Heart", fr="")
    other = titled(two.editor.approve(base, [EARLY], "B"), EARLY, nl="Hart")
    merged, said = two.merge(one, other, base=base, today=EARLY)
    assert merged.days[EARLY].puzzle.titles == {"en": "Heart", "nl": "Hart"}
    assert (merged.days[EARLY].approval, said) == (Approval("B"), "")


def test_two_titles_in_one_language_are_a_dispute(two):
    one, other = titled(two.base, EARLY, nl="Hart"), titled(two.base, EARLY, nl="Hartje", de="Herz")
    assert two.dispute(one, other) == [f"  {EARLY}: ours has the nl title 'Hart', theirs 'Hartje'"]
    merged, _ = two.merge(one, other, keep_one=[EARLY])
    assert merged.days[EARLY].puzzle.titles == {"de": "Herz", "nl": "Hart"}


def test_a_title_follows_its_puzzle_through_the_other_side_s_swap_or_veto(two):
    base = two.pin(two.base, EARLY, 0)
    retitled, swapped = titled(base, EARLY, nl="Hart"), two.editor.swap(base, EARLY, LATE)
    assert two.merge(retitled, swapped, base=base) == (titled(swapped, LATE, nl="Hart"), "")
    merged, said = two.merge(retitled, two.editor.veto(base, EARLY), base=base)
    assert [ban.puzzle.titles for ban in merged.banned] == [{"nl": "Hart"}]
    assert "was replaced, though its title or credit had been changed ('nl: Hart')" in said


def test_a_credit_merges_field_by_field_beside_a_title(two):
    base = two.editor.recredit(two.base, [EARLY], {"author": "Ada", "copyright": "© Ada"})
    one = two.editor.recredit(base, [EARLY], {"author": "Bo", "copyright": ""})
    other = titled(two.editor.recredit(base, [EARLY], {"licence": "MIT"}), EARLY, nl="Hart")
    merged, said = two.merge(one, other, base=base, today=EARLY)
    assert (merged.days[EARLY].puzzle.credit, said) == ("nl: Hart, by Bo, MIT", "")


@pytest.mark.parametrize("name", ["author", "copyright", "licence"])
def test_two_corrections_of_one_field_are_a_dispute(two, name):
    one, other = (two.editor.recredit(two.base, [EARLY], {name: text}) for text in "AB")
    assert two.dispute(one, other) == [f"  {EARLY}: ours has the {name} 'A', theirs 'B'"]
    merged, _ = two.merge(one, other, keep_one=[EARLY])
    assert getattr(merged.days[EARLY].puzzle, name) == "A"


def test_a_credit_follows_its_puzzle_through_the_other_side_s_swap(two):
    base, rights = two.pin(two.base, EARLY, 0), {"author": "Bo"}
    corrected, swapped = (
        two.editor.recredit(base, [EARLY], rights),
        two.editor.swap(base, EARLY, LATE),
    )
    both = two.editor.recredit(swapped, [LATE], rights)
    assert two.merge(corrected, swapped, base=base) == (both, "")


@pytest.mark.parametrize("place", [Place("easy", 1), Place("xmas", 2)])
def test_an_approval_in_practice_or_a_pack_counts_as_a_day_s_does(two, place):
    approved = two.editor.approve(two.base, [place], "A")
    merged, _ = two.merge(approved, two.editor.approve(two.base, [place], "B"))
    assert merged.by_place()[place].approval == Approval("A; B")
    merged, _ = two.merge(approved, two.editor.veto(two.base, EARLY))
    assert merged.by_place()[place].approval == Approval("A")
    assert "approved" in two.dispute(approved, two.editor.veto(two.base, place))[0]
    assert "approved" in two.dispute(approved, two.pin(two.base, place, 0))[0]


def test_a_pin_that_loses_its_place_spares_an_approved_one(two):
    first, second = Place("easy", 1), Place("easy", 2)
    one = two.editor.approve(two.pin(two.base, first, 0), [second], "A")
    assert "no drawn puzzle left" in two.dispute(one, two.pin(two.base, first, 1))[0]
