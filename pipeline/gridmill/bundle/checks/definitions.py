"""Checks that a look-up finds every definition that a bundle has, in one small piece."""

from bisect import bisect_right
from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import DEFINITIONS_INDEX_FILE, DEFINITIONS_PIECE_FILE, codes_in
from gridmill.lexicon.definition_files import PIECE_BYTES, Index, Piece
from gridmill.support.workers import Workers


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    for code in codes_in(bundle.files, DEFINITIONS_INDEX_FILE, DEFINITIONS_PIECE_FILE):
        name = DEFINITIONS_INDEX_FILE.format(code)
        index = bundle.json(name, Index)
        if index.source.licence_file is not None:
            bundle.read(index.source.licence_file)
        if index.starts[:1] != [""] or index.starts != sorted(set(index.starts)):
            yield f"{name}: the starts must rise from the empty text"
        else:
            for number in range(len(index.starts)):
                yield from _piece_problems(bundle, code, index.starts, number)


def _piece_problems(bundle: Bundle, code: str, starts: list[str], number: int) -> Iterator[str]:
    name = DEFINITIONS_PIECE_FILE.format(code, number)
    piece = bundle.json(name, Piece)
    if (size := len(bundle.read(name))) > PIECE_BYTES:
        yield f"{name}: has {size:,} bytes, and a piece at most {PIECE_BYTES:,}"
    led_to = set(piece.forms.values())
    if lacking := led_to - piece.headwords.keys():
        yield f"{name}: a form leads to {min(lacking)}, which has no definition here"
    own = piece.forms.keys() | (piece.headwords.keys() - led_to)
    for word in {min(own), max(own)} if own else ():
        if bisect_right(starts, word) - 1 != number:
            yield f"{name}: holds {word}, which the index sends to another piece"
