"""Writing `.dawg` files, and handing them to dawg-python only when that is safe."""

import io
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from dawg_python import CompletionDAWG, wrapper

from gridmill import _core
from gridmill.errors import InputError
from gridmill.files import MEGABYTE, read_bytes
from gridmill.lexicon.dawg_survey import survey

MAX_BYTES = 256 * MEGABYTE

_BLOCK = 256


def build_dawg(words: Iterable[str]) -> bytes:
    """The same bytes for the same words, in any order and with any repeats."""
    return _core.lexicon.Automaton(words).to_dawg()


def load_dawg(data: bytes, file: Path | str) -> CompletionDAWG:
    """Checks the header only. Pass the result to `survey` before listing an untrusted file."""
    _check_header(data, file)
    dawg = CompletionDAWG()
    dawg.dct, dawg.guide = wrapper.Dictionary(), wrapper.Guide()
    stream = io.BytesIO(data)
    dawg.dct.read(stream)
    dawg.guide.read(stream)
    return dawg


def open_dawg(path: Path) -> CompletionDAWG:
    """A user's file, checked throughout."""
    dawg = load_dawg(read_bytes(path, MAX_BYTES), path)
    survey(dawg, path)
    return dawg


def list_words(dawg: CompletionDAWG, file: Path | str) -> list[str]:
    """Every word of a surveyed file, in code point order."""
    try:
        words: list[str] = dawg.keys()
    except UnicodeDecodeError:
        raise InputError("damaged dictionary: a word is not UTF-8", file) from None
    return words


def find_word(dawg: CompletionDAWG, typed: str) -> str | None:
    """The dictionary's spelling of a word typed in any case, with accents composed or not."""
    word = unicodedata.normalize("NFC", typed.strip())
    # Upper case alone would miss ĳ as the tiles I and J, and ß as a tile of its own.
    for spelling in (word, word.replace("ĳ", "ij").replace("Ĳ", "IJ"), word.replace("ß", "ẞ")):
        if "\0" not in spelling and spelling.upper() in dawg:
            return spelling.upper()
    return None


def _check_header(data: bytes, file: Path | str) -> None:
    # dawg-python would allocate whatever size the first four bytes give.
    units = int.from_bytes(data[:4], "little")
    if units == 0 or units % _BLOCK:
        cause = f"expected a unit count that is a positive multiple of {_BLOCK}, found {units:,}"
        raise InputError(f"not a .dawg file: {cause}", file)
    if len(data) != (size := 8 + 6 * units):
        cause = f"its header calls for {size:,} bytes, found {len(data):,}"
        raise InputError(f"not a whole .dawg file: {cause}", file)
    guide_units = int.from_bytes(data[4 + 4 * units : 8 + 4 * units], "little")
    if guide_units != units:
        cause = f"expected a guide of {units:,} units, found {guide_units:,}"
        raise InputError(f"damaged dictionary: {cause}", file)
