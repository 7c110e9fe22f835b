"""Bad requests and files give a code and a message, and leave the engine usable."""

import json
from copy import deepcopy

import pytest

from gridmill import wordgame
from gridmill.apps.c_driver import Engine, library
from gridmill.wordgame.rng import Rng
from gridmill.wordgame_tools import engine as native
from gridmill.wordgame_tools.ai.settings import RetiredExpertSettings

ODD_VALUES = [None, True, -1, 0, 1, 4, 15, 2**31, 2**70, 0.5, "", "A", "É\0", "?" * 8, [], [[]], {}]


@pytest.fixture
def handle():
    handle = library().gm_new()
    yield handle
    library().gm_free(handle)


def result(handle):
    return json.loads(library().gm_result(handle))


def test_null_pointers(handle):
    c = library()
    assert result(handle) == {}
    assert c.gm_call(None, b"hint", b"{}") == c.gm_add_file(None, b"a", b"", 0) == 1
    assert c.gm_call(handle, None, b"{}") == c.gm_call(handle, b"hint", None) == 1
    assert c.gm_add_file(handle, None, b"", 0) == c.gm_add_file(handle, b"a", None, 1) == 1
    assert result(None)["error"] == result(handle)["error"] == "bad_argument"
    assert c.gm_add_file(handle, b"wordgame/rules.json", None, 0) == 0
    c.gm_free(None)


@pytest.mark.parametrize(
    "text",
    [b"", b"{", b"[1,]", b"01", b"1.", b"{} x", b'"\xff"', b'"\\ud800"', b'"\\u12"', b'"\n"'],
)
def test_text_that_is_not_json(handle, text):
    assert library().gm_call(handle, b"hint", text) == 1
    assert "is not JSON" in result(handle)["message"]


def test_limits_of_json(handle):
    for text, cause in ((b"[" * 10**5, "nests deeper"), (b" " * 2**23, "has over")):
        assert library().gm_call(handle, b"hint", text) == 1
        assert cause in result(handle)["message"]


@pytest.mark.parametrize(
    ("call", "fields", "cause"),
    [
        ("begin", {}, "no such call"),
        ("board", {}, "request: 'seed' is missing"),
        ("board", {"seed": 2**64}, "seed: expected a whole number"),
        ("board", {"seed": -1}, "seed: expected a whole number"),
        ("start", {"language": "en", "seed": 1, "players": 5}, "2 to 4 players, not 5"),
        ("start", {"language": "en", "seed": 1, "rules": 'a"\\'}, "no rule set is called 'a\"\\'"),
        ("start", {"language": "en", "seed": 1, "board": ["x"] * 15}, "board[0]: expected 15"),
        ("ai_move", {"level": "best"}, "level: expected one of: greedy"),
        ("hint", {"rows": [[1]] * 65, "columns": [[1]]}, "rows: a side must have"),
        ("hint", {"rows": [[0]], "columns": [[1]]}, "rows[0][0]: expected a whole number"),
        ("hint", {"rows": [[1]], "columns": [[1]], "marks": ["##"]}, "marks[0]: expected 1 cells"),
    ],
)
def test_bad_arguments(engine, call, fields, cause):
    answer = engine.call(call, **fields)
    assert answer["error"] == "bad_argument"
    assert cause in answer["message"]


def places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def forged(document, rng):
    document = deepcopy(document)
    choices = list(places(document)) if rng.below(2) else [(document, key) for key in document]
    holder, key = choices[rng.below(len(choices))]
    if rng.below(8):
        holder[key] = ODD_VALUES[rng.below(len(ODD_VALUES))]
    else:
        del holder[key]
    return document


def test_a_forged_state_passes_only_if_the_reference_opens_it(engine, bundle_files, midgame):
    game = wordgame.load(bundle_files.__getitem__)
    ended = engine.call("apply", state=midgame, move={"kind": "abandon", "player": 0})["state"]
    verdicts = set()
    for index in range(600):
        state = forged((midgame, ended)[index % 2], Rng(1, "states", index))
        try:
            is_sound = bool(wordgame.from_json(game, json.dumps(state)))
        except wordgame.DataError:
            is_sound = False
        answer = engine.call("ai_move", state=state, level="hard", seed=1)
        assert (answer.get("error", "illegal_move") == "illegal_move") == is_sound, (state, answer)
        verdicts.add(is_sound)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    "name",
    [
        "dictionaries/en.pack",
        "wordgame/rules.json",
        "wordgame/tiles/en.json",
        "wordgame/ai.json",
        "wordgame/ai/en.leaves.json",
    ],
)
def test_a_missing_or_cut_file_is_named(bundle_files, midgame, name):
    others = {other: data for other, data in bundle_files.items() if other != name}
    for files in (others, others | {name: bundle_files[name][:-9]}):
        answer = Engine(files).call("ai_move", state=midgame, level="hard", seed=1)
        assert answer["error"] == "bad_file"
        assert answer["message"].startswith(f"{name}: ")


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_no_engine_reads_a_missing_setting_as_zero(bundle_files, midgame, level):
    whole = json.loads(bundle_files["wordgame/ai.json"])
    retired = RetiredExpertSettings.__struct_fields__ if level == "expert" else ()
    has_default = {"opening_bonus"}  # Bundles of 0.2 lack it.
    for key in sorted(whole["settings"][level].keys() - retired - has_default):
        cut = deepcopy(whole)
        del cut["settings"][level][key]
        files = bundle_files | {"wordgame/ai.json": json.dumps(cut).encode()}
        message = f"wordgame/ai.json: '{level}.{key}' is missing"
        answer = Engine(files).call("ai_move", state=midgame, level=level, seed=1)
        assert answer == {"error": "bad_file", "message": message}
        with pytest.raises(wordgame.DataError, match=message):
            native.load(files.__getitem__)


def test_a_language_without_tiles_for_the_rules_is_no_damaged_file(bundle_files):
    tiles = json.loads(bundle_files["wordgame/tiles/nl.json"])
    del tiles["rule_sets"]["classic"]
    engine = Engine(bundle_files | {"wordgame/tiles/nl.json": json.dumps(tiles).encode()})
    answer = engine.call("start", language="nl", rules="classic", seed=1)
    assert answer == {"error": "bad_argument", "message": "'classic' has no tiles for 'nl'"}


@pytest.mark.parametrize("name", ["wordgame/ai/en.familiar.txt", "wordgame/ai/en.slurs.txt"])
def test_an_error_page_is_no_word_list(bundle_files, midgame, name):
    engine = Engine(bundle_files | {name: b"<h1>404 Not Found</h1>"})
    answer = engine.call("ai_move", state=midgame, level="hard", seed=1)
    assert (answer["error"], answer["message"].partition(":")[0]) == ("bad_file", name)


def test_a_file_replaces_one_in_use(handle, bundle_files):
    request = b'{"language": "en", "word": "THE"}'
    pack = bundle_files["dictionaries/en.pack"]
    for data, status in ((pack, 0), (b"GMPK", 2), (pack, 0)):
        library().gm_add_file(handle, b"dictionaries/en.pack", data, len(data))
        assert library().gm_call(handle, b"check_word", request) == status
    assert result(handle) == {"valid": True}


def test_json_files_may_have_a_byte_order_mark_and_windows_line_ends(engine, bundle_files):
    resaved = {
        name: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n")
        for name, data in bundle_files.items()
        if name.endswith((".json", ".jsonl"))
    }
    expected = engine.call("start", language="nl", seed=1)["state"]
    assert Engine(bundle_files | resaved).call("start", language="nl", seed=1)["state"] == expected
