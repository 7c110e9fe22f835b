"""How many of a folder's images become sound puzzles, and how close those stay to the images."""

import argparse
import statistics
import time
from pathlib import Path

from measure import print_table
from PIL import Image

from gridmill.nonogram.grid import Clues, Picture, Size
from gridmill.nonogram.importing.figure import find_figure
from gridmill.nonogram.importing.image import decode
from gridmill.nonogram.importing.puzzles import Imported, Request, find_images, import_files
from gridmill.nonogram.line_solver import line_solve
from gridmill.project.config import load_config

CONFIGS = Path(__file__).parent.parent / "configs"
CLOSE = 0.05
TILE, GAP, GROUPS_A_ROW = 60, 8, 7
GREY_OF_SIGN = bytes.maketrans(b"#.", b"\0\xff")


def figure_in(path: Path) -> Image.Image:
    return find_figure(decode(path.read_bytes()).pixels).ink


def image_of(picture: Picture) -> Image.Image:
    greys = "".join(picture).encode().translate(GREY_OF_SIGN)
    return Image.frombytes("L", (len(picture[0]), len(picture)), greys)


def changed_from_half(imported: Imported, side: int) -> float:
    """The share of cells that differ from a cut at half coverage, which the search never sees."""
    ink = figure_in(Path(imported.name))
    width, height = (max(1, round(length * side / max(ink.size))) for length in ink.size)
    cut = Image.new("L", (side, side), 255)
    cells = ink.resize((width, height), Image.Resampling.BOX)
    corner = ((side - width) // 2, (side - height) // 2)
    cut.paste(cells.point(lambda amount: 0 if amount > 127 else 255), corner)
    pairs = zip(cut.tobytes(), image_of(imported.tracing.picture).tobytes(), strict=True)
    return sum(ours != theirs for ours, theirs in pairs) / side**2


def draw_sheet(paths: list[Path], runs: list[list[Imported]]) -> Image.Image:
    """Each figure with its puzzles beside it."""
    step = TILE + GAP
    group = step * (1 + len(runs)) + GAP
    sheet = Image.new("L", (group * GROUPS_A_ROW, step * -(-len(paths) // GROUPS_A_ROW)), 200)
    for column, run in enumerate(runs, 1):
        for imported in run:
            row, place = divmod(paths.index(Path(imported.name)), GROUPS_A_ROW)
            figure = figure_in(Path(imported.name)).point(lambda amount: 255 - amount)
            figure.thumbnail((TILE, TILE))
            puzzle = image_of(imported.tracing.picture)
            sheet.paste(figure, (place * group, row * step))
            tile = puzzle.resize((TILE, TILE), Image.Resampling.NEAREST)
            sheet.paste(tile, (place * group + column * step, row * step))
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sides", type=int, nargs="+", default=[10, 15])
    parser.add_argument("--sheet", type=Path, help="a PNG to draw the figures and puzzles in")
    arguments = parser.parse_args()
    paths, _ = find_images([arguments.folder])
    if not paths:
        parser.error(f"found no image in {arguments.folder}")
    settings = load_config(CONFIGS).nonograms

    rows, runs = [], []
    for side in arguments.sides:
        started = time.process_time()
        outcomes = import_files(paths, Request(Size(side, side)), settings)
        seconds = time.process_time() - started
        made = [outcome for outcome in outcomes if isinstance(outcome, Imported)]
        changed = [len(imported.tracing.changes) / side**2 for imported in made]
        counts = (
            sum(line_solve(Clues.of(imported.tracing.plain)).solved for imported in made),
            len(made),
            sum(share <= CLOSE for share in changed),
            sum(changed_from_half(imported, side) <= CLOSE for imported in made),
        )
        shares = [f"{count / len(paths):.1%}" for count in counts]
        mean = f"{statistics.fmean(changed or [0]):.1%}"
        rows.append([f"{side}×{side}", *shares, mean, f"{seconds / len(paths):.2f}"])
        runs.append(made)
    header = ["size", "plain cut solves", "sound", "close", "close to half", "changed", "seconds"]
    print_table(f"Importing {len(paths)} images", header, rows)
    if arguments.sheet:
        draw_sheet(paths, runs).save(arguments.sheet)


if __name__ == "__main__":
    main()
