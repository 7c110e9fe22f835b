"""Times the same games in the native library and in WebAssembly. `make bench-wasm` runs it."""

import argparse
import gzip
import sys
from pathlib import Path

from measure import print_table
from same_games import QUICK_LEVELS, play_both

from gridmill.bundle.layout import WASM_FILE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="an unpacked release")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--experts", type=int, default=4, help="how many of them `expert` plays")
    options = parser.parse_args()

    played = play_both(options.release, options.games, options.experts)
    rows = []
    for level in (*QUICK_LEVELS, "expert"):
        if games := [game for game in played if game.level == level]:
            same = sum(game.is_same for game in games)
            native = sum(game.native_seconds for game in games)
            node = sum(game.node_seconds for game in games)
            times = [f"{native:.1f} s", f"{node:.1f} s", f"{node / native:.2f}"]
            rows.append([level, str(len(games)), str(same), *times])
    print_table("WebAssembly", ["level", "games", "the same", "native", "Node", "ratio"], rows)
    module = (options.release / WASM_FILE).read_bytes()
    print(f"\n{WASM_FILE}: {len(module):,} bytes, {len(gzip.compress(module)):,} with gzip")
    sys.exit(not all(game.is_same for game in played))


if __name__ == "__main__":
    main()
