"""Self-play games a second on one thread, beside MAGPIE: classic rules, SOWPODS, zero leaves."""

import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click
from measure import print_table

from gridmill import native, wordgame
from gridmill.lexicon.dictionary import Dictionary
from gridmill.native.selfplay import self_play

ROUNDS = 3
LEXICON = "CSWX"  # MAGPIE takes a name that starts with CSW for English.
MAGPIE_SQUARES = str.maketrans(".dtDT", " '\"-=")

Figures = tuple[float, float]
"""Games a second, and the mean score."""


@click.command()
@click.option("--magpie", type=click.Path(exists=True, resolve_path=True), help="Its binary.")
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option("--games", default=2000)
def main(magpie: str | None, bundle: Path, games: int) -> None:
    engines: dict[str, Callable[[], Figures]] = {"Gridmill": partial(ours, bundle, games)}
    with tempfile.TemporaryDirectory() as scratch:
        if magpie:
            run = partial(run_magpie, magpie, Path(scratch))
            write_inputs(bundle, Path(scratch) / "data")
            for step in ("convert text2kwg", "convert text2wordmap", "createdata klv"):
                run(f"{step} {LEXICON} english")
            engines["MAGPIE, word map"] = partial(theirs, run, games, word_map=True)
            engines["MAGPIE, graph search"] = partial(theirs, run, games, word_map=False)
        # By turns, so that a busy moment does not fall on one engine alone.
        rounds = [[play() for play in engines.values()] for _ in range(ROUNDS)]
    best = [max(figures) for figures in zip(*rounds, strict=True)]
    rows = [
        [name, f"{rate:,.0f}", f"{score:.0f}", f"{best[0][0] / rate:.1f}×"]
        for name, (rate, score) in zip(engines, best, strict=True)
    ]
    print_table("Self-play", ["engine", "games a second", "mean score", "ours against it"], rows)


def ours(bundle: Path, games: int) -> Figures:
    game = native.load(bundle, "en", "classic", anagram_table=True)
    started = time.perf_counter()
    total = sum(sum(played.scores) for played in self_play(game, ["greedy"] * 2, games, seed=1))
    return games / (time.perf_counter() - started), total / games / 2


def theirs(run: Callable[[str], tuple[float, str]], games: int, word_map: bool) -> Figures:
    """Sorting by score is MAGPIE's fastest way to play with zero leaves."""
    options = f"-lex {LEXICON} -threads 1 -wmp {str(word_map).lower()} -s1 score -s2 score"
    options += " -seed 1 -hr false"
    loading, _ = run(f"autoplay games 1 {options}")
    seconds, output = run(f"autoplay games {games + 1} {options}")
    fields = output.split()
    return games / (seconds - loading), (float(fields[7]) + float(fields[9])) / 2


def run_magpie(binary: str, folder: Path, arguments: str) -> tuple[float, str]:
    started = time.perf_counter()
    output = subprocess.check_output([binary, *arguments.split()], cwd=folder, text=True)
    if "(error" in output:
        raise click.ClickException(f"MAGPIE: {output}")
    return time.perf_counter() - started, output


def write_inputs(bundle: Path, data: Path) -> None:
    """Our own words, board and tiles, in the formats that MAGPIE reads."""
    game = wordgame.load(bundle, "en", "classic")
    tiles = game.tiles
    files = {
        f"lexica/{LEXICON}.txt": list(Dictionary.open(bundle / "dictionaries" / "en.pack")),
        "layouts/standard15.txt": [
            "7, 7",
            *(row.translate(MAGPIE_SQUARES) for row in game.boards[0].rows),
        ],
        "letterdistributions/english.csv": [
            f"{face},{face.lower()},{tiles.counts[face]},{tiles.values[face]},"
            f"{int(face in 'AEIOU')}"
            for face in "?" + tiles.alphabet
        ],
    }
    for name, lines in files.items():
        (data / name).parent.mkdir(parents=True)
        (data / name).write_text("".join(f"{line}\n" for line in lines))


if __name__ == "__main__":
    main()
