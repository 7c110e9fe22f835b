"""Plays the same whole games in the native library and in WebAssembly."""

import json
import subprocess
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple

from gridmill.apps.c_driver import Engine
from gridmill.bundle.layout import DICTIONARIES_FOLDER, WORD_GAME_FOLDER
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
    bundle = load_bundle(release)
    wanted = (DICTIONARIES_FOLDER, WORD_GAME_FOLDER)
    files = {name: data for name, data in bundle.files.items() if name.startswith(wanted)}
    games = planned_games(languages(bundle), count, experts)
    with ThreadPoolExecutor() as beside:
        in_node = beside.submit(play_in_node, release, files, games)
        engine = Engine(files)
        native = [play_natively(engine, **game) for game in games]
    return [
        Played(game["level"], state == node_state, seconds, node_seconds)
        for game, (state, seconds), (node_state, node_seconds) in zip(
            games, native, in_node.result(), strict=True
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


def play_in_node(release: Path, files: Iterable[str], games: list[Json]) -> Iterator[Any]:
    command: list[str | Path] = ["node", Path(__file__).with_name("same_games.mjs"), release]
    request = json.dumps({"files": list(files), "games": games}).encode()
    return map(json.loads, subprocess.check_output(command, input=request).splitlines())
