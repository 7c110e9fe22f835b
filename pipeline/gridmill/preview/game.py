"""Makes the word game's page. Its data comes as scripts, as a page in a file cannot fetch."""

import base64
import json
from collections.abc import Sequence

import msgspec

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import (
    BOARD_RULES_FILE,
    BOARDS_FILE,
    DEFINITIONS_FOLDER,
    DEFINITIONS_INDEX_FILE,
    EDITION_FILE,
    FAMILIAR_FILE,
    FULL_WASM_FILE,
    LEAVES_FILE,
    MESSAGES_FILE,
    MODULE_FILE,
    PACK_FILE,
    REVIEW_FILE,
    RULES_FILE,
    SETTINGS_FILE,
    SLURS_FILE,
    TILES_FILE,
    VULGAR_FILE,
    WASM_FILE,
)
from gridmill.bundle.manifest import languages
from gridmill.preview.folder import File
from gridmill.preview.site import environment
from gridmill.wordgame_tools.engine.selfplay import LEVELS

_SHARED = (WASM_FILE, MODULE_FILE, RULES_FILE, BOARD_RULES_FILE, BOARDS_FILE, SETTINGS_FILE)
_FOR_REVIEWS = (FULL_WASM_FILE, REVIEW_FILE)


class _Named(msgspec.Struct):
    name: str


def game_files(release: Bundle, has_desk: bool = False) -> dict[str, File]:
    names = {
        code: release.json(TILES_FILE.format(code), _Named).name for code in languages(release)
    }
    folders = tuple(map(DEFINITIONS_FOLDER.format, names))
    definitions = [name for name in release.files if name.startswith(folders)]
    defined = [code for code in names if DEFINITIONS_INDEX_FILE.format(code) in release.files]
    has_random_boards = b"\n" in release.read(BOARDS_FILE).rstrip()
    page = (
        environment()
        .get_template("game.html")
        .render(
            languages=names,
            levels=LEVELS,
            has_random_boards=has_random_boards,
            defined=defined,
            has_game=True,
            has_desk=has_desk,
        )
    )
    return {
        "game.html": File(page.encode),
        "game/engine.data.js": _script(release, _SHARED),
        "game/review-engine.data.js": _script(release, _FOR_REVIEWS),
        **{f"game/{code}.data.js": _script(release, _own_files(release, code)) for code in names},
        **{f"game/{name}.data.js": _script(release, [name]) for name in definitions},
    }


def _own_files(release: Bundle, code: str) -> list[str]:
    needed = [template.format(code) for template in (TILES_FILE, PACK_FILE)]
    optional = [
        template.format(code)
        for template in (
            EDITION_FILE,
            FAMILIAR_FILE,
            LEAVES_FILE,
            SLURS_FILE,
            VULGAR_FILE,
            MESSAGES_FILE,
        )
    ]
    return needed + [name for name in optional if name in release.files]


def _script(release: Bundle, names: Sequence[str]) -> File:
    def render() -> bytes:
        encoded = {name: base64.b64encode(release.read(name)).decode() for name in names}
        return f"Object.assign(GameData.encoded, {json.dumps(encoded)});\n".encode()

    return File(render)
