"""What `gridmill rating table` costs on a large sheet, beside the csv module merely reading it."""

import argparse
import datetime
import random
import sys
import tempfile
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from measure import print_table, run_measured

PLAYERS = 20_000
DAYS = 1826
FIRST_DAY = datetime.date(2022, 1, 3)
PEER = "import csv, sys; rows = list(csv.reader(open(sys.argv[1], encoding='utf-8', newline='')))"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "results.csv")
        with path.open("w", encoding="utf-8") as file:
            file.writelines(sheet_lines(games))
        ours = run_measured(Path(sys.executable).with_name("gridmill"), "rating", "table", path)
        peer = run_measured(sys.executable, "-c", PEER, path)
    if ours.status or peer.status:
        sys.exit("a run failed")
    rows = [
        [name, f"{usage.cpu_seconds:.1f}", str(usage.total_megabytes)]
        for name, usage in (("`rating table`", ours), ("`list(csv.reader(file))`", peer))
    ]
    print_table(f"Rating {games:,} games", ["run", "CPU seconds", "MB"], rows)


def sheet_lines(games: int) -> Iterator[str]:
    """Games of two in order of date. Some players are stronger than others, and some keener."""
    draw = random.Random(2026)
    players = [(f"Player {number}", draw.gauss(380, 35)) for number in range(PLAYERS)]
    keenness = list(accumulate(draw.lognormvariate(0, 1) for _ in players))
    yield "date,player1,score1,player2,score2\n"
    for game in range(games):
        pair = [players[0]] * 2
        while pair[0] is pair[1]:
            pair = draw.choices(players, cum_weights=keenness, k=2)
        day = FIRST_DAY + datetime.timedelta(game * DAYS // games)
        sides = (f"{name},{round(draw.gauss(mean, 55))}" for name, mean in pair)
        yield f"{day},{','.join(sides)}\n"


if __name__ == "__main__":
    main()
