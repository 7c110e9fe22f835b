"""Game records for a server: from a game to GCG, and from GCG to its review."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from gridmill.bundle.read.load import load_bundle
from gridmill.support.files import decode
from gridmill.wordgame.game import Game
from gridmill.wordgame.state import State
from gridmill.wordgame_tools.records import cgp
from gridmill.wordgame_tools.records.gcg import write_game


def write_position(state: State, game: Game | None = None) -> str:
    """Writes the position as a line of CGP, with every rack.

    With the `game`, a tile of several letters is spelt out for other programs.
    """
    line = cgp.write_position(cgp.position_of(state))
    return game.tiles.spelling.written(line) if game else line


def write_record(game: Game, state: State, names: Sequence[str]) -> str:
    """Writes a game, finished or not, as GCG. `names` are in seat order."""
    game.view(state)  # Refuses the state of another game.
    return write_game(game, state, names)


def review_record(
    bundle: str | PathLike[str],
    record: str,
    *,
    language: str = "en",
    rules: str = "standard",
    coach: str | None = None,
    quick: bool = False,
    seed: int = 0,
    names: Sequence[str] = (),
    newest: str | PathLike[str] | None = None,
) -> dict[str, Any]:
    """The JSON of `gridmill game review` for a GCG record or saved game, as plain values.

    `language` and `rules` count only where the record does not name its own. A review takes a
    few seconds, or a fraction of one if it is `quick`. `coach` is a locale or an Accept-Language
    header. `names` are for a saved game. For a game of an older bundle, give the `newest` too.
    """
    from gridmill.bundle.read.messages import messages_for_locales
    from gridmill.bundle.read.review import Reviewer
    from gridmill.wordgame_tools.records.game_files import record_from
    from gridmill.wordgame_tools.review.analysis import as_document

    if not isinstance(record, str):
        raise TypeError(
            f"record: expected the text of a GCG record or a saved game, found a"
            f" {type(record).__name__}; use to_json for a State, or json.dumps for a dict"
        )
    text = decode(record.encode(errors="replace"), "record")
    content = load_bundle(Path(bundle))
    latest = None if newest is None else load_bundle(Path(newest))
    asked = None if coach is None else messages_for_locales(latest or content, coach)
    parsed = record_from(text, "record", content.files.__getitem__, names)
    reviewer = Reviewer(content, parsed, language, rules, asked, quick, latest)
    return as_document(reviewer.review(seed), reviewer.game)
