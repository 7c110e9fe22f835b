"""Holds the TypeScript types to the puzzles' schema and the engine's answers, and Dart to those."""

import json
from collections import defaultdict
from pathlib import Path
from typing import get_args

import jsonschema_rs
import pytest

from apps.c_interface.declarations import TypeScript, constants, dart_enum, dart_keys, fields
from gridmill import apps
from gridmill.apps.c_driver import Engine
from gridmill.bundle.layout import is_vector_file
from gridmill.bundle.schemas import schema
from gridmill.nonogram.hints import Status
from gridmill.wordgame.errors import Reason
from gridmill.wordgame.state import Ending
from gridmill.wordgame_tools.engine.selfplay import LEVELS
from gridmill.wordgame_tools.review.report import Rating

APPS = Path(apps.__file__).parent
TYPESCRIPT, DART = (
    "\n".join(path.read_text("utf-8") for path in sorted(APPS.rglob(pattern)))
    for pattern in ("*.d.mts", "src/*.dart")
)

# Each call's method, and the member of the answer that the method returns, if not all of it.
METHODS = {
    "check_word": ("checkWord", "valid"),
    "define": ("define", None),
    "tiles": ("tiles", "tiles"),
    "board": ("board", "rows"),
    "start": ("start", "state"),
    "view": ("view", "view"),
    "record": ("record", "gcg"),
    "plays": ("plays", None),
    "preview": ("preview", None),
    "apply": ("apply", "state"),
    "apply_as": ("applyAs", "state"),
    "suggest": ("suggest", "plays"),
    "new_words": ("newWords", "words"),
    "review": ("review", None),
    "rate": ("rate", "ratings"),
    "tier": ("tier", "tier"),
    "statistics": ("statistics", None),
    "ai_move": ("aiMove", "move"),
    "check_marks": ("checkMarks", None),
    "hint": ("hint", None),
}


@pytest.fixture(scope="module")
def answers(engine, bundle_files):
    """The engine's answers by call: to the conformance vectors, and to what those leave out."""
    found = defaultdict(list)

    def ask(call, **request):
        if "error" not in (answer := engine.call(call, **request)):
            found[call].append(answer)

    for name in filter(is_vector_file, bundle_files):
        for vector in map(json.loads, bundle_files[name].splitlines()):
            if vector["request"].get("level", "easy") == "easy":  # The others think for long.
                ask(vector["call"], **vector["request"])
    for answer in found["apply"]:
        ask("record", state=answer["state"])
        for seat in (0, 1):
            ask("view", state=answer["state"], seat=seat)
    ask("review", state=found["apply"][0]["state"])
    for word in ("CAT", "ZZZZ"):
        ask("define", language="en", word=word)
    for marks in (["#.", ".."], ["##", "x."]):
        ask("check_marks", rows=[[1], [1]], columns=[[1], [1]], marks=marks)
    # No tile of these languages has several letters.
    name = "wordgame/tiles/en.json"
    tiles = json.dumps(json.loads(bundle_files[name]) | {"spellings": {"Q": "QU"}}).encode()
    found["tiles"].append(Engine(bundle_files | {name: tiles}).call("tiles", language="en"))
    return found


def outline(node, definitions):
    """A schema without its limits and remarks, which TypeScript cannot say."""
    if "$ref" in node:
        return outline(definitions[node["$ref"].rpartition("/")[2]], definitions)
    if "items" in node:
        return [outline(node["items"], definitions)]
    return set(node.get("enum", constants(node))) or node["type"].replace("integer", "number")


def typescript_drift(text, answers):
    """The names of the methods and types that disagree with what they describe."""
    types, drift = TypeScript(text), set()
    for call, (method, member) in METHODS.items():
        validator = jsonschema_rs.Draft202012Validator(types.result_of(method))
        results = [answer[member] if member else answer for answer in answers[call]]
        if not results or not all(map(validator.is_valid, results)):
            drift.add(method)

    puzzle, definitions = types.named("Puzzle"), schema("daily")["$defs"]
    declared, stored = (
        {name: outline(node, definitions) for name, node in each["properties"].items()}
        for each in (puzzle, definitions["Daily"])
    )
    # A later release may bring techniques that an app's types do not know.
    stored["techniques"] = ["string"]
    always_there = schema("practice")["$defs"]["Puzzle"]["required"]
    if declared != stored or set(puzzle["required"]) != set(always_there):
        drift.add("Puzzle")

    for name, node, values in (
        ("Level", types.named("Level"), LEVELS),
        ("Reason", types.named("Reason"), Reason),
        ("Outcome", types.named("Outcome")["properties"]["ending"], Ending),
        ("MoveRating", types.named("MoveRating"), Rating),
        ("Hint", types.named("Hint")["properties"]["status"], get_args(Status)),
    ):
        if constants(node) != set(values):
            drift.add(name)
    return drift


