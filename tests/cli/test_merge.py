"""Two curators on two branches, in real git."""

import datetime
import subprocess
from dataclasses import replace

import pytest

from gridmill.changes.lock_transaction import write_lock
from gridmill.nonogram.grade import graded
from gridmill.project.folder import Project
from gridmill.project.lock import read_lock
from gridmill.schedule.lock import Approval, Place

# The driver reads the clock, so these days are far off.
MONDAY = datetime.date(2091, 1, 1)
DAYS = [MONDAY + datetime.timedelta(days) for days in range(14)]


class Clone:
    def __init__(self, root, gridmill):
        self.root, self.gridmill = root, gridmill

    def git(self, *words, status=0):
        command = ["git", "-c", "user.name=CI", "-c", "user.email=ci@example.org", *words]
        done = subprocess.run(command, cwd=self.root, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    def schedule(self, *words, status=0):
        return self.gridmill("-C", self.root, "schedule", *words, status=status)

    def branch(self, name, *edits):
        self.git("checkout", "-B", name, "start")
        for edit in edits:
            self.schedule(*edit)
        self.git("commit", "-am", name)
        return self.lock

    @property
    def lock(self):
        return read_lock(Project(self.root))


@pytest.fixture
def clone(gridmill, small_project, tmp_path):
    """A project in a folder, with a space in its name, below the top of its repository."""
    (tmp_path / "top").mkdir()
    clone = Clone(small_project.rename(tmp_path / "top" / "my games"), gridmill)
    config = clone.root / "configs/schedule.yaml"
    config.write_text(
        config.read_text().replace("2026-12-21", str(MONDAY)) + "packs: {extra: {}}\n"
    )
    clone.schedule("extend", "--until", DAYS[-1])
    for step in ["init", ".."], ["add", "."], ["commit", "-m", "Start"], ["tag", "start"]:
        clone.git(*step)
    return clone


@pytest.mark.parametrize("how", ["merge", "rebase", "mend"])
def test_all_the_work_of_both_sides_is_kept(clone, how):
    if how != "mend":
        clone.schedule("merge", "--install")
    theirs = clone.branch(
        "theirs",
        ["veto", *DAYS[:8], "--note", "theirs"],
        ["veto", *DAYS[:8]],
        ["approve", DAYS[12], "--by", "B"],
        ["extend", "--until", "2091-01-20"],
    )
    ours = clone.branch(
        "ours",
        ["veto", *DAYS[4:11], "--note", "ours"],
        ["approve", DAYS[12], DAYS[13], "--by", "A"],
    )
    if how == "mend":
        clone.git("merge", "theirs", status=1)
        advice = clone.schedule("show", status=2).stderr
        assert "schedule mend" in advice
        assert "schedule merge --install" in advice
        clone.schedule("mend")
    else:
        clone.git(how, "theirs")
    merged = clone.lock
    bans = {ban.puzzle.id: ban.note for ban in merged.banned}
    assert bans.keys() == {ban.puzzle.id for ban in (*ours.banned, *theirs.banned)}
    assert all(ban.note in bans[ban.puzzle.id] for ban in (*ours.banned, *theirs.banned))
    assert [merged.days[day].approval for day in DAYS[12:]] == [Approval("A; B"), Approval("A")]
    assert max(merged.days) == datetime.date(2091, 1, 20)
    clone.schedule("check", "--min-days", 0)


def test_two_choices_for_one_day_stop_the_merge_and_lose_nothing(clone):
    clone.schedule("merge", "--install")
    theirs = clone.branch("theirs", ["veto", DAYS[3], DAYS[9]])
    ours = clone.branch("ours", ["approve", DAYS[3], DAYS[5], "--by", "A"])
    said = clone.git("merge", "theirs", status=1)
    assert f"2091-01-04: ours approved {ours.days[DAYS[3]].puzzle.id}, theirs vetoed it" in said
    assert "conflict is unresolved" in clone.schedule("show", status=2).stderr
    assert "mend --theirs 2091-01-04" in clone.schedule("mend", status=1).stderr
    clone.schedule("mend", "--ours", DAYS[3])
    assert [clone.lock.days[day] for day in DAYS[3:6]] == [ours.days[day] for day in DAYS[3:6]]
    assert [ban.place for ban in clone.lock.banned] == [Place.on(DAYS[9])]
    assert clone.lock.days[DAYS[9]] == theirs.days[DAYS[9]]


def criss_cross(clone, ours_keeps, theirs_keeps):
    """Ann approves a day that Bo vetoes, and each merges the other's commit. Ends on Bo's side."""
    clone.branch("ann", ["approve", DAYS[3], DAYS[5], DAYS[6], "--by", "Ann"])
    clone.branch("bo", ["veto", DAYS[3]])
    for name, other, side in ("ann", "bo", ours_keeps), ("bo", "ann", theirs_keeps):
        clone.git("checkout", "-b", f"{name}-later", name)
        clone.git("merge", other, status=1)
        clone.schedule("mend", "--ours" if side == name else "--theirs", DAYS[3])
        clone.git("commit", "-am", "Merge")


def install_as(clone, release):
    if release:
        clone.schedule("merge", "--install")
    if release == "0.2":
        clone.git("config", "--unset", "merge.gridmill-schedule.recursive")


@pytest.mark.parametrize(
    ("release", "kept"), [("this", "ann"), ("this", "bo"), ("0.2", "ann"), (None, "bo")]
)
def test_a_criss_cross_merge_keeps_the_later_work_of_both(clone, release, kept):
    install_as(clone, release)
    criss_cross(clone, kept, kept)
    settled = clone.lock
    clone.schedule("approve", DAYS[5], "--withdraw")
    clone.schedule("veto", DAYS[6], DAYS[9])
    clone.git("commit", "-am", "Go on")
    clone.git("checkout", "ann-later")
    clone.schedule("reroll", DAYS[9], DAYS[9])
    clone.schedule("approve", DAYS[0], "--by", "Ann")
    clone.git("commit", "-am", "Go on")
    if release == "this":
        assert "error" not in clone.git("merge", "bo-later")
    else:
        clone.git("merge", "bo-later", status=1)
        assert clone.schedule("mend").stdout.count("Merged.") == 1
    days = clone.lock.days
    assert days[DAYS[3]] == settled.days[DAYS[3]]
    assert [day for day in DAYS if days[day].approval and day != DAYS[3]] == [DAYS[0]]
    vetoed = {DAYS[6], DAYS[9]} | ({DAYS[3]} if kept == "bo" else set())
    assert {ban.place.date for ban in clone.lock.banned} == vetoed
    clone.schedule("check", "--min-days", 0)


@pytest.mark.parametrize("release", ["this", "0.2"])
def test_a_dispute_that_each_settled_their_own_way_is_asked_again(clone, release):
    install_as(clone, release)
    criss_cross(clone, "ann", "bo")
    clone.git("merge", "ann-later", status=1)
    assert "ours vetoed it" in clone.schedule("mend", status=1).stderr
    clone.schedule("mend", "--theirs", DAYS[3])
    assert (clone.lock.days[DAYS[3]].approval, clone.lock.banned) == (Approval("Ann"), ())


def test_mend_never_sends_the_curator_to_mend(clone):
    path = clone.root / "sources/schedule.lock"
    clone.branch("ours", ["veto", DAYS[3]])
    clone.branch("theirs", ["reroll", DAYS[3], DAYS[3]])
    sound = path.read_text()
    path.write_text(f"{sound}=======\n")  # What is left of a conflict that was edited by hand.
    clone.git("commit", "-am", "Damage")
    assert "git checkout --merge" in clone.schedule("mend", status=2).stderr

    clone.git("checkout", "ours")
    clone.git("merge", "theirs", status=1)
    refusal = clone.schedule("mend", status=2).stderr
    assert "(theirs): was committed with a conflict" in refusal
    assert "schedule mend" not in refusal
    clone.git("merge", "--abort")

    for name, edit in ("one", ["veto", DAYS[9]]), ("other", ["reroll", DAYS[9], DAYS[9]]):
        clone.git("checkout", "-b", name, "theirs")
        path.write_text(sound)
        clone.schedule(*edit)
        clone.schedule("approve", DAYS[0], "--by", name)
        clone.git("commit", "-am", name)
    clone.git("merge", "one", status=1)
    assert "both sides began with is damaged" in clone.schedule("mend").stdout
    assert [ban.place.date for ban in clone.lock.banned] == [DAYS[9]]


def test_a_pack_keeps_the_pins_of_both_sides(clone, tmp_path):
    clone.schedule("merge", "--install")
    for name, picture in ("theirs", "###\n#.#\n###\n"), ("ours", "####\n#..#\n####\n"):
        (tmp_path / "own.txt").write_text(picture)
        clone.branch(name, ["pin", "extra", tmp_path / "own.txt"])
    assert "one moved to extra-002" in clone.git("merge", "theirs")
    assert sorted(entry.puzzle.width for entry in clone.lock.packs["extra"]) == [3, 4]


def test_new_weights_do_not_excuse_near_twins(clone, gridmill):
    project = Project(clone.root)
    frame = "######", "#....#", "#....#", "#....#", "######"
    twins = (*frame, "######"), (*frame, "#####.")
    changes = {
        Place.on(day): replace(
            clone.lock.days[day], puzzle=graded(twin, project.config.nonograms.grading)
        )
        for day, twin in zip((DAYS[1], DAYS[8]), twins, strict=True)
    }
    write_lock(project, clone.lock.with_places(changes))
    config = clone.root / "configs/nonograms.yaml"
    config.write_text(config.read_text().replace("  exact_fit: ", "  exact_fit: 1"))
    refusal = gridmill("-C", clone.root, "build", "nonograms", status=1).stderr
    assert "near-twins" in refusal
    assert "schedule mend" in refusal
    assert "near-twins" in clone.schedule("check", "--min-days", 0, status=1).stdout
    assert f"{DAYS[8]} was drawn again" in clone.schedule("mend").stdout
    clone.schedule("check", "--min-days", 0)


@pytest.mark.parametrize("failure", ["config", "program"])
def test_mend_finishes_a_merge_whose_driver_failed(clone, failure):
    clone.schedule("merge", "--install")
    clone.branch("theirs", ["veto", DAYS[3]])
    clone.branch("ours", ["veto", DAYS[9]])
    if failure == "config":
        (clone.root / "configs/schedule.yaml").write_text("dayz: 3\n")
    else:
        clone.git("config", "merge.gridmill-schedule.driver", "false")
    clone.git("merge", "theirs", status=1)
    clone.git("checkout", "configs")
    if failure == "config":
        assert "conflict is unresolved" in clone.schedule("show", status=2).stderr
    assert clone.schedule("mend").stdout.startswith("Merged.")
    assert {ban.place.date for ban in clone.lock.banned} == {DAYS[3], DAYS[9]}

    clone.schedule("approve", DAYS[0], "--by", "A")
    edited = (clone.root / "sources/schedule.lock").read_bytes()
    assert "schedule.lock.orig" in clone.schedule("mend").stdout
    assert (clone.root / "sources/schedule.lock.orig").read_bytes() == edited


def test_to_delete_the_lock_lifts_no_ban_and_to_empty_it_is_damage(clone):
    ours = clone.branch("ours", ["veto", DAYS[3]])
    path = clone.root / "sources/schedule.lock"
    for name, spoil in ("deleted", path.unlink), ("emptied", lambda: path.write_text("")):
        clone.git("checkout", "-b", name, "ours")
        spoil()
        clone.git("commit", "-am", name)
    clone.git("checkout", "ours")
    clone.schedule("approve", DAYS[0], "--by", "A")
    clone.git("commit", "-am", "Approve")
    clone.git("merge", "emptied", status=1)
    assert "(theirs):1: expected 'gridmill schedule" in clone.schedule("mend", status=2).stderr
    clone.git("merge", "--abort")
    clone.git("merge", "deleted", status=1)
    clone.schedule("mend")
    assert clone.lock.banned == ours.banned


def test_mend_needs_no_git(gridmill, small_project):
    assert gridmill("-C", small_project, "schedule", "mend").stdout == "Nothing clashes.\n"


def test_the_advice_on_begun_days_leads_out(clone, tmp_path):
    (tmp_path / "own.txt").write_text("###\n#.#\n###\n")
    for name, day in ("theirs", DAYS[1]), ("ours", DAYS[8]):
        clone.branch(name, ["pin", day, tmp_path / "own.txt", "--exception"])
    clone.git("merge", "theirs")
    today = "--today", DAYS[9]
    assert "mend --redraw DAY" in clone.schedule("mend", *today, status=1).stderr
    clone.schedule("mend", "--redraw", DAYS[1], *today)
    assert [day for day, entry in clone.lock.days.items() if entry.pinned] == [DAYS[8]]
    clone.schedule("check", "--min-days", 0)

    clone.git("reset", "--hard", "HEAD^")
    clone.schedule("merge", "--install")
    clone.git("config", "merge.gridmill-schedule.driver", "false")  # It would read the clock.
    clone.git("merge", "theirs", status=1)
    advice = clone.schedule("mend", "--ours", DAYS[8], *today, status=1).stderr
    assert "keep the side that was released" in advice
    assert f"mend --ours {DAYS[8]} --theirs {DAYS[1]}" in advice
    clone.schedule("mend", "--ours", DAYS[8], "--ours", DAYS[1], *today)
    assert [day for day, entry in clone.lock.days.items() if entry.pinned] == [DAYS[8]]


@pytest.mark.parametrize("driver_fails", [False, True])
def test_days_that_a_new_series_lacks_are_reported(clone, driver_fails):
    clone.schedule("merge", "--install")
    clone.branch("theirs", ["extend", "--until", "2091-01-28"])
    clone.git("checkout", "start")
    with (clone.root / "configs/schedule.yaml").open("a") as config:
        config.write("series: {mini: {week: {saturday: {size: 6x6, difficulty: easy}}}}\n")
    clone.branch("ours", ["mend"])
    if driver_fails:
        clone.git("config", "merge.gridmill-schedule.driver", "false")
        clone.git("merge", "theirs", status=1)
        assert "they are drawn" in clone.schedule("mend").stdout
        clone.schedule("check", "--min-days", 0)
        return
    assert "the series mini lacks" in clone.git("merge", "theirs")
    gap = "mini/2091-01-20 to mini/2091-01-27"
    assert f"lacks {gap}" in clone.schedule("check", "--min-days", 0, status=1).stdout
    said = clone.schedule("mend").stdout
    assert gap in said
    assert "Saved" in said
    clone.schedule("check", "--min-days", 0)
