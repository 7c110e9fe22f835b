"""The same whole games in the native library and in WebAssembly: equal moves, and the time."""

import argparse
import gzip
import json
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from measure import print_table

from gridmill.apps.c_driver import Engine
from gridmill.bundle.layout import WASM_FILE
from gridmill.bundle.manifest import languages
from gridmill.bundle.read.load import load_bundle

Json = dict[str, Any]

QUICK_LEVELS = ("easy", "medium", "hard")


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
    command: list[str | Path] = ["node", Path(__file__).with_name("wasm_games.mjs"), release]
    request = json.dumps({"files": list(files), "games": games}).encode()
    return map(json.loads, subprocess.check_output(command, input=request).splitlines())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="an unpacked release")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--experts", type=int, default=4, help="how many of them `expert` plays")
    options = parser.parse_args()

    bundle = load_bundle(options.release)
    wanted = ("dictionaries/", "wordgame/")
    files = {name: data for name, data in bundle.files.items() if name.startswith(wanted)}
    games = planned_games(languages(bundle), options.games, options.experts)
    with ThreadPoolExecutor() as beside:
        in_node = beside.submit(play_in_node, options.release, files, games)
        engine = Engine(files)
        native = [play_natively(engine, **game) for game in games]
        played = list(zip(games, native, in_node.result(), strict=True))

    rows = []
    for level in (*QUICK_LEVELS, "expert"):
        if pairs := [(ours, theirs) for game, ours, theirs in played if game["level"] == level]:
            same = sum(ours[0] == theirs[0] for ours, theirs in pairs)
            here, there = (sum(pair[side][1] for pair in pairs) for side in (0, 1))
            times = [f"{here:.1f} s", f"{there:.1f} s", f"{there / here:.2f}"]
            rows.append([level, str(len(pairs)), str(same), *times])
    print_table("WebAssembly", ["level", "games", "the same", "native", "Node", "ratio"], rows)
    module = bundle.read(WASM_FILE)
    print(f"\n{WASM_FILE}: {len(module):,} bytes, {len(gzip.compress(module)):,} with gzip")
    sys.exit(any(ours[0] != theirs[0] for _, ours, theirs in played))


if __name__ == "__main__":
    main()
