"""Self-play games a CPU second on one thread, beside MAGPIE with all its tables.

Both engines get the same words, the classic board and tiles, and the same leave values.
"""

import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations_with_replacement
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click
from measure import print_table

from gridmill import wordgame
from gridmill.lexicon.dictionary import Dictionary
from gridmill.wordgame.leaves import POINT
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame.rules import RACK_SIZE
from gridmill.wordgame_tools import engine
from gridmill.wordgame_tools.engine.selfplay import self_play

LEXICON = "CSWX"  # MAGPIE takes a name that starts with CSW for English.
MAGPIE_SQUARES = str.maketrans(".dtDT", " '\"-=")
# The word graph, the word map, the leave values, and the rack table, which needs those two.
MAGPIE_CONVERSIONS = ("text2kwg", "text2wordmap", "csv2klv", "klvwmp2rit")


class Run(NamedTuple):
    games_a_second: float
    mean_score: float


Player = Callable[[int], Run]


@click.command()
@click.option("--magpie", type=click.Path(exists=True, resolve_path=True), help="Its binary.")
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option(
    "--tables",
    type=click.Path(file_okay=False, path_type=Path),
    help="A folder that keeps MAGPIE's tables (2 GB) between runs.",
)
@click.option("--games", default=1500, help="In each round.")
@click.option("--rounds", default=5)
def main(magpie: str | None, bundle: Path, tables: Path | None, games: int, rounds: int) -> None:
    game = engine.load(bundle, "en", "classic", anagram_table=True)
    engines: dict[str, Player] = {"Gridmill": partial(ours, game)}
    with tempfile.TemporaryDirectory() as scratch:
        if magpie:
            folder = tables or Path(scratch)
            make_tables(magpie, bundle, folder)
            engines["MAGPIE, word map and rack table"] = partial(theirs, magpie, folder, True)
            engines["MAGPIE, word map alone"] = partial(theirs, magpie, folder, False)
        runs: dict[str, list[Run]] = {name: [] for name in engines}
        # By turns, so that a busy moment does not fall on one engine alone.
        for _ in range(rounds):
            for name, play in engines.items():
                runs[name].append(play(games))
    print_table(
        "Self-play by score plus leave value",
        ["engine", "games a second", "mean score", "ours against it"],
        [[name, *summary(each, runs["Gridmill"])] for name, each in runs.items()],
    )


def summary(runs: list[Run], our_runs: list[Run]) -> list[str]:
    """Medians over the rounds. A ratio compares two runs of one round."""
    pairs = zip(our_runs, runs, strict=True)
    ratios = [our.games_a_second / other.games_a_second for our, other in pairs]
    against = f"{median(ratios):.1f}× ({min(ratios):.1f} to {max(ratios):.1f})"
    return [
        f"{median(run.games_a_second for run in runs):,.0f}",
        f"{median(run.mean_score for run in runs):.0f}",
        "" if runs is our_runs else against,
    ]


def ours(game: engine.NativeGame, games: int) -> Run:
    play = partial(self_play, game, ["hard"] * 2, seed=1)
    list(play(games=1))  # Sets up whatever is made on first use.
    started = time.process_time()
    total = sum(sum(played.scores) for played in play(games=games))
    return Run(games / (time.process_time() - started), total / games / 2)


def theirs(binary: str, folder: Path, rack_table: bool, games: int) -> Run:
    """Set-up is taken out by subtracting a run of one game."""
    options = f"-lex {LEXICON} -wmp true -rit {str(rack_table).lower()}"
    options += " -seed 1 -hr false"
    set_up, _ = run_magpie(binary, folder, f"autoplay games 1 {options}")
    seconds, output = run_magpie(binary, folder, f"autoplay games {games + 1} {options}")
    fields = output.split()
    return Run(games / (seconds - set_up), (float(fields[7]) + float(fields[9])) / 2)


def run_magpie(binary: str, folder: Path, arguments: str) -> tuple[float, str]:
    """Its CPU seconds and its output. The kernel's time is left out: it goes to reading tables."""
    command = [binary, *arguments.split(), "-threads", "1", "-savesettings", "false"]
    before = os.times().children_user
    output = subprocess.check_output(
        command, cwd=folder, text=True, stdin=subprocess.DEVNULL, stderr=subprocess.STDOUT
    )
    if "(error" in output:
        raise click.ClickException(f"MAGPIE: {output}")
    return os.times().children_user - before, output


def make_tables(binary: str, bundle: Path, folder: Path) -> None:
    """Has MAGPIE compile its tables, unless the folder holds them for these very inputs."""
    finished = folder / "finished"
    for name, lines in inputs(bundle).items():
        path = folder / "data" / name
        text = "".join(f"{line}\n" for line in lines)
        if not path.exists() or path.read_text() != text:
            finished.unlink(missing_ok=True)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
    if not finished.exists():
        for conversion in MAGPIE_CONVERSIONS:
            run_magpie(binary, folder, f"convert {conversion} {LEXICON} english")
        finished.touch()


def inputs(bundle: Path) -> dict[str, list[str]]:
    """Our own words, leave values, board and tiles, in the formats that MAGPIE reads."""
    game = wordgame.load(bundle, "en", "classic")
    tiles = game.tiles
    return {
        f"lexica/{LEXICON}.txt": list(Dictionary.open(bundle / "dictionaries" / "en.pack")),
        f"lexica/{LEXICON}.csv": list(leave_lines(game)),
        "layouts/standard15.txt": [
            "7, 7",
            *(row.translate(MAGPIE_SQUARES) for row in game.boards[0].rows),
        ],
        "letterdistributions/english.csv": [
            f"{face},{face.lower()},{tiles.counts[face]},{tiles.values[face]},"
            f"{int(face in 'AEIOU')}"
            for face in BLANK + tiles.alphabet
        ],
    }


def leave_lines(game: wordgame.Game) -> Iterator[str]:
    """Every leave that the bag allows, with its value in points."""
    if game.knowledge is None:
        raise click.ClickException("the bundle has no leave values")
    counts = game.tiles.counts
    for size in range(1, RACK_SIZE):
        for faces in combinations_with_replacement(game.tiles.alphabet + BLANK, size):
            if all(faces.count(face) <= counts[face] for face in faces):
                kept = "".join(faces)
                yield f"{kept},{game.knowledge.leaves.value(kept) / POINT}"


if __name__ == "__main__":
    main()
