"""The kinds of file that puzzles are written to, and how the factory fills one, batch by batch."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

import msgspec

from gridmill.nonogram.factory import puzzles_in
from gridmill.nonogram.formats import Entry, drawn, gridmill_json, non
from gridmill.nonogram.formats.reading import read_leniently
from gridmill.nonogram.pool import scan_pool, write_pool
from gridmill.support.binary_formats import binary_format
from gridmill.support.errors import InputError
from gridmill.support.files import MEGABYTE, is_stream, read_bytes, writing
from gridmill.support.outputs import Kind, check_output, head_of

Writer = Callable[[Path, Iterable[bytes]], None]

_BATCH = 5000


def _holds_puzzles_as_text(path: Path) -> bool:
    head = head_of(path)
    if binary_format(head) or head.startswith(b"<svg"):
        return False
    # The factory's files can be too large to read whole, and their first puzzle is enough.
    start = head.decode(errors="replace").rpartition("\n")[0]
    for text_format in (gridmill_json, non):
        if text_format.recognises(start) and isinstance(next(text_format.read(start), None), Entry):
            return True
    return isinstance(next(read_leniently(path)), Entry)


def _is_pool(path: Path) -> bool:
    with scan_pool(path):
        return True


def _is_own_pdf(path: Path) -> bool:
    content = read_bytes(path, 512 * MEGABYTE)
    marks = (b"<pdf:Keywords>Made with Gridmill<", b"/Creator (Gridmill)")  # The second is 0.2's.
    return any(mark in content for mark in marks)


_PUZZLE_FILE = Kind("a text file of puzzles", _holds_puzzles_as_text)
_POOL = Kind("a pool of puzzles", _is_pool)
_DRAWING = "a drawing that Gridmill made"
# A sheet, or a drawing of release 0.2: eight-bit RGB with nothing between the header and the
# pixels. Editors and cameras add more.
_PLAIN_PNG = rb"\x89PNG.{8}IHDR.{8}\x08\x02\0\0\0.{8}IDAT"
_KINDS = {
    "parquet": _POOL,
    "pdf": Kind("a book or a drawing that Gridmill made", _is_own_pdf),
    "svg": Kind.starting_with(_DRAWING, drawn.SVG_START),
    "png": Kind.starting_with(_DRAWING, drawn.PNG_START + b"|" + _PLAIN_PNG),
}


def kind_of(format_name: str) -> Kind:
    """What a file in this format may replace. All text formats are one kind."""
    return _KINDS.get(format_name, _PUZZLE_FILE)


def writer_for(path: Path, inputs: Iterable[Path] = ()) -> Writer:
    """Chooses a writer by the suffix. A device or a pipe without one gets JSON Lines.

    Raises InputError at once if `path` must not be replaced.
    """
    writers: dict[str, Writer] = {
        ".parquet": write_pool,
        ".jsonl": _write_stream,
        ".non": _write_non,
    }
    suffix = path.suffix.lower() or (".jsonl" if is_stream(path) else "")
    if path.is_dir() or suffix not in writers:
        raise InputError(f"expected a file name that ends in {', '.join(writers)}", path)
    check_output(path, kind_of(suffix.removeprefix(".")), inputs)
    return writers[suffix]


def write_puzzles(write: Writer, path: Path, puzzles: Iterator[object]) -> int:
    """Writes puzzles in batches, and returns how many. Without any, it writes no file."""
    count = 0

    def batches(batch: list[object]) -> Iterator[bytes]:
        nonlocal count
        while batch:
            count += len(batch)
            yield msgspec.json.Encoder().encode_lines(batch)
            batch = list(islice(puzzles, _BATCH))

    if first := list(islice(puzzles, _BATCH)):
        write(path, batches(first))
    return count


def _write_stream(path: Path, pieces: Iterable[bytes]) -> None:
    with writing(path) as stream:
        stream.writelines(pieces)


def _write_non(path: Path, batches: Iterable[bytes]) -> None:
    _write_stream(path, _non_texts(batches))


def _non_texts(batches: Iterable[bytes]) -> Iterator[bytes]:
    puzzles = (puzzle for batch in batches for puzzle in puzzles_in(batch))
    for number, puzzle in enumerate(puzzles):
        text = non.write(Entry.of(puzzle))
        yield (non.SEPARATOR + text if number else text).encode()
