"""Writing `.dawg` files, and reading them back with dawg-python, which shares no code with that."""

import io
from collections.abc import Iterable
from pathlib import Path

from dawg_python import CompletionDAWG, wrapper

from gridmill import _core
from gridmill.lexicon.dictionary import Dictionary


def build_dawg(words: Iterable[str]) -> bytes:
    """The same bytes for the same words, in any order and with any repeats."""
    return _core.lexicon.Automaton(words).to_dawg()


def load_dawg(data: bytes, file: Path | str) -> CompletionDAWG:
    """Raises InputError for a damaged file, which dawg-python would trust.

    It allocates whatever size the first four bytes give, loops for ever on a cycle, and ends a
    listing at a broken link without a word of warning.
    """
    Dictionary.from_bytes(data, Path(file).with_suffix(".dawg"))
    dawg = CompletionDAWG()
    dawg.dct, dawg.guide = wrapper.Dictionary(), wrapper.Guide()
    stream = io.BytesIO(data)
    dawg.dct.read(stream)
    dawg.guide.read(stream)
    return dawg
