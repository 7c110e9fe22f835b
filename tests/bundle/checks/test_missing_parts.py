"""What is taken out of a bundle is missed, whatever its manifest says."""

import json

import pytest

from gridmill.bundle.checks import (
    boards,
    conformance,
    dictionaries,
    manifest,
    months,
    nonograms,
    players,
    rating,
    schemas,
    wordgame,
)
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import SCHEMA_INDEX_FILE
from gridmill.bundle.read.load import load_bundle
from gridmill.bundle.schemas import KINDS, Kind
from gridmill.bundle.verify import CHECKS, verify
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS

# The check that must miss a file, by the start of its path. The first match counts.
KEEPERS = {
    "messages/": players.message_problems,
    "LICENSES/wordfreq": players.ai_problems,
    "LICENSES/offensive": players.ai_problems,
    "LICENSES/": dictionaries.problems,
    "conformance/": conformance.problems,
    "definitions/en/0": dictionaries.definition_problems,
    "definitions/en/index": dictionaries.definition_problems,
    "definitions/en/LICENSE": dictionaries.definition_problems,
    "definitions/nl/0": dictionaries.definition_problems,
    "definitions/nl/index": dictionaries.definition_problems,
    "definitions/nl/LICENSE": dictionaries.definition_problems,
    "dictionaries/": dictionaries.problems,
    "engine/": wordgame.problems,
    "manifest.json": manifest.problems,
    "nonograms/months/": months.problems,
    "nonograms/": nonograms.problems,
    "schemas/": schemas.problems,
    "wordgame/ai": players.ai_problems,
    "wordgame/board": boards.problems,
    "wordgame/editions/": dictionaries.edition_problems,
    "wordgame/rating": rating.problems,
    "wordgame/review": players.review_problems,
    "wordgame/": wordgame.problems,
}


@pytest.fixture(scope="module")
def files(small_template):
    return load_bundle(small_template / "build" / "bundle").files


def without(files, start):
    return {name: data for name, data in files.items() if not name.startswith(start)}


def found_by(check, files):
    try:
        yield from check(Bundle(files), IN_PROCESS)
    except InputError as error:
        yield str(error)


def test_no_file_can_go_unnoticed(files):
    for name in files:
        check = next(KEEPERS[start] for start in KEEPERS if name.startswith(start))
        rest = {other: data for other, data in files.items() if other != name}
        assert next(found_by(check, rest), "").startswith(name), name


@pytest.mark.parametrize("start", KEEPERS)
def test_no_whole_part_can_go_unnoticed(files, start):
    assert next(found_by(KEEPERS[start], without(files, start)), "").startswith(start)


def test_verify_runs_every_check():
    steps = []
    assert verify(Bundle({}), progress=steps.append) == [
        "manifest.json: is missing",
        "dictionaries/: holds no dictionary",
        "wordgame/board_rules.json: is missing",
        "wordgame/boards.jsonl: is missing",
        "nonograms/schedule.json:1: is missing",
        "nonograms/daily.jsonl:1: is missing",
        "nonograms/practice.jsonl:1: is missing",
        "engine/__init__.py: is missing",
        "wordgame/rules.json: is missing",
        "wordgame/tiles/: holds no language",
        "wordgame/ai.json: is missing",
        "wordgame/review.json: is missing",
        "conformance/boards.jsonl: is missing",
        "conformance/hints.jsonl: is missing",
        "schemas/index.json: is missing",
    ]
    assert sum(steps) == len(CHECKS)


def test_what_two_checks_find_is_one_problem():
    cut_short = Bundle({"wordgame/ai.json": b"{"})
    (problem,) = found_by(players.ai_problems, cut_short.files)
    assert problem in found_by(schemas.problems, cut_short.files)
    assert verify(cut_short).count(problem) == 1


def test_a_schema_cannot_leave_together_with_its_entry_in_the_index(files):
    index = json.loads(files[SCHEMA_INDEX_FILE])
    schema = index["schemas"].pop("wordgame/rules.json")
    changed = without(files, schema) | {SCHEMA_INDEX_FILE: json.dumps(index).encode()}
    assert list(found_by(schemas.problems, changed)) == [
        f"{SCHEMA_INDEX_FILE}: gives no schema for wordgame/rules.json"
    ]


def test_a_bundle_need_not_have_a_later_releases_schemas(files, monkeypatch):
    monkeypatch.setitem(KINDS, "later", Kind(dict, ("later/*.json",)))
    assert list(found_by(schemas.problems, files)) == []


def test_an_engine_needs_only_what_it_imports_itself():
    engine = {"engine/__init__.py": b"import json\nfrom .old import load", "engine/old.py": b"pass"}
    assert [p for p in found_by(wordgame.problems, engine) if p.startswith("engine/")] == []
