import json
from fnmatch import fnmatchcase

import jsonschema_rs
import pytest

from gridmill.bundle.checks.schemas import problems
from gridmill.bundle.contents import Bundle
from gridmill.bundle.read.load import load_bundle
from gridmill.support.workers import IN_PROCESS


@pytest.fixture(scope="module")
def files(small_template):
    return dict(load_bundle(small_template / "build" / "bundle").files)


def found(files):
    return list(problems(Bundle(files), IN_PROCESS))


def first(files):
    return next(problems(Bundle(files), IN_PROCESS))


def json_names(files):
    return [name for name in files if name.endswith((".json", ".jsonl"))]


def test_an_app_can_validate_every_file_by_the_shipped_index(files):
    index = json.loads(files["schemas/index.json"])["schemas"]
    for name in json_names(files):
        (schema,) = [index[pattern] for pattern in index if fnmatchcase(name, pattern)]
        validator = jsonschema_rs.validator_for(json.loads(files[schema]))
        for text in files[name].splitlines() if name.endswith("l") else [files[name]]:
            assert validator.is_valid(json.loads(text)), name


def test_every_file_is_checked(files):
    for name in json_names(files):
        problem = first({name: b'{"type": 7}'})
        assert problem.startswith(name) and "breaks the schema" in problem


def test_a_fault_is_placed_by_line_and_path(files):
    good, second, *_ = files["nonograms/daily.jsonl"].splitlines()
    wrong = json.dumps(json.loads(second) | {"date": "2026-02-30"}).encode()
    (problem,) = found(files | {"nonograms/months/2026-02.jsonl": good + b"\n" + wrong})
    assert problem.startswith("nonograms/months/2026-02.jsonl:2: breaks the schema 'daily'")
    assert "'/date'" in problem


def test_a_file_without_a_schema_is_reported(files):
    assert found(files | {"extra.json": b"{}", "notes.txt": b""}) == ["extra.json: has no schema"]


def test_a_missing_schema_is_reported(files):
    rest = {name: data for name, data in files.items() if name != "schemas/ai.schema.json"}
    assert found(rest) == ["schemas/ai.schema.json: is missing"]


def test_the_bundles_own_schemas_are_not_applied(files):
    assert found(files | {"schemas/rules.schema.json": b"false"}) == []


@pytest.mark.parametrize("text", [b"", b"\xff", b'{"not":' * 500 + b"1" + b"}" * 500])
def test_what_cannot_be_read_is_a_problem(text):
    problem = first({"schemas/rules.schema.json": text})
    assert problem.startswith("schemas/rules.schema.json: ")
