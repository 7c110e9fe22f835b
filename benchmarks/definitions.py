"""The share of the words that each level makes, cross-words too, that have a definition."""

from collections import Counter
from pathlib import Path
from random import Random

import click
from measure import print_table

from gridmill.bundle.layout import PACK_FILE, codes_in
from gridmill.bundle.read.load import load_bundle
from gridmill.wordgame.definitions import Definitions, load_definitions
from gridmill.wordgame_tools.engine import NativeGame, load
from gridmill.wordgame_tools.engine.selfplay import LEVELS, self_play


@click.command(help=__doc__)
@click.option("--bundle", type=click.Path(exists=True, path_type=Path), default="build/bundle")
@click.option("--lang", "languages", multiple=True, help="By default every language.")
@click.option(
    "--level",
    "levels",
    type=click.Choice(LEVELS),
    multiple=True,
    default=["easy", "medium", "hard"],
)
@click.option("--games", default=200)
@click.option("--seed", default=2026)
@click.option("--sample", default=0, help="Print so many of the defined words, drawn at random.")
@click.option("--missing", default=0, help="Print so many of the commonest undefined words.")
def main(
    bundle: Path,
    languages: tuple[str, ...],
    levels: tuple[str, ...],
    games: int,
    seed: int,
    sample: int,
    missing: int,
) -> None:
    for code in languages or codes_in(load_bundle(bundle).files, PACK_FILE):
        if (definitions := load_definitions(bundle, code)) is None:
            print(f"\n`{code}` has no definitions.")
            continue
        game = load(bundle, code, anagram_table=True)
        made = {level: words_made(game, level, games, seed) for level in levels}
        together = sum(made.values(), Counter[str]())
        defined = set(filter(definitions.define, together))
        rows = [
            [f"`{level}`", f"{words.total():,}", share(words, defined, 2), share(words, defined, 3)]
            for level, words in made.items()
        ]
        header = ["level", "words made", "defined", "of three letters or more"]
        print_table(f"Definitions in {games} games in `{code}`", header, rows)
        print()
        for word in Random(seed).sample(sorted(defined), min(sample, len(defined))):
            print(entry(definitions, word))
        undefined = Counter({word: n for word, n in together.items() if word not in defined})
        for word, count in undefined.most_common(missing):
            print(f"{word}\t{count}")


def words_made(game: NativeGame, level: str, games: int, seed: int) -> Counter[str]:
    played = self_play(game, [level] * 2, games, seed, keep_moves=True)
    turns = (turn for each in played for turn in each.replay(game).history)
    return Counter(word.text for turn in turns for word in turn.words)


def share(words: Counter[str], defined: set[str], shortest: int) -> str:
    counted = [word for word in words.elements() if len(word) >= shortest]
    return f"{sum(word in defined for word in counted) / len(counted):.1%}"


def entry(definitions: Definitions, word: str) -> str:
    found = definitions.define(word)
    assert found
    origin = "" if found.headword == found.word else f", from {found.headword}"
    return f"{found.word}{origin}\t{' | '.join(found.definitions)}"


if __name__ == "__main__":
    main()
