"""How `game` and `ai` commands get their game: from the options, or from their input."""

import sys
from pathlib import Path

import click
from click.core import ParameterSource

from gridmill.bundle.read.load import load_bundle
from gridmill.cli.output import notice, printable
from gridmill.cli.suggestions import suggested_command, typed_options
from gridmill.support.files import decode, read_text
from gridmill.support.text import counted
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.game import Game
from gridmill.wordgame_tools.engine.selfplay import PLAYERS
from gridmill.wordgame_tools.records.gcg import Record
from gridmill.wordgame_tools.records.replay import Replay
from gridmill.wordgame_tools.records.setup import Setup

FILE_OR_STDIN = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
PLAYER = click.Choice(PLAYERS, case_sensitive=False)


def bundle_reader(bundle: Path) -> Read:
    """Opens a bundle for `load` to read, with a helpful error where there is none yet."""
    return load_bundle(bundle).files.__getitem__


def chosen_game(setup: Setup, language: str, rules: str) -> tuple[str, str]:
    """The language and rules that a record or position names, or else those of the options."""
    context = click.get_current_context()
    for name, named, asked in ("language", setup.language, language), ("rules", setup.rules, rules):
        is_typed = context.get_parameter_source(name) is ParameterSource.COMMANDLINE
        if is_typed and named not in (None, asked):
            notice(f"the input names its {name}, so '{named}' is used and not '{asked}'")
    return setup.language or language, setup.rules or rules


def note_edition(setup: Setup, game: Game) -> None:
    """Says so if a record or position is of another edition than the game that will judge it."""
    if setup.edition not in (None, game.edition):
        own = f"has edition {game.edition}" if game.edition else "names none"
        notice(
            f"the game was played with edition {setup.edition}, and the bundle {own}:"
            " words, tiles or rules may differ"
        )


def note_problems(record: Record, replayed: Replay, rules: str) -> None:
    """Says what the reader passed over, and whether the scores disagree with the rules."""
    for line, message in record.notes:
        notice(printable(f"{record.file}:{line}: {message}"))
    if replayed.problems:
        is_foreign = not record.setup.rules and rules != "classic"
        advice = "; a record of Scrabble needs --rules classic" if is_foreign else ""
        problems = counted(len(replayed.problems), "problem")
        options = typed_options("--bundle", "--lang")
        if not record.setup.rules and rules != "standard":
            options += ["--rules", rules]
        command = suggested_command("game", "replay", Path(record.file), *options)
        notice(printable(f"the record has {problems}{advice}. To see why, run: {command}"))


def read_input(file: Path) -> tuple[str, str]:
    """The text of a `FILE_OR_STDIN`, and its name for errors."""
    if str(file) == "-":
        return decode(sys.stdin.buffer.read(), "standard input"), "standard input"
    return read_text(file), str(file)
