from typing import get_args

import msgspec
import pytest

from gridmill import wordgame
from gridmill.apps import c_driver
from gridmill.apps.conformance.answers import Answers
from gridmill.apps.conformance.make import game_vectors
from gridmill.apps.conformance.vector import Call, Vector
from gridmill.bundle.checks.conformance import problems
from gridmill.bundle.contents import Bundle, json_lines
from gridmill.bundle.layout import GAME_VECTORS_FILE, HINT_VECTORS_FILE, is_vector_file
from gridmill.bundle.read.load import load_bundle
from gridmill.lexicon.compile import compile_words
from gridmill.nonogram.ladder import TECHNIQUES
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS
from gridmill.wordgame.errors import Reason
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.engine.selfplay import LEVELS


@pytest.fixture(scope="module")
def files(small_template):
    return load_bundle(small_template / "build" / "bundle").files


@pytest.fixture(scope="module")
def shipped(files):
    decoder = msgspec.json.Decoder(Vector)
    return {name: decoder.decode_lines(files[name]) for name in files if is_vector_file(name)}


@pytest.mark.parametrize("language", ["en", "nl"])
def test_a_language_has_every_reason_ending_and_level(shipped, language):
    lines = shipped[GAME_VECTORS_FILE.format(language)]
    assert {line.call for line in lines} == set(get_args(Call)) - {"board", "hint", "rate", "tier"}
    assert {line.response.get("reason") for line in lines} == {None, *Reason}
    assert {line.request.get("level") for line in lines} == {None, *LEVELS}
    outcomes = [o for line in lines if (o := line.response.get("state", {}).get("outcome"))]
    endings = {(outcome["ending"], len(outcome["ranks"])) for outcome in outcomes}
    assert endings == {(ending, players) for ending in Ending for players in (2, 3, 4)}
    assert [1, 1] in [outcome["ranks"] for outcome in outcomes]


def test_the_hints_show_every_technique(shipped):
    answers = [line.response for line in shipped[HINT_VECTORS_FILE]]
    assert {answer["technique"] for answer in answers} == {None, "mistake", *TECHNIQUES}
    assert {answer["status"] for answer in answers} >= {"step", "solved", "contradiction"}


@pytest.mark.parametrize("language", ["en", "nl"])
def test_the_reference_passes_those_for_rules_and_ai(files, shipped, language):
    reference = Answers(files.__getitem__, wordgame.load)
    for number, line in enumerate(shipped[GAME_VECTORS_FILE.format(language)], 1):
        if line.request.get("level") != "expert" and line.call != "review":
            assert line.differences(reference) == [], number


def test_the_c_interface_passes_all(files, shipped):
    engine = c_driver.Engine(files)
    for name, lines in shipped.items():
        for number, line in enumerate(lines, 1):
            assert line.differences(engine.call) == [], (name, number)


def test_verify_runs_all_but_the_ai_and_the_hints(files):
    lines = [Vector(1, call, {}, {"error": None}) for call in ("hint", "ai_move", "board", "apply")]
    changed = {**files, HINT_VECTORS_FILE: json_lines(lines)}
    del changed["conformance/wordgame-nl.jsonl"]
    assert list(problems(Bundle(changed), IN_PROCESS)) == [
        "conformance/wordgame-nl.jsonl: is missing",
        f"{HINT_VECTORS_FILE}:3: the engine answers 'board' with another 'error' (2 vectors fail)",
    ]


@pytest.mark.parametrize(
    ("call", "field"),
    [
        ("check_word", "valid"),
        ("tiles", "tiles"),
        ("start", "state"),
        ("plays", "count"),
        ("preview", "score"),
        ("apply", "state"),
        ("apply_as", "state"),
        ("statistics", "moments"),
        ("new_words", "words"),
    ],
)
def test_verify_fails_a_wrong_vector_that_the_engine_agrees_with(
    files, shipped, monkeypatch, call, field
):
    name = GAME_VECTORS_FILE.format("en")
    right = next(line for line in shipped[name] if line.call == call and field in line.response)
    wrong = msgspec.structs.replace(right, response=right.response | {field: -1})
    real_call = c_driver.Engine.call

    def faulty_call(engine, call, /, **request):
        is_hit = (call, request) == (wrong.call, wrong.request)
        return wrong.response if is_hit else real_call(engine, call, **request)

    monkeypatch.setattr(c_driver.Engine, "call", faulty_call)
    assert list(problems(Bundle({**files, name: json_lines([wrong])}), IN_PROCESS)) == [
        f"{name}:1: the Python reference answers '{call}' with another '{field}'"
    ]


@pytest.mark.parametrize("asked", [{}, {"state": 5}, {"state": {}, "move": {}}])
def test_verify_names_a_request_that_the_reference_cannot_read(files, asked):
    changed = {**files, HINT_VECTORS_FILE: json_lines([Vector(1, "apply", asked, {})])}
    assert list(problems(Bundle(changed), IN_PROCESS)) == [
        f"{HINT_VECTORS_FILE}:1: the Python reference cannot read this request for 'apply'"
    ]


def test_the_reference_searches_no_graph_of_other_words(files):
    other = {**files, "dictionaries/en.dawg": compile_words(["AB"], "AB", ".dawg")}
    with pytest.raises(InputError, match=r"en\.dawg: expected [\d,]+ words, found 1"):
        list(problems(Bundle(other), IN_PROCESS))


def test_an_answer_may_have_more_fields_but_not_fewer():
    line = Vector(1, "hint", {}, {"status": "solved", "row": None})
    assert line.differences(lambda _: {"status": "solved", "row": None, "more": 1}) == []
    assert line.differences(lambda _: {"status": "step"}) == ["status", "row"]


def test_a_list_on_which_nobody_can_play_still_has_vectors(files):
    alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    tiny = {**files, "dictionaries/en.pack": compile_words(["Q" * 9], alphabet, ".pack")}
    lines = game_vectors(tiny.__getitem__, "en")
    assert {line.response["count"] for line in lines if line.call == "plays"} == {0}
