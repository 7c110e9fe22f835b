"""Loading, the stage, and the check of the files that the stage makes."""

import inspect
import json
import re
import struct
import subprocess
import sys
import typing
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridmill import wordgame
from gridmill.bundle.checks import wordgame as check
from gridmill.bundle.contents import Bundle
from gridmill.lexicon.compile import build_dawg
from gridmill.project.folder import Project
from gridmill.stages.wordgame import stage
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame import DataError, load

RULES, TILES, DAWG = "wordgame/rules.json", "wordgame/tiles/en.json", "dictionaries/en.dawg"


def problems(files):
    present = {name: data for name, data in files.items() if data is not None}
    return list(check.problems(Bundle(present), IN_PROCESS))


def write_zip(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def test_the_documented_script_needs_only_the_bundle(real_files, checkout, tmp_path):
    script = re.search(r"```python play.py\n(.*?)```", (checkout / "README.md").read_text(), re.S)
    archive = write_zip(tmp_path / "bundle.zip", real_files)
    no_gridmill = "import sys; sys.modules['gridmill'] = sys.modules['msgspec'] = None\n"
    command = [sys.executable, "-c", no_gridmill + script[1], archive]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert re.search(r"(play|pass)_out: \(\d+, \d+\)", result.stdout)


def test_one_language_loads_alone_from_a_folder(files, tmp_path):
    for name in (RULES, TILES, DAWG, "wordgame/boards.jsonl"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(files[name])
    game = load(tmp_path)
    assert ("CAT" in game.lexicon, "CA" in game.lexicon) == (True, False)
    assert ("Cat" in game.lexicon, "ca" in game.lexicon) == (True, False)
    assert game.start(0).board == game.boards[0]
    assert {game.random_board(seed) for seed in range(20)} == set(game.boards[1:])
    for arguments, cause in [
        ((tmp_path, "nl"), "nl.json: is missing"),
        ((tmp_path, "en", "quick"), "no rule set 'quick'; it has: classic, standard"),
        ((tmp_path / "none",), "does not exist"),
        ((tmp_path / RULES,), "neither a folder nor a zip"),
    ]:
        with pytest.raises(DataError, match=cause):
            load(*arguments)


def test_config_values_reach_the_rules(files, checkout):
    made = stage(Project(checkout, ("wordgame.rule_sets.standard.bingo_bonus=60",))).make(None)
    assert load((files | made).__getitem__).rules.bingo_bonus == 60


def test_the_stage_refuses_a_letter_without_a_tile(checkout):
    project = Project(checkout, ("languages.en.alphabet=ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",))
    with pytest.raises(InputError, match="no tile for Ñ"):
        stage(project).make(None)


def test_a_sound_bundle_has_no_problems(files):
    assert problems(files) == []


@pytest.mark.parametrize(
    "name", [RULES, TILES, DAWG, "wordgame/boards.jsonl", "engine/__init__.py", "engine/rng.py"]
)
@pytest.mark.parametrize("data", [None, b"", b"\xff" * 64, b"[" * 100_000], ids=range(4))
def test_a_missing_or_ruined_file_is_named(files, name, data):
    (problem,) = problems(files | {name: data})
    assert problem.startswith(name)


def test_every_problem_is_listed(files):
    rules, tiles = json.loads(files[RULES]), json.loads(files["wordgame/tiles/nl.json"])
    rules["rule_sets"]["classic"]["pass_rounds"] = 0
    del tiles["rule_sets"]["standard"]["letters"]["Q"]
    damage = {
        RULES: json.dumps(rules).encode(),
        "wordgame/tiles/nl.json": json.dumps(tiles).encode(),
        DAWG: build_dawg(["AÑO"]),
        "engine/game.py": None,
    }
    assert problems(files | damage) == [
        "engine/game.py: is missing",
        f"{RULES}: rule_sets.classic.pass_rounds: expected 1 to 10, found 0",
        f"{TILES}: no tile for the dictionary's 'Ñ'",
        "wordgame/tiles/nl.json: rule_sets.standard: 'Q' has no tile",
    ]


def test_a_graph_that_spells_everything_does_not_hang(files, monkeypatch):
    monkeypatch.setattr(check, "MAX_STEPS_A_TURN", 5000)
    units = [0] * 256
    for label in range(ord("A"), ord("Z") + 1):
        units[label] = label << 10 | 1 << 8 | label  # Ends a word, and leads back to the root.
    looped = struct.pack("<I256II", 256, *units, 256) + bytes(512)
    (problem,) = problems(files | {DAWG: looped})
    assert problem == f"{DAWG}: spells too many words for a game to be played"


@given(st.data())
def test_a_changed_byte_never_raises(files, data):
    name = data.draw(st.sampled_from([RULES, TILES, DAWG]))
    damaged = bytearray(files[name])
    damaged[data.draw(st.integers(0, len(damaged) - 1))] = data.draw(st.integers(0, 255))
    english = {key: files[key] for key in (RULES, TILES, DAWG, "wordgame/boards.jsonl")}
    found = problems(english | {"engine/__init__.py": b"pass", name: bytes(damaged)})
    assert all(problem.startswith((RULES, TILES, DAWG)) for problem in found)


def test_the_package_offers_every_type_that_its_calls_return():
    def types_in(hint):
        yield hint
        for inner in typing.get_args(hint):
            yield from types_in(inner)

    offered = [getattr(wordgame, name) for name in wordgame.__all__]
    classes = [value for value in offered if inspect.isclass(value)]
    methods = [
        method
        for kind in classes
        for name, method in inspect.getmembers(kind, inspect.isfunction)
        if not name.startswith("_")
    ]
    calls = [*filter(inspect.isfunction, offered), *methods]
    hints = [typing.get_type_hints(call)["return"] for call in calls]
    hints += [hint for kind in classes for hint in typing.get_type_hints(kind).values()]
    own = {
        kind
        for hint in hints
        for kind in types_in(hint)
        if "gridmill" in getattr(kind, "__module__", "")
    }
    assert {kind.__name__ for kind in own - set(classes)} == {"Knowledge", "Rules"}  # Private.
    assert dir(wordgame) == sorted(wordgame.__all__)
