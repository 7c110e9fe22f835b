"""Times the same games in the native library and in WebAssembly. `make bench-wasm` runs it."""

import argparse
import gzip
import sys
from pathlib import Path

from measure import print_table
from same_games import QUICK_LEVELS, play_both, review_both

from gridmill.bundle.layout import FULL_WASM_FILE, WASM_FILE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="an unpacked release")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--experts", type=int, default=4, help="how many of them `expert` plays")
    parser.add_argument("--reviews", type=int, default=12, help="how many games are reviewed")
    options = parser.parse_args()

    played = play_both(options.release, options.games, options.experts)
    reviewed = review_both(options.release, options.reviews)
    rows = []
    by_level = {
        level: [game for game in played if game.level == level]
        for level in (*QUICK_LEVELS, "expert")
    }
    for level, games in (by_level | {"a review": reviewed}).items():
        if games:
            same = sum(game.is_same for game in games)
            native = sum(game.native_seconds for game in games)
            node = sum(game.node_seconds for game in games)
            times = [f"{native:.1f} s", f"{node:.1f} s", f"{node / native:.2f}"]
            slowest = f"{max(game.node_seconds for game in games):.1f} s"
            rows.append([level, str(len(games)), str(same), *times, slowest])
    print_table(
        "WebAssembly",
        ["level", "games", "the same", "native", "Node", "ratio", "slowest in Node"],
        rows,
    )
    for name in (WASM_FILE, FULL_WASM_FILE):
        module = (options.release / name).read_bytes()
        print(f"{name}: {len(module):,} bytes, {len(gzip.compress(module)):,} with gzip")
    sys.exit(not all(game.is_same for game in played + reviewed))


if __name__ == "__main__":
    main()
