"""The computer players' settings are in range, and every language has leave values that fit it."""

import re
from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.schemas import AiFile
from gridmill.support.workers import Workers
from gridmill.wordgame import DataError, content
from gridmill.wordgame.knowledge import SETTINGS_FILE
from gridmill.wordgame.rules import read_alphabet

_TILES_FILE = re.compile(r"wordgame/tiles/([^/]+)\.json")


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    for name in bundle.json(SETTINGS_FILE, AiFile).word_lists:
        if name not in bundle.files:
            yield f"{name}: is missing"
    read = bundle.files.__getitem__
    for match in filter(None, map(_TILES_FILE.fullmatch, sorted(bundle.files))):
        try:
            alphabet = read_alphabet(content.tiles_document(read, match[1])["alphabet"])
            content.read_knowledge(read, match[1], alphabet)
        except DataError as error:
            yield str(error)
