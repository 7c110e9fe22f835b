"""Compiles words to the bytes of a dictionary file."""

import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from dawg_python import CompletionDAWG, wrapper

from gridmill import _core
from gridmill.lexicon.dictionary import SUFFIXES, Dictionary, alphabet_beside, check_alphabet
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically
from gridmill.support.outputs import Kind, check_output


def build_dawg(words: Iterable[str]) -> bytes:
    """Compiles a `.dawg`: the same bytes for the same words, in any order and with any repeats."""
    return _core.lexicon.Automaton(words).to_dawg()


def load_dawg(data: bytes, file: Path | str) -> CompletionDAWG:
    """Checks a `.dawg` and opens it with dawg-python. Raises InputError if it is damaged.

    dawg-python trusts its input: it allocates whatever size the first four bytes give, loops for
    ever on a cycle, and ends a listing at a broken link without warning.
    """
    Dictionary.from_bytes(data, Path(file).with_suffix(".dawg"))
    dawg = CompletionDAWG()
    dawg.dct, dawg.guide = wrapper.Dictionary(), wrapper.Guide()
    stream = io.BytesIO(data)
    dawg.dct.read(stream)
    dawg.guide.read(stream)
    return dawg


def compile_words(words: Iterable[str], alphabet: str, suffix: str) -> bytes:
    """A `.dawg`, `.kwg` or `.pack` file: the same bytes for the same words, in any order.

    Raises InputError if the format cannot hold the words. A `.dawg` ignores the alphabet.
    """
    if suffix not in SUFFIXES:
        raise InputError(f"expected one of {', '.join(SUFFIXES)}, found {suffix!r}")
    try:
        if suffix == ".dawg":
            return build_dawg(words)
        check_alphabet(alphabet)
        automaton = _core.lexicon.TileAutomaton(words, alphabet)
        return automaton.to_kwg() if suffix == ".kwg" else automaton.to_pack()
    except ValueError as error:
        raise InputError(str(error)) from None


def write_dictionaries(
    words: Sequence[str], alphabet: str, folder: Path, code: str, inputs: Sequence[Path] = ()
) -> list[Path]:
    """Writes `code`'s three files. The `.kwg` fills up first, so it goes last.

    Nothing is written if one of them would replace one of `inputs`, or anything but a dictionary.
    """
    written: list[Path] = []
    paths = [folder / f"{code}{suffix}" for suffix in (".dawg", ".pack", ".kwg")]
    kind = Kind("a dictionary", lambda path: _is_dictionary(path, alphabet))
    for path in paths:
        check_output(path, kind, inputs)
    for path in paths:
        try:
            data = compile_words(words, alphabet, path.suffix)
        except InputError as error:
            if not written:
                raise
            for outdated in paths[len(written) :]:  # It would hold other words than its fellows.
                outdated.unlink(missing_ok=True)
            names = " and ".join(done.name for done in written)
            raise InputError(f"{error.cause}; wrote only {names}", path) from None
        write_atomically(path, data)
        written.append(path)
    return sorted(written)


def _is_dictionary(path: Path, alphabet: str) -> bool:
    """Opens a file as a dictionary, with the alphabet of the files beside it or else `alphabet`."""
    Dictionary.open(path, alphabet_beside(path) or alphabet)
    return True
