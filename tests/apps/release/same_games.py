"""Plays and reviews the same whole games natively and in WebAssembly."""

import json
import subprocess
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from gridmill import review_record
from gridmill.apps.c_driver import Engine
from gridmill.bundle.layout import DEFINITIONS_FOLDER, DICTIONARIES_FOLDER, WORD_GAME_FOLDER
from gridmill.bundle.manifest import languages
from gridmill.bundle.read.load import load_bundle

Json = dict[str, Any]

QUICK_LEVELS = ("easy", "medium", "hard")


class Played(NamedTuple):
    level: str
    is_same: bool
    native_seconds: float
    node_seconds: float


def play_both(release: Path, count: int, experts: int) -> list[Played]:
    """Plays `count` games on both engines of an unpacked release, the last ones as `expert`."""
    files, codes = game_files(release)
    games = planned_games(codes, count, experts)
    with ThreadPoolExecutor() as beside:
        in_node = beside.submit(run_in_node, release, files, games)
        engine = Engine(files)
        native = [play_natively(engine, **game) for game in games]
    return compared(games, native, in_node.result())


def review_both(release: Path, count: int) -> list[Played]:
    """Reviews `count` games in full, with Python's `review_record` and in Node."""
    files, codes = game_files(release)
    games = planned_games(codes, count, experts=0)
    engine = Engine(files)
    states = [play_natively(engine, **game)[0] for game in games]
    in_python = []
    for state in states:
        record = engine.call("record", state=state)["gcg"]
        started = time.process_time()
        review = review_record(release, record)
        in_python.append((review, time.process_time() - started))
    return compared(games, in_python, run_in_node(release, files, states, reviews=True))


def game_files(release: Path) -> tuple[dict[str, bytes], list[str]]:
    """The word game's files, and its languages."""
    bundle = load_bundle(release)
    codes = languages(bundle)
    wanted = (DICTIONARIES_FOLDER, WORD_GAME_FOLDER, *map(DEFINITIONS_FOLDER.format, codes))
    files = {name: data for name, data in bundle.files.items() if name.startswith(wanted)}
    return files, codes


def compared(games: list[Json], native: Iterable[Any], in_node: Iterable[Any]) -> list[Played]:
    return [
        Played(game["level"], result == node_result, seconds, node_seconds)
        for game, (result, seconds), (node_result, node_seconds) in zip(
            games, native, in_node, strict=True
        )
    ]


def planned_games(codes: list[str], count: int, experts: int) -> list[Json]:
    return [
        {
            "language": codes[seed % len(codes)],
            "level": "expert" if seed >= count - experts else QUICK_LEVELS[seed % 3],
            "seed": seed,
        }
        for seed in range(count)
    ]


def play_natively(engine: Engine, language: str, level: str, seed: int) -> tuple[Json, float]:
    started = time.thread_time()
    state = engine.call("start", language=language, seed=seed)["state"]
    while not state["outcome"]:
        move = engine.call("ai_move", state=state, level=level, seed=seed)["move"]
        state = engine.call("apply", state=state, move=move)["state"]
    return state, time.thread_time() - started


def run_in_node(
    release: Path, files: Iterable[str], games: list[Json], reviews: bool = False
) -> Iterator[Any]:
    command: list[str | Path] = ["node", Path(__file__).with_name("same_games.mjs"), release]
    request = json.dumps({"files": list(files), "games": games, "reviews": reviews}).encode()
    return map(json.loads, subprocess.check_output(command, input=request).splitlines())
