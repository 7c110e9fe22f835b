"""A project's own build is not published while it lacks the project's edits."""

import shutil

import pytest

from gridmill.cli.commands import publish as publish_command
from published import set_clock, snapshot, write_keys

TODAY = "2026-12-22"


@pytest.fixture
def run(gridmill, small_project, monkeypatch):
    set_clock(monkeypatch, TODAY)
    return lambda *words, **how: gridmill("-C", small_project, *words, **how)


@pytest.fixture
def publish(run, tmp_path, monkeypatch):
    """The project's first build is live. No bundle is verified, which would only take time."""
    monkeypatch.setattr(publish_command, "_problems", lambda *arguments: [])
    site, (key, _) = tmp_path / "site", write_keys(tmp_path, "key", 1)

    def to_site(*options, bundle="build/bundle.zip", status=0):
        before = snapshot(site)
        said = run(
            "publish", bundle, site, "--key", key, "--days-ahead", 2, *options, status=status
        )
        if status:
            assert "run 'gridmill build --release' first" in said.stderr
            assert snapshot(site) == before
        return said.output

    to_site("--new", "--allow", "no-engine")
    return to_site


def test_a_veto_must_be_built_however_far_off_its_day_is(run, publish, small_project, tmp_path):
    run("schedule", "veto", "2026-12-29")
    assert "(2026-12-29)" in publish(status=1)
    run("schedule", "veto", TODAY, "--allow-begun")
    emergency = "--puzzles-only", "--allow", "begun-day"
    assert f"({TODAY})" in publish(*emergency, status=1)
    publish(bundle=small_project / "build/bundle", status=1)
    downloaded = shutil.copy(small_project / "build/bundle.zip", tmp_path)
    publish("--puzzles-only", bundle=downloaded)
    run("build", "--jobs", 1)
    assert f"puzzles changed: {TODAY}" in publish(*emergency)


def test_a_pin_and_a_title_must_be_built_but_an_approval_need_not(run, publish, small_project):
    run("schedule", "approve", "2026-12-23", "practice", "--by", "Desk")
    publish("--puzzles-only")
    run("schedule", "title", "easy-001", "--title", "Steps")
    assert "edits of practice" in publish("--puzzles-only", status=1)
    publish("--blocks-only")
    (small_project / "ring.txt").write_text("###\n#.#\n###\n")
    run("schedule", "pin", "2026-12-24", small_project / "ring.txt", "--exception")
    with (small_project / "configs/schedule.yaml").open("a") as config:
        config.write("packs:\n  signs: {count: 0}\n")
    (small_project / "cross.txt").write_text(".#.\n###\n.#.\n")
    run("schedule", "pin", "signs", small_project / "cross.txt")
    said = publish("--puzzles-only", status=1)
    assert "edits of 2026-12-24" in said and "edits of the pack signs" in said
    run("build", "--jobs", 1)
    assert "2026-12-24" in publish("--puzzles-only")


def test_a_denied_word_must_be_built_before_words_go_out(run, publish, small_project):
    (small_project / "sources/curation/en.deny.txt").write_text("QI  # for a test\n")
    assert "the denial of QI in en" in publish(status=1)
    publish("--puzzles-only")
    run("build", "--jobs", 1)
    publish()


def test_a_blocked_word_must_be_built_before_words_go_out(run, publish, small_project):
    curation = small_project / "sources/curation"
    (curation / "en.blocked.txt").write_text("QI, JA*, ZZZZQ  # for a test\n")
    (curation / "en.allow.txt").write_text("JAM  # harmless\n")
    said = publish(status=1)
    assert "JAB" in said and "QI in en" in said and "JAM," not in said
    publish("--puzzles-only")
    assert "en.blocked.txt:1: ZZZZQ blocks no word" in run("build", "--jobs", 1, status=1).stderr
    (curation / "en.blocked.txt").write_text("QI, JA*  # for a test\nZZZZQ  # absent: of old\n")
    run("build", "--jobs", 1)
    publish("--allow", "words-lost")
    with (curation / "en.blocked.txt").open("a") as blocked:
        blocked.write("QQQZ  # only an older edition could have it\n")
    assert "the block of QQQZ in en" in publish(status=1)


def test_a_copy_is_released_only_with_the_projects_vetoes_and_blocks(run, publish, small_project):
    copy = shutil.copy(small_project / "build/bundle.zip", small_project / "release.zip")
    run("schedule", "reroll", "2026-12-30", "2026-12-30")
    (small_project / "sources/curation/en.deny.txt").write_text("ZA  # for a test\n")
    publish(bundle=copy)
    run("schedule", "veto", "2026-12-29")
    (small_project / "sources/curation/en.blocked.txt").write_text("QI  # for a test\n")
    said = publish(bundle=copy, status=1)
    assert "(2026-12-29)" in said and "QI in en" in said
