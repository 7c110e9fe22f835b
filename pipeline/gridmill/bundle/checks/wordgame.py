"""Checks that the word game's files are sound, and that a whole game can be played with them."""

import ast
import warnings
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import chain

from gridmill.bundle.checks.units import run_unit, start_units
from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import (
    BOARDS_FILE,
    DAWG_FILE,
    ENGINE_FILE,
    ENGINE_FOLDER,
    RULES_FILE,
    TILES_FILE,
    TILES_FOLDER,
    codes_in,
)
from gridmill.support.passed import Passed
from gridmill.support.workers import Workers
from gridmill.wordgame import DataError, Game, WordGameError, content
from gridmill.wordgame.bundle_files import Read
from gridmill.wordgame.lexicon import Lexicon, Node
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame.rules import RACK_SIZE, Rules, read_alphabet, read_rules

DEFAULT_RULES = "standard"
# A Dutch game takes about 300,000 steps. In a graph with loops, a search would all but never end.
MAX_STEPS = 3_000_000
MAX_STEPS_A_TURN = 600_000


def problems(bundle: Bundle, workers: Workers, passed: Passed | None = None) -> Iterator[str]:
    found = list(run_unit(passed, _engine_problems, bundle.under(ENGINE_FOLDER)))
    _sound_rule_sets(bundle.files.__getitem__, found.append)
    codes = codes_in(bundle.files, DAWG_FILE, TILES_FILE)
    if not codes:
        found.append(f"{TILES_FOLDER}: holds no language")
    tasks = ((code, _files_of(bundle, code)) for code in codes)
    return _each_once(chain(found, start_units(passed, _language_problems, tasks, workers)))


def _each_once(problems: Iterator[str]) -> Iterator[str]:
    """Drops repeats: a fault in a shared file is found once for every language."""
    seen = set()
    for problem in problems:
        if problem not in seen:
            seen.add(problem)
            yield problem


def _engine_problems(bundle: Bundle) -> Iterator[str]:
    """Follows the engine's imports by parsing it: a bundle's code is never run."""
    names = [ENGINE_FILE.format("__init__")]
    for name in names:
        if name not in bundle.files:
            yield f"{name}: is missing"
            continue
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(bundle.files[name], name)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            yield f"{name}: is not Python: {error}"
            continue
        if not tree.body:
            yield f"{name}: is empty"
        imports = (n for n in ast.walk(tree) if isinstance(n, ast.ImportFrom) and n.level)
        names += sorted({ENGINE_FILE.format(n.module) for n in imports if n.module} - set(names))


def _sound_rule_sets(read: Read, report: Callable[[str], None]) -> list[Rules]:
    try:
        entries = content.rule_sets(read).entries()
    except DataError as error:
        report(str(error))
        return []
    if DEFAULT_RULES not in entries:
        report(f"{RULES_FILE}: has no rule set '{DEFAULT_RULES}'")
    sound = []
    for name, field in entries.items():
        try:
            sound.append(read_rules(name, field))
        except DataError as error:
            report(str(error))
    return sound


def _files_of(bundle: Bundle, code: str) -> Mapping[str, bytes]:
    names = RULES_FILE, BOARDS_FILE, TILES_FILE.format(code), DAWG_FILE.format(code)
    return bundle.only(names).files


def _language_problems(task: tuple[str, Mapping[str, bytes]]) -> list[str]:
    code, files = task
    read = files.__getitem__
    try:
        document = content.tiles_document(read, code)
        alphabet = read_alphabet(document["alphabet"])
        offered = {DEFAULT_RULES, *document["rule_sets"].entries()}
    except DataError as error:
        return [str(error)]
    found = list(_dictionary_problems(read, code, alphabet))
    can_play = not found
    rule_sets = _sound_rule_sets(read, lambda _: None)  # `problems` reports their faults.
    for rules in (rules for rules in rule_sets if rules.name in offered):
        try:
            tiles = content.read_tiles(read, code, rules)
            if (size := len(tiles.full_bag)) < rules.max_players * RACK_SIZE:
                raise document.error(f"{size} tiles are too few for {rules.max_players} players")
            if can_play and rules.name == DEFAULT_RULES:
                name = DAWG_FILE.format(code)
                boards = (rules.board,) if rules.board else content.read_boards(read)
                lexicon = _MeteredLexicon(read(name), alphabet, name)
                found += _game_problems(Game(code, rules, tiles, lexicon, boards), lexicon)
        except DataError as error:
            found.append(str(error))
    return found


def _dictionary_problems(read: Read, code: str, alphabet: str) -> Iterator[str]:
    try:
        used = content.read_lexicon(read, code, alphabet).letters_used()
    except DataError as error:
        yield str(error)
        return
    if missing := sorted(used - set(alphabet)):
        letters = ", ".join(map(repr, missing))
        yield f"{TILES_FILE.format(code)}: no tile for the dictionary's {letters}"


class _MeteredLexicon(Lexicon):
    steps = 0
    limit = MAX_STEPS

    def start_turn(self) -> None:
        self.limit = min(MAX_STEPS, self.steps + MAX_STEPS_A_TURN)

    def node(self, index: int) -> Node:
        self.steps += 1
        if self.steps > self.limit:
            raise DataError(self._file, "spells too many words for a game to be played")
        return self._cached_node(index)


def _game_problems(game: Game, lexicon: _MeteredLexicon) -> Iterator[str]:
    """Plays a trial game, and reports a refused turn.

    Each turn lays a tile or passes, so the game ends.
    """
    name = TILES_FILE.format(game.language)
    state = game.start(seed=0, players=game.rules.min_players)
    while not state.outcome:
        lexicon.start_turn()
        view = game.view(state)
        # A blank multiplies the search, so one is used only when it is all that is left.
        view = replace(view, rack=view.rack.replace(BLANK, "") or BLANK)
        try:
            state = game.apply(state, game.choose("greedy", view))
        except DataError:
            raise
        except WordGameError as error:
            yield f"{name}: turn {len(state.history) + 1} of a trial game was refused: {error}"
            return
