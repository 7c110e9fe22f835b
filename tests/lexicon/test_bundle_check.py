import json
from string import ascii_uppercase

import pytest

from gridmill.bundle.checks.dictionaries import problems
from gridmill.bundle.contents import Bundle
from gridmill.lexicon.compile import build_dawg, compile_words


@pytest.fixture
def files(project, run_stage):
    return run_stage(project.root, "en") | run_stage(project.root, "nl")


def test_a_sound_bundle(files):
    assert list(problems(Bundle(files))) == []


def test_no_dictionary():
    assert list(problems(Bundle({}))) == ["dictionaries/: holds no dictionary"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("CAT CATS DOG DOGS", "expected 5 words, found 4"),
        ("CAT CATS DOG DOGS XI", "expected words with SHA-256"),
        ("CAT CATS DOG DOGS Qi", "outside its alphabet: 'i'"),
        ("CAT CATS DOG DOGS Q", "2 to 15 letters, found 'Q'"),
        ("CAT CATS DOG DOGS QIS", "expected 8 states"),
    ],
)
def test_other_words(files, words, cause):
    files["dictionaries/en.dawg"] = build_dawg(words.split())
    found = list(problems(Bundle(files)))
    assert any(cause in problem for problem in found), found
    assert all(problem.startswith("dictionaries/en.dawg: ") for problem in found)


def test_lists_every_problem(files):
    summary = json.loads(files["dictionaries/en.json"])
    files["dictionaries/en.json"] = json.dumps(summary | {"format": 2}).encode()
    files["dictionaries/en.dawg"] = files["dictionaries/en.dawg"][:-1]
    del files["dictionaries/nl.dawg"], files["LICENSES/nl-OpenTaal.txt"]
    assert [problem.split(":")[0] for problem in problems(Bundle(files))] == [
        "dictionaries/en.json",
        "dictionaries/en.dawg",
        "LICENSES/nl-OpenTaal.txt",
        "dictionaries/nl.dawg",
    ]


@pytest.mark.parametrize("suffix", [".kwg", ".pack"])
def test_all_three_files_must_hold_the_same_words(files, suffix):
    name = f"dictionaries/en{suffix}"
    files[name] = compile_words(["CAT", "CATS", "DOG", "DOGS", "XI"], ascii_uppercase, suffix)
    [problem] = problems(Bundle(files))
    assert problem.startswith(f"{name}: expected words with SHA-256")
    del files[name]
    assert list(problems(Bundle(files))) == [f"{name}: is missing"]


def test_a_wrong_gaddag(files):
    kwg = files["dictionaries/en.kwg"]
    files["dictionaries/en.kwg"] = kwg[:4] * 2 + kwg[8:]
    [problem] = problems(Bundle(files))
    assert "GADDAG" in problem
