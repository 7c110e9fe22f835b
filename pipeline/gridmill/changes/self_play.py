"""Learns the AI's values from self-play, and keeps them in the project."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec

from gridmill.bundle.layout import RULES_FILE, TILES_FILE
from gridmill.bundle.write.rules import data_files
from gridmill.project.context import ProgressBar
from gridmill.project.folder import Project
from gridmill.support.errors import InputError
from gridmill.support.files import write_atomically
from gridmill.wordgame.bundle_files import Read, fetch
from gridmill.wordgame.content import tiles_document
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame_tools.engine import load


@dataclass(frozen=True)
class TrainedLeaves:
    path: Path
    games: int
    tile_values: dict[str, int]
    """What each tile is worth when kept alone, in hundredths of a point."""


def require_current_bundle(
    project: Project, codes: Iterable[str], read: Read, bundle: Path
) -> None:
    """Raises unless the bundle has the rules and tiles that the configs give these languages."""
    wanted = data_files(project.config)
    for code in codes:
        project.config.language(code)
        for name in RULES_FILE, TILES_FILE.format(code):
            if fetch(read, name, if_missing=b"") != wanted[name]:
                cause = f"its {name} differs from configs/; run 'gridmill build' first"
                raise InputError(cause, bundle)


def train_leaves(
    project: Project, code: str, read: Read, seed: int, jobs: int, progress_bar: ProgressBar
) -> TrainedLeaves:
    """Learns a language's values under each of its rule sets, and writes them to `sources/leaves/`.

    The leaves of the standard rules also serve any rule set that is added later.
    """
    from gridmill.wordgame_tools.ai.leave_files import fingerprints, model_file
    from gridmill.wordgame_tools.ai.training import games_by_generation, train

    settings = project.config.ai
    names = tiles_document(read, code)["rule_sets"].entries()
    games = len(names) * sum(games_by_generation(settings.training))
    values, prints = {}, {}
    with progress_bar(code, games) as progress:
        for name in names:
            game = load(read, code, name, anagram_table=True)
            values[name] = train(game, settings.prior, settings.training, seed, jobs, progress)
            prints[name] = fingerprints(game.rules, game.tiles)
    tiles, model = game.tiles, values["standard"].leaves
    learnt = {"alphabet": tiles.alphabet, **prints["standard"], "seed": seed}
    learnt |= msgspec.structs.asdict(settings.training)
    entries = {name: values[name].entry(prints[name]) for name in names}
    path = project.leaves_path(code)
    write_atomically(path, model_file(model, code, learnt, entries))
    alone = {tiles.spelling.plain(face): model.value(face) for face in tiles.alphabet + BLANK}
    return TrainedLeaves(path, games, alone)