def dart_drift(text):
    """The Dart classes, methods and enums that disagree with the TypeScript types."""
    types = TypeScript(TYPESCRIPT)

    def of(*names):
        return set().union(*(fields(types.named(name)) for name in names))

    plays = types.result_of("plays")["properties"]["plays"]["items"]
    # A state keeps its JSON whole, so the engine's own `format` and `rng` need no getters.
    expected = {
        ("class GameTable", "class GameState"): of("State") - {"format", "rng"},
        ("class GameTable", "class GameView"): of("View") - {"format"},
        ("class Turn",): of("Turn"),
        ("class Outcome",): of("Outcome"),
        ("class Preview",): of("Preview"),
        ("class Move",): fields(types.named("SeenTurn")["properties"]["move"]),
        ("class Titled", "class Puzzle"): of("Puzzle"),
        ("class Hint",): of("Hint"),
        ("> define(",): of("Definition") | {"needs"},
        ("> tiles(",): of("TileKind") | {"tiles"},
        ("> plays(",): fields(plays) | {"plays"},
        ("MarksCheck checkMarks(",): of("MarksCheck"),
        ("class Rating ",): of("Rating") - {"idle_periods"},
        ("class Review ",): of("Review") - {"format", "definitions_credit"} | of("Definition"),
    }
    for name in ("Forecast", "Lookahead", "ReviewedMove", "PlayerSummary", "Statistics"):
        expected[f"class {name} ",] = of(name)
    enums = {
        "Level": types.named("Level"),
        "MoveRating": types.named("MoveRating"),
        "LineStatus": types.named("LineStatus"),
        "Ending": types.named("Outcome")["properties"]["ending"],
    }
    return {parts[-1] for parts, keys in expected.items() if dart_keys(text, *parts) != keys} | {
        name for name, node in enums.items() if dart_enum(text, name) != constants(node)
    }


def test_every_call_is_covered(engine):
    assert set(engine.call("")["message"].rpartition(":")[2].split()) == set(METHODS)


def test_the_typescript_types_fit(answers):
    assert typescript_drift(TYPESCRIPT, answers) == set()


def test_the_dart_types_fit():
    assert dart_drift(DART) == set()


@pytest.mark.parametrize(
    ("right", "wrong", "caught"),
    [
        ("bag_size: number", "bagSize: number", "view"),
        ("  passes: number;\n", "", "start"),
        ("  rng: string;\n", "  rng: string;\n  clock: number;\n", "apply"),
        ("bonus: number", "bonus: string", "preview"),
        ("spelling?:", "spelt?:", "tiles"),
        ("count: number };", "size: number };", "view"),
        ("outcome: Outcome | null", "outcome: Outcome", "start"),
        ("  turning_point: boolean;\n", "", "review"),
        ("volatility: number", "volatility: string", "rate"),
        ("licence?:", "license?:", "Puzzle"),
        ("  author?: string;\n", "", "Puzzle"),
        ("style?:", "style:", "Puzzle"),
        ('  | "gap"\n', "", "Reason"),
    ],
)
def test_a_slip_in_typescript_is_caught(answers, right, wrong, caught):
    assert caught in typescript_drift(TYPESCRIPT.replace(right, wrong), answers)


@pytest.mark.parametrize(
    ("right", "wrong", "caught"),
    [
        ("['bag_size']", "['bagSize']", "class GameView"),
        ("      author = json['author'],\n", "", "class Puzzle"),
        ("answer['credit']", "answer['credits']", "> define("),
        ("playOut, passOut, abandoned", "playOut, passOut", "Ending"),
    ],
)
def test_a_slip_in_dart_is_caught(right, wrong, caught):
    assert dart_drift(DART.replace(right, wrong)) == {caught}
