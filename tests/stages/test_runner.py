import os
from dataclasses import replace
from pathlib import Path

import pytest

from gridmill import _core
from gridmill.apps.c_driver import library_path
from gridmill.cli.output import notice, progress_bar
from gridmill.project.context import Context
from gridmill.stages import cache
from gridmill.stages.plan import select
from gridmill.stages.runner import run_stages
from gridmill.stages.stage import Stage
from gridmill.support.errors import InputError
from gridmill.support.fingerprint import file_hash
from gridmill.support.workers import IN_PROCESS


@pytest.fixture
def stages(tmp_path):
    source = tmp_path / "list.txt"
    source.write_text("word")
    return [
        Stage(
            "shout-en",
            lambda context: {"loud": source.read_bytes().upper()},
            settings={"shout": {"level": 1}},
            inputs=[source],
        ),
        Stage("idle", lambda context: {}),
        Stage("echo", lambda context: {"twice": context.needed["loud"] * 2}, needs=["shout-en"]),
    ]


@pytest.fixture
def run(tmp_path):
    def not_fresh(stages, force=False, dry_run=False):
        context = Context(IN_PROCESS, progress_bar, notice)
        outcomes = run_stages(stages, tmp_path, context, force=force, dry_run=dry_run)
        return {o.name: f"{o.status}: {o.reason}" for o in outcomes if o.status != "fresh"}

    return not_fresh


def test_a_second_run_and_a_touched_file_build_nothing(run, stages, tmp_path):
    assert set(run(stages).values()) == {"built: never built"}
    (tmp_path / "list.txt").write_text("word")
    assert run(stages) == {}
    assert set(run(stages, force=True).values()) == {"built: forced"}


def test_a_changed_input_rebuilds_what_follows_from_it(run, stages, tmp_path):
    run(stages)
    before = (tmp_path / "list.txt").stat()
    (tmp_path / "list.txt").write_text("ward")  # Neither its size nor its time gives it away.
    os.utime(tmp_path / "list.txt", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run(stages) == {
        "shout-en": "built: list.txt changed",
        "echo": "built: stage shout-en changed",
    }


def test_a_stage_that_comes_out_the_same_leaves_later_ones_fresh(run, stages):
    run(stages)
    stages[0] = replace(stages[0], settings={"shout": {"level": 2}})
    assert run(stages) == {"shout-en": "built: shout.level changed"}


def test_both_compiled_files_count_as_code():
    for path in Path(_core.__file__), library_path():
        assert file_hash(path) in cache.installed_code_hash()


def test_new_code_rebuilds_everything(run, stages, monkeypatch):
    run(stages)
    monkeypatch.setattr("gridmill.stages.cache.installed_code_hash", lambda: "newer")
    assert list(run(stages).values()) == ["built: the installed code changed"] * 3


def test_another_library_rebuilds_everything(run, stages, monkeypatch):
    run(stages)
    monkeypatch.setattr("gridmill.stages.cache.libraries_hash", lambda: "newer")
    assert list(run(stages).values()) == ["built: Python or a library changed"] * 3


def test_a_dry_run_gives_reasons_and_writes_nothing(run, stages, tmp_path):
    assert run(stages, dry_run=True)["echo"] == "stale: needs shout-en"
    assert not (tmp_path / "build").exists()


@pytest.mark.parametrize(
    "damage",
    [
        lambda b: b"",
        lambda b: b[:-1],
        lambda b: b[1:],
        lambda b: b.replace(b"WO", b"wo"),
        lambda b: b.replace(b"list", b"l\xffst"),
    ],
)
def test_a_damaged_cache_is_rebuilt(run, stages, tmp_path, damage):
    run(stages)
    entry = tmp_path / "build" / "cache" / "shout-en"
    entry.write_bytes(damage(entry.read_bytes()))
    assert run(stages) == {"shout-en": "built: its cache is damaged or from another version"}


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ([], ["shout-en", "idle", "echo"]),
        (["shout"], ["shout-en"]),
        (["echo"], ["shout-en", "echo"]),
    ],
)
def test_named_stages_bring_what_they_need(stages, names, expected):
    assert [stage.name for stage in select(stages, names)] == expected


def test_a_misspelt_stage_gets_a_suggestion(stages):
    with pytest.raises(InputError, match="no stage 'eco'; did you mean 'echo'"):
        select(stages, ["eco"])


def test_an_edit_during_a_stage_is_not_cached_as_the_old_input(run, stages, tmp_path):
    def interrupted(context):
        (tmp_path / "list.txt").write_text("slip")
        return stages[0].make(context)

    run([replace(stages[0], make=interrupted)])
    (tmp_path / "list.txt").write_text("word")
    assert run(stages[:1]) == {"shout-en": "built: list.txt changed"}
