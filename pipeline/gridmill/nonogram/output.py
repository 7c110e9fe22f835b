"""The kinds of file that a run of the factory can fill, batch by batch."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from gridmill.errors import InputError
from gridmill.files import replacing
from gridmill.nonogram.factory import puzzles_in
from gridmill.nonogram.formats import Entry, non
from gridmill.nonogram.pool import write_pool

Writer = Callable[[Path, Iterable[bytes]], None]


def writer_for(path: Path) -> Writer:
    writers: dict[str, Writer] = {
        ".parquet": write_pool,
        ".jsonl": _write_stream,
        ".non": _write_non,
    }
    if path.is_dir() or path.suffix.lower() not in writers:
        raise InputError(f"expected a file name that ends in {', '.join(writers)}", path)
    return writers[path.suffix.lower()]


def _write_stream(path: Path, pieces: Iterable[bytes]) -> None:
    with replacing(path) as scratch, scratch.open("wb") as stream:
        stream.writelines(pieces)


def _write_non(path: Path, batches: Iterable[bytes]) -> None:
    _write_stream(path, _non_texts(batches))


def _non_texts(batches: Iterable[bytes]) -> Iterator[bytes]:
    puzzles = (puzzle for batch in batches for puzzle in puzzles_in(batch))
    for number, puzzle in enumerate(puzzles):
        text = non.write(Entry.of(puzzle))
        yield (non.SEPARATOR + text if number else text).encode()
