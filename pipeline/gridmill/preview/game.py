"""The word game's page. A page opened from a file cannot fetch, so its data comes as scripts."""

import base64
import json
from collections.abc import Iterable

import jinja2
import msgspec

from gridmill.apps.release_files import MODULE_FILE, WASM_FILE
from gridmill.bundle.contents import Bundle
from gridmill.bundle.manifest import languages

_SHARED = ("rules.json", "board_rules.json", "boards.jsonl", "ai.json")


class _Named(msgspec.Struct):
    name: str


def game_files(release: Bundle, environment: jinja2.Environment) -> dict[str, bytes]:
    names = {
        code: release.json(f"wordgame/tiles/{code}.json", _Named).name
        for code in languages(release)
    }
    shared = [WASM_FILE, MODULE_FILE, *(f"wordgame/{name}" for name in _SHARED)]
    return {
        "game.html": environment.get_template("game.html").render(languages=names).encode(),
        "game/engine.data.js": _script(release, shared),
        **{f"game/{code}.data.js": _script(release, _own_files(release, code)) for code in names},
    }


def _own_files(release: Bundle, code: str) -> list[str]:
    return [
        f"wordgame/tiles/{code}.json",
        f"dictionaries/{code}.pack",
        f"dictionaries/{code}.kwg",
        *sorted(name for name in release.files if name.startswith(f"wordgame/ai/{code}.")),
    ]


def _script(release: Bundle, names: Iterable[str]) -> bytes:
    encoded = {name: base64.b64encode(release.read(name)).decode() for name in names}
    return f"Object.assign(GameData.encoded, {json.dumps(encoded)});\n".encode()
