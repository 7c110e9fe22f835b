import json
import shutil

import pytest


@pytest.fixture
def old(small_template):
    return small_template / "build" / "bundle.zip"


@pytest.fixture
def rebuilt(gridmill, small_project):
    def with_english(change):
        path = small_project / "sources" / "SOWPODS.txt"
        path.write_text("\n".join(change(path.read_text().split())))
        gridmill("-C", small_project, "sources", "update")
        gridmill("-C", small_project, "build", "--jobs", 1)
        return small_project / "build" / "bundle"

    return with_english


def test_a_folder_equals_its_archive(gridmill, old):
    assert "no changes" in gridmill("diff", old, old.with_suffix(""), "--exit-code").stdout


@pytest.mark.parametrize(("part", "name"), [("rules", "rules.json"), ("tiles", "tiles/nl.json")])
def test_changed_rules_and_tiles_are_named(gridmill, old, tmp_path, part, name):
    new = shutil.copytree(old.with_suffix(""), tmp_path / "new")
    path = new / "wordgame" / name
    path.write_text(path.read_text().replace("2", "3"))
    assert f"changed for players: {part}\n" in gridmill("diff", old, new).stdout


def test_newly_avoided_words_are_listed(gridmill, old, tmp_path):
    new = shutil.copytree(old.with_suffix(""), tmp_path / "new")
    with (new / "wordgame/ai/en.vulgar.txt").open("a") as listed:
        listed.write("CAT\n")
    avoided = json.loads(gridmill("diff", old, new, "--json").stdout)["avoided"]
    assert (list(avoided), avoided["en"]["added"]) == (["en"], ["CAT"])
    assert "1 added, 0 removed\n  + CAT" in gridmill("diff", old, new).stdout


def test_changed_words_are_listed_short_ones_first(gridmill, old, rebuilt):
    new = rebuilt(lambda words: [*(set(words) - {"QI", "AAH"}), "ABCDE", "ZQ", "MMMM"])
    report = json.loads(gridmill("diff", old, new, "--json").stdout)
    assert list(report["words"]) == ["en"]
    assert report["words"]["en"]["added"] == ["ZQ", "MMMM", "ABCDE"]
    assert report["words"]["en"]["removed"] == ["QI", "AAH"]
    assert "dictionaries/en.pack" in report["files"]["changed"]
    assert "  - QI\n  - AAH\n  + ZQ\n" in gridmill("diff", old, new, "--exit-code", status=1).stdout

    assert "the same in both: rules, tiles, boards, puzzles\n" in gridmill("diff", old, new).stdout

    files = old.with_suffix("") / "dictionaries/en.dawg", new / "dictionaries/en.kwg"
    assert json.loads(gridmill("dict", "diff", *files, "--json").stdout) == report["words"]["en"]
    gridmill("dict", "diff", *files, "--exit-code", status=1)


def test_the_guard_counts_losses_however_many_words_are_added(gridmill, old, rebuilt):
    new = rebuilt(lambda words: words[:-300] + [f"QQ{word}" for word in words])
    shown = gridmill("diff", old, new, status=1).stdout
    assert "DO NOT RELEASE: words-lost: en loses 300 of its" in shown
    assert "and 100 more; --all lists them" in shown
    gridmill("diff", old, new, "--set", "release.max_words_lost_percent=10")


def test_a_lost_language_trips_the_guard(gridmill, old, small_project):
    new = small_project / "build" / "bundle"
    for path in new.glob("dictionaries/nl.*"):
        path.unlink()
    assert (
        "language-lost: players would lose all of nl" in gridmill("diff", old, new, status=1).stdout
    )


def test_errors_say_which_bundle(gridmill, old, small_project):
    assert "not a bundle" in gridmill("diff", old, small_project / "configs", status=2).stderr
    pack = small_project / "build" / "bundle" / "dictionaries" / "nl.pack"
    pack.write_bytes(pack.read_bytes()[:-1])
    assert str(pack) in gridmill("diff", old, pack.parent.parent, status=2).stderr


def test_markdown_leads_with_the_guards_and_keeps_names_as_text(gridmill, old, small_project):
    new = small_project / "build" / "bundle"
    for path in new.glob("dictionaries/nl.*"):
        path.unlink()
    (new / "<b>").write_text("")
    result = gridmill("diff", old, new, "--markdown", status=1)
    assert "DO NOT RELEASE: language-lost" in result.stderr
    lines = result.stdout.splitlines()
    headings = [line for line in lines if line and not line.startswith("    ")]
    assert headings == ["## Do not release", "## Content changes"]
    assert "      added   <b>" in lines


def test_many_files_of_one_folder_take_one_line(gridmill, old, small_project):
    new = small_project / "build" / "bundle"
    for number in range(9):
        (new / "engine" / f"extra{number}.py").write_text("")
    assert gridmill("diff", old, new).stdout.endswith("files:\n  added   9 files in engine/\n")
    assert gridmill("diff", old, new, "--all").stdout.count("added   engine/extra") == 9


def test_a_lost_engine_and_lost_days_get_a_note(gridmill, old, small_project):
    gridmill("-C", small_project, "build", "--set", "schedule.days=12", "--jobs", 1)
    bundle = small_project / "build" / "bundle"
    assert "lacks 2 days" in gridmill("diff", old, bundle, "--today", "2026-12-25").stderr
    (bundle / "native").mkdir()
    (bundle / "native" / "gridmill.wasm").write_bytes(b"")
    assert "build it with --release" in gridmill("diff", bundle, old).stderr
