"""Writes the word game's rules and tiles as a bundle stores them."""

import shlex
from collections.abc import Iterator

import msgspec

from gridmill.bundle.contents import json_file
from gridmill.bundle.layout import RULES_FILE, TILES_FILE
from gridmill.lexicon.settings import Language, Tiles
from gridmill.project.config import Config
from gridmill.project.context import Files
from gridmill.support.errors import InputError


def data_files(config: Config) -> Files:
    from gridmill.wordgame.content import FORMAT

    rule_sets = msgspec.to_builtins(dict(sorted(config.wordgame.rule_sets.items())))
    for rules in rule_sets.values():
        del rules["tiles"]
    files = {RULES_FILE: json_file({"format": FORMAT, "rule_sets": rule_sets})}
    for code in sorted(config.languages):
        files[TILES_FILE.format(code)] = tiles_file(config, code)
    return files


def tiles_file(config: Config, code: str) -> bytes:
    from gridmill.wordgame.content import FORMAT

    language = config.languages[code]
    return json_file(
        {
            "format": FORMAT,
            "language": code,
            "name": language.name,
            "alphabet": language.alphabet,
            **({"spellings": language.spelling.letters} if language.spelling.letters else {}),
            "rule_sets": dict(_tile_sets(config, code)),
        }
    )


def _tile_sets(config: Config, code: str) -> Iterator[tuple[str, object]]:
    """Yields each rule set's tiles for a language.

    A rule set that brings its own tiles is played only in the languages that it has them for.
    """
    language = config.languages[code]
    for name, rules in sorted(config.wordgame.rule_sets.items()):
        if code in rules.tiles:
            origin = f"configs/wordgame.yaml: rule_sets.{name}.tiles.{code}"
            yield name, _in_tile_order(rules.tiles[code], language, origin)
        elif not rules.tiles:
            origin = f"configs/tiles/{code}.yaml"
            if code not in config.tiles:
                command = f"gridmill tiles fit --lang {shlex.quote(code)}"
                raise InputError(f"is missing; run '{command}'", origin)
            yield name, _in_tile_order(config.tiles[code], language, origin)


def _in_tile_order(tiles: Tiles, language: Language, origin: str) -> object:
    if missing := [letter for letter in language.tiles if letter not in tiles.letters]:
        raise InputError(f"no tile for {', '.join(missing)}", origin)
    if extra := sorted(set(tiles.letters) - set(language.tiles)):
        raise InputError(f"the language's alphabet lacks {', '.join(extra)}", origin)
    letters = {language.spelling.tiled(tile): tiles.letters[tile] for tile in language.tiles}
    return {"blanks": tiles.blanks, "letters": letters}
