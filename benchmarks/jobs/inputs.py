"""The files that jobs read, made from fixed seeds. `scale` is 1 or 10."""

import datetime
import json
import math
from collections.abc import Callable, Iterator
from itertools import accumulate
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

ENGLISH = Path(__file__).parents[2] / "sources" / "SOWPODS.txt"
TILES = "AAAABCDDEEEEEFGHIIIIJKLLMNNNOOOPQRRRSSTTTUUVWXYZ?"


def make_input(path: Path, scale: int) -> None:
    """Makes the input that `path` names, unless it is there."""
    if path.exists():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draw, partial = Random(path.name), path.with_suffix(".partial")
    if path.name == "icons":
        draw_icons(partial, draw, scale)
    else:
        with partial.open("w", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in TEXTS[path.name](draw, scale))
    partial.rename(path)


def english_words() -> list[str]:
    return ENGLISH.read_text(encoding="utf-8").lower().split()


def word_list(draw: Random, scale: int) -> Iterator[str]:
    """Stems with many endings, as in an inflected language."""
    endings = ["", "a", "ach", "ami", "em", "ie", "om", "ow", "owi", "u", "y", "ego"]
    for stem in sorted(draw.sample(english_words(), 25_000 * scale)):
        yield from (stem + ending for ending in draw.sample(endings, 8))


def queries(draw: Random, scale: int) -> Iterator[str]:
    """Words that players ask about. Half are spelt backwards."""
    for word in draw.sample(english_words(), 200 * scale):
        yield draw.choice([word, word[::-1]])


def wiktionary(draw: Random, scale: int) -> Iterator[str]:
    words = english_words()
    for word in draw.sample(words, 10_000 * scale):
        senses = [{"glosses": [" ".join(draw.choices(words, k=8))]} for _ in range(3)]
        forms = [{"form": f"{word}s", "tags": ["plural"]}]
        entry = {"word": word, "lang_code": "en", "pos": "noun", "senses": senses, "forms": forms}
        yield json.dumps(entry)


def positions(draw: Random, scale: int) -> Iterator[str]:
    board = "15/15/15/15/15/15/15/3WINDY7/15/15/15/15/15/15/15"
    for _ in range(50 * scale):
        yield f"{board} {''.join(draw.sample(TILES.replace('W', ''), 7))}/ 0/32 0"


def results(draw: Random, scale: int) -> Iterator[str]:
    """Five years of games of two. Some players are stronger than others, and some keener."""
    games, first_day = 100_000 * scale, datetime.date(2022, 1, 3)
    players = [(f"Player {number}", draw.gauss(380, 35)) for number in range(2_000 * scale)]
    keenness = list(accumulate(draw.lognormvariate(0, 1) for _ in players))
    yield "date,player1,score1,player2,score2"
    for game in range(games):
        pair = [players[0]] * 2
        while pair[0] is pair[1]:
            pair = draw.choices(players, cum_weights=keenness, k=2)
        day = first_day + datetime.timedelta(game * 1826 // games)
        sides = (f"{name},{round(draw.gauss(mean, 55))}" for name, mean in pair)
        yield f"{day},{','.join(sides)}"


def outline(draw: Random, scale: int) -> Iterator[str]:
    """A closed line, one cell thick, on 30x30 cells. Its clues have many solutions."""
    image = Image.new("1", (30, 30))
    ImageDraw.Draw(image).polygon(blob(draw, 30), outline=1)
    for y in range(30):
        yield "".join("#" if image.getpixel((x, y)) else "." for x in range(30))


def draw_icons(folder: Path, draw: Random, scale: int) -> None:
    folder.mkdir(exist_ok=True)
    for number in range(10 * scale):
        image = Image.new("L", (256, 256), "white")
        ImageDraw.Draw(image).polygon(blob(draw, 256), fill="black")
        image.save(folder / f"icon-{number}.png")


def blob(draw: Random, side: int) -> list[tuple[float, float]]:
    """The corners of a rough circle that fits in a square."""
    middle, corners = (side - 1) / 2, []
    for step in range(12):
        radius, angle = middle * draw.uniform(0.6, 1), step * math.tau / 12
        corners.append((middle + radius * math.cos(angle), middle + radius * math.sin(angle)))
    return corners


TEXTS: dict[str, Callable[[Random, int], Iterator[str]]] = {
    "list.txt": word_list,
    "queries.txt": queries,
    "wiktionary.jsonl": wiktionary,
    "positions.cgp": positions,
    "results.csv": results,
    "outline.txt": outline,
}
