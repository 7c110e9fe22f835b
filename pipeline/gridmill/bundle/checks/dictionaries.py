"""dawg-python reads back from each dictionary exactly the words that its summary promises."""

import re
from collections.abc import Iterator

from gridmill.bundle.reader import Bundle
from gridmill.errors import InputError
from gridmill.lexicon.dawg_file import list_words, load_dawg
from gridmill.lexicon.dawg_survey import survey
from gridmill.lexicon.settings import MAX_WORD_LENGTH
from gridmill.lexicon.summary import DictionarySummary, hash_words
from gridmill.workers import IN_PROCESS, Workers

_FILE_NAME = re.compile(r"dictionaries/([^/]+)\.(?:dawg|json)")


def problems(bundle: Bundle, workers: Workers = IN_PROCESS) -> Iterator[str]:
    codes = sorted({match[1] for name in bundle.files if (match := _FILE_NAME.fullmatch(name))})
    if not codes:
        yield "dictionaries/: holds no dictionary"
    tasks = ((code, _files_for(code, bundle)) for code in codes)
    for found in workers.map(_check_language, tasks):
        yield from found


def _files_for(code: str, bundle: Bundle) -> Bundle:
    """All that a worker needs to be sent."""
    wanted = (f"dictionaries/{code}.", "LICENSES/")
    return Bundle({name: bundle.read(name) for name in bundle.files if name.startswith(wanted)})


def _check_language(task: tuple[str, Bundle]) -> list[str]:
    code, bundle = task
    found: list[str] = []
    summary = None
    try:
        summary = bundle.json(f"dictionaries/{code}.json", DictionarySummary)
        if summary.source.licence_file is not None:
            bundle.read(summary.source.licence_file)
    except InputError as error:
        found.append(str(error))
    try:
        for problem in _dawg_problems(bundle, f"dictionaries/{code}.dawg", summary):
            found.append(problem)
    except InputError as error:
        found.append(str(error))
    return found


def _dawg_problems(bundle: Bundle, name: str, summary: DictionarySummary | None) -> Iterator[str]:
    dawg = load_dawg(bundle.read(name), name)
    measured = survey(dawg, name)
    if summary is None:
        return
    if measured.states != summary.states:
        yield f"{name}: expected {summary.states:,} states, found {measured.states:,}"
    if measured.words != summary.words:
        yield f"{name}: expected {summary.words:,} words, found {measured.words:,}"
        return  # Listing could take long, and the hash cannot match.
    words = list_words(dawg, name)
    if not words:
        yield f"{name}: holds no words"
    if (found := hash_words(words)) != summary.words_sha256:
        yield f"{name}: expected words with SHA-256 {summary.words_sha256}, found {found}"
    if strays := set("".join(words)) - set(summary.alphabet):
        yield f"{name}: has letters outside its alphabet: {''.join(sorted(strays))!r}"
    if misfits := [word for word in words if not 2 <= len(word) <= MAX_WORD_LENGTH]:
        yield f"{name}: expected words of 2 to {MAX_WORD_LENGTH} letters, found {misfits[0]!r}"
