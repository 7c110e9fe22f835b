"""What `gridmill rating table` costs on large sheets, beside the csv module merely reading them."""

import argparse
import datetime
import random
import sys
import tempfile
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from measure import print_table, run_measured

FIRST_DAY = datetime.date(2022, 1, 3)
PEER = "import csv, sys; rows = list(csv.reader(open(sys.argv[1], encoding='utf-8', newline='')))"


class Shape(NamedTuple):
    players: int
    days: int


SHAPES = {
    "20,000 players, 5 years": Shape(20_000, 1826),
    "50 players, 20 years": Shape(50, 7305),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000)
    games = parser.parse_args().games
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "results.csv")
        for name, shape in SHAPES.items():
            with path.open("w", encoding="utf-8") as file:
                file.writelines(sheet_lines(games, shape))
            rows.append([name, *measure(path)])
    header = ["sheet", "CPU seconds", "against csv", "MB", "against csv"]
    print_table(f"Rating {games:,} games", header, rows)


def sheet_lines(games: int, shape: Shape) -> Iterator[str]:
    """Games of two in order of date. Some players are stronger than others, and some keener."""
    draw = random.Random(2026)
    players = [(f"Player {number}", draw.gauss(380, 35)) for number in range(shape.players)]
    keenness = list(accumulate(draw.lognormvariate(0, 1) for _ in players))
    yield "date,player1,score1,player2,score2\n"
    for game in range(games):
        pair = [players[0]] * 2
        while pair[0] is pair[1]:
            pair = draw.choices(players, cum_weights=keenness, k=2)
        day = FIRST_DAY + datetime.timedelta(game * shape.days // games)
        sides = (f"{name},{round(draw.gauss(mean, 55))}" for name, mean in pair)
        yield f"{day},{','.join(sides)}\n"


def measure(path: Path) -> list[str]:
    ours = run_measured(Path(sys.executable).with_name("gridmill"), "rating", "table", path)
    peer = run_measured(sys.executable, "-c", PEER, path)
    if ours.status or peer.status:
        sys.exit("a run failed")
    return [
        f"{ours.cpu_seconds:.1f}",
        f"{ours.cpu_seconds / peer.cpu_seconds:.1f}×",
        f"{ours.total_megabytes}",
        f"{ours.total_megabytes / peer.total_megabytes:.2f}×",
    ]


if __name__ == "__main__":
    main()
