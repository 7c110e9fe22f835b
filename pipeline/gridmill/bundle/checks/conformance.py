"""The installed C interface gives the answers that the bundle's vectors promise."""

from collections.abc import Iterator

from gridmill.bundle.manifest import languages
from gridmill.bundle.reader import Bundle, decode_json
from gridmill.capi import Engine
from gridmill.conformance.vector import (
    BOARDS_FILE,
    HINTS_FILE,
    LANGUAGE_FILE,
    Vector,
    is_vector_file,
)
from gridmill.workers import Workers

_READ = ("dictionaries/", "wordgame/")
# A later release may play better or explain better, and an older bundle is no worse for that.
_FREE_TO_CHANGE = ("ai_move", "hint")


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    present = set(filter(is_vector_file, bundle.files))
    expected = {BOARDS_FILE, HINTS_FILE, *map(LANGUAGE_FILE.format, languages(bundle))}
    yield from (f"{name}: is missing" for name in sorted(expected - present))
    engine = Engine({name: data for name, data in bundle.files.items() if name.startswith(_READ)})
    for name in sorted(present):
        failures = list(_failures(bundle, name, engine))
        if failures:
            others = f" ({len(failures)} vectors fail)" if failures[1:] else ""
            yield failures[0] + others


def _failures(bundle: Bundle, name: str, engine: Engine) -> Iterator[str]:
    for line, text in bundle.lines(name):
        vector = decode_json(text, Vector, bundle.place(name), line)
        if vector.call not in _FREE_TO_CHANGE and (wrong := vector.differences(engine.call)):
            yield f"{name}:{line}: the engine answers '{vector.call}' with another {wrong[0]!r}"
