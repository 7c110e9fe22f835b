"""Checks the fixed board, draws the random ones, and stores the rules that they obey."""

from functools import partial
from pathlib import Path

import msgspec

from gridmill.bundle.contents import json_file, json_lines
from gridmill.bundle.layout import BOARD_RULES_FILE, BOARDS_FILE
from gridmill.project.context import Context, Files
from gridmill.project.folder import Project
from gridmill.stages.stage import Stage
from gridmill.support.errors import InputError
from gridmill.wordgame_tools.boards.board import Board, StoredRules
from gridmill.wordgame_tools.boards.check import fixed_board_problems
from gridmill.wordgame_tools.boards.generate import random_boards, require_possible
from gridmill.wordgame_tools.boards.settings import BoardSettings

_PROBLEMS_SHOWN = 8


def stage(project: Project) -> Stage:
    config = project.config
    settings = {f"boards.{key}": value for key, value in msgspec.to_builtins(config.boards).items()}
    make = partial(_make, config.boards, config.seed, project.configs / "boards.yaml")
    return Stage("boards", make, settings={"seed": config.seed, **settings})


def _make(settings: BoardSettings, seed: int, file: Path, context: Context) -> Files:
    # Checked first, so that impossible rules are not reported as a fault of the fixed board.
    require_possible(settings)
    fixed = _fixed_board(settings, file)
    boards = random_boards(settings, seed, settings.count, besides=fixed)
    rules = StoredRules(
        format=1,
        symmetry=settings.symmetry,
        clear_beside_centre=settings.clear_beside_centre,
        bonuses=settings.bonuses,
        limits=settings.limits,
        random_boards=settings.count,
        fixed=fixed.rows,
    )
    return {BOARDS_FILE: json_lines([fixed, *boards]), BOARD_RULES_FILE: json_file(rules)}


def _fixed_board(settings: BoardSettings, file: Path) -> Board:
    board = Board(settings.fixed)
    problems = list(fixed_board_problems(board, settings))
    if not problems:
        return board
    if hidden := problems[_PROBLEMS_SHOWN:]:
        problems[_PROBLEMS_SHOWN:] = [f"and {len(hidden)} more"]
    listed = "".join(f"\n  {problem}" for problem in problems)
    raise InputError(
        f"boards.fixed breaks the board rules:{listed}\n"
        "Mend its rows, or replace them with the list that 'gridmill board generate --json' "
        "prints under the same settings.",
        file,
    )
