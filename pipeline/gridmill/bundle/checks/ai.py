"""Checks that the computer players' settings are in range, and each language's leaves fit."""

from collections.abc import Iterator

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import SETTINGS_FILE, TILES_FILE, codes_in
from gridmill.bundle.schemas import AiFile
from gridmill.support.workers import Workers
from gridmill.wordgame import DataError, content
from gridmill.wordgame.rules import read_alphabet


def problems(bundle: Bundle, workers: Workers) -> Iterator[str]:
    for name in bundle.json(SETTINGS_FILE, AiFile).word_lists:
        if name not in bundle.files:
            yield f"{name}: is missing"
    read = bundle.files.__getitem__
    for code in codes_in(bundle.files, TILES_FILE):
        try:
            tiles = content.tiles_document(read, code)
            for rules in tiles["rule_sets"].entries():
                content.read_knowledge(read, code, read_alphabet(tiles["alphabet"]), rules)
        except DataError as error:
            yield str(error)
