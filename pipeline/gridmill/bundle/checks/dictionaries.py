"""Checks that each language's files hold exactly the words that its summary promises."""

from collections.abc import Iterator
from itertools import chain

from gridmill import _core
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import (
    DICTIONARIES_FOLDER,
    DICTIONARY_FILES,
    LICENCES_FOLDER,
    SUMMARY_FILE,
    codes_in,
)
from gridmill.lexicon.compile import load_dawg
from gridmill.lexicon.dictionary import SUFFIXES, Dictionary
from gridmill.lexicon.settings import MAX_WORD_LENGTH
from gridmill.lexicon.summary import DictionarySummary, hash_words
from gridmill.support.errors import InputError
from gridmill.support.workers import IN_PROCESS, Workers

_FILES = (SUMMARY_FILE, *DICTIONARY_FILES.values())


def problems(bundle: Bundle, workers: Workers = IN_PROCESS) -> Iterator[str]:
    codes = codes_in(bundle.files, *_FILES)
    if not codes:
        return iter([f"{DICTIONARIES_FOLDER}: holds no dictionary"])
    tasks = ((code, _files_for(code, bundle)) for code in codes)
    return chain.from_iterable(workers.start(_check_language, tasks))


def _files_for(code: str, bundle: Bundle) -> Bundle:
    """Picks the files that a worker needs to check one language."""
    wanted = (LICENCES_FOLDER, *(template.format(code) for template in _FILES))
    return Bundle({name: bundle.read(name) for name in bundle.files if name.startswith(wanted)})


def _check_language(task: tuple[str, Bundle]) -> list[str]:
    code, bundle = task
    found: list[str] = []
    summary = None
    try:
        summary = bundle.json(SUMMARY_FILE.format(code), DictionarySummary)
        for source in summary.source, *(each.source for each in summary.further_sources or ()):
            if source.licence_file is not None:
                bundle.read(source.licence_file)
    except InputError as error:
        found.append(str(error))
    for suffix in SUFFIXES:
        name = DICTIONARY_FILES[suffix].format(code)
        if suffix == ".kwg" and summary and summary.has_kwg is False and name not in bundle.files:
            continue
        try:
            data = bundle.read(name)
            if summary is not None:
                found += [f"{name}: {cause}" for cause in _file_problems(data, name, summary)]
            elif suffix != ".kwg":  # Which cannot be read without the summary's alphabet.
                Dictionary.from_bytes(data, name)
        except InputError as error:
            found.append(f"{name}: {error.cause}")
    return found


def _file_problems(data: bytes, name: str, summary: DictionarySummary) -> Iterator[str]:
    dictionary = Dictionary.from_bytes(data, name, summary.alphabet)
    if len(dictionary) != summary.words:
        yield f"expected {summary.words:,} words, found {len(dictionary):,}"
        return  # Listing could take long, and the hash cannot match.
    if name.endswith(".dawg"):
        # Listed by a reader that is not ours. The other two files must then give the same hash.
        words = load_dawg(data, name).keys()
        yield from _word_problems(words, summary)
    else:
        words = list(dictionary)
        if (alphabet := _core.dictionary.alphabet_of(dictionary)) != summary.alphabet:
            yield f"expected the alphabet {summary.alphabet}, found {alphabet}"
    if (found := hash_words(words)) != summary.words_sha256:
        yield f"expected words with SHA-256 {summary.words_sha256}, found {found}"
    if name.endswith(".kwg") and not _core.dictionary.has_sound_gaddag(dictionary):
        yield "its GADDAG does not spell the same words as its DAWG"


def _word_problems(words: list[str], summary: DictionarySummary) -> Iterator[str]:
    if not words:
        yield "holds no words"
    if (states := _core.lexicon.Automaton(words).states) != summary.states:
        yield f"expected {summary.states:,} states, found {states:,}"
    if strays := set("".join(words)) - set(summary.alphabet):
        yield f"has letters outside its alphabet: {''.join(sorted(strays))!r}"
    if misfits := [word for word in words if not 2 <= len(word) <= MAX_WORD_LENGTH]:
        yield f"expected words of 2 to {MAX_WORD_LENGTH} letters, found {misfits[0]!r}"
