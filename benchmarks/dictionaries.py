"""Dictionary sizes and speeds beside xz, marisa-trie and dawg2, and how they scale."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import click
from measure import best_seconds, print_table, run_measured

from gridmill.lexicon.compile import compile_words
from gridmill.lexicon.dictionary import Dictionary
from gridmill.lexicon.word_list import read_word_list
from gridmill.project.folder import Project
from gridmill.wordgame.rng import Rng

HERE = Path(__file__).parent
QUERIES = 200_000


@click.command()
@click.option("--peers", required=True, help="The Python that has dawg2 and marisa-trie.")
def main(peers: str) -> None:
    project = Project(HERE.parent)
    lists = {}
    with tempfile.TemporaryDirectory() as scratch:
        for code, language in project.config.languages.items():
            lists[code] = read_word_list(project.sources / language.source, language).words
            rows = list(beside_peers(lists[code], language.alphabet, peers, Path(scratch)))
            header = ["", "Gridmill", "peer", "the peer's", "ratio"]
            print_table(f"{language.name}, {len(lists[code]):,} words", header, rows)
        rows = list(scaling(lists["en"], Path(scratch)))
        print_table("dict build", ["words", "CPU seconds", "peak MB", "files"], rows)


def beside_peers(words: list[str], alphabet: str, peers: str, scratch: Path) -> Iterator[list[str]]:
    files = [write_lines(scratch / "words", words), write_lines(scratch / "asked", queries(words))]
    peer = json.loads(subprocess.check_output([peers, HERE / "dictionary_peers.py", *files]))
    # Read back, so that our strings lie in memory as the peers' do.
    words, asked = (file.read_text(encoding="utf-8").split() for file in files)

    pack, dawg = (compile_words(words, alphabet, suffix) for suffix in (".pack", ".dawg"))
    for ours, data, name, theirs in [
        (".pack", pack, "xz -9", peer["xz_bytes"]),
        (".pack", pack, "marisa-trie", peer["marisa_bytes"]),
        (".pack", pack, "dawg2 DAWG", peer["dawg_bytes"]),
        (".dawg", dawg, "dawg2 CompletionDAWG", peer["completion_bytes"]),
    ]:
        yield [
            f"`{ours}` bytes",
            f"{len(data):,}",
            name,
            f"{theirs:,}",
            f"{len(data) / theirs:.2f}",
        ]

    built, theirs = (
        best_seconds(lambda: compile_words(words, alphabet, ".dawg")),
        peer["build_seconds"],
    )
    yield [
        "words to `.dawg`",
        f"{built:.3f} s",
        "dawg2",
        f"{theirs:.3f} s",
        f"{theirs / built:.1f}× as fast",
    ]

    dictionary = Dictionary.from_bytes(pack, "words.pack")
    if sum(word in dictionary for word in asked) != peer["found"]:
        raise click.ClickException("the look-ups disagree with marisa-trie's")
    rate = QUERIES / best_seconds(lambda: [word in dictionary for word in asked]) / 1e6
    theirs = QUERIES / peer["lookup_seconds"] / 1e6
    yield [
        "`.pack` look-ups",
        f"{rate:.1f} M/s",
        "marisa-trie",
        f"{theirs:.1f} M/s",
        f"{rate / theirs:.1f}× as fast",
    ]


def queries(words: list[str]) -> list[str]:
    """Random words; every other one has a letter replaced, so about half are absent."""
    rng = Rng(1, "queries")
    asked = [words[rng.below(len(words))] for _ in range(QUERIES)]
    for index in range(0, QUERIES, 2):
        word, place = asked[index], rng.below(len(asked[index]))
        asked[index] = word[:place] + "ETAOINSR"[rng.below(8)] + word[place + 1 :]
    return asked


def scaling(words: list[str], scratch: Path) -> Iterator[list[str]]:
    """Each copy of the list has its letters shifted further, so the copies share little."""
    letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    for copies in (1, 10):
        shifts = (str.maketrans(letters, letters[n:] + letters[:n]) for n in range(copies))
        longer = sorted({word.translate(shift) for shift in shifts for word in words})
        source, out = write_lines(scratch / "long.txt", longer), scratch / f"out{copies}"
        usage = run_measured(
            sys.executable, "-m", "gridmill", "dict", "build", source, "--lang", "en", "--out", out
        )
        written = " ".join(sorted(f"`{path.suffix}`" for path in out.iterdir()))
        yield [
            f"{len(longer):,}",
            f"{usage.cpu_seconds:.1f}",
            f"{usage.total_megabytes:,}",
            written,
        ]


def write_lines(path: Path, lines: list[str]) -> Path:
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path


if __name__ == "__main__":
    main()
