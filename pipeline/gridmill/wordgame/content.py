"""Loading a game from a bundle's files."""

from collections.abc import Iterator
from dataclasses import replace
from os import PathLike

from .board import Board, read_board
from .bundle_files import Read, fetch, lacks, reader
from .editions import read_edition, read_withheld
from .errors import ENGLISH, ENGLISH_REFUSALS, DataError
from .fields import Field, parse
from .game import Game
from .knowledge import Knowledge
from .leaves import FORMAT as LEAVES_FORMAT
from .leaves import LeaveModel
from .lexicon import Lexicon
from .messages import FORMAT as MESSAGES_FORMAT
from .messages import PLURAL_TABLE_SIZE, Messages, Text, placeholders
from .outlook import Outlook
from .paths import (
    BOARDS_FILE,
    DAWG_FILE,
    FAMILIAR_FILE,
    LEAVES_FILE,
    MESSAGES_FILE,
    RULES_FILE,
    SETTINGS_FILE,
    SLURS_FILE,
    TILES_FILE,
    VULGAR_FILE,
)
from .rules import Rules, TileSet, read_rules, read_tile_set
from .spelling import read_spelling
from .word_set import WordSet

FORMAT = 1


def load(
    bundle: str | PathLike[str] | Read,
    language: str = "en",
    rules: str = "standard",
    *,
    newest: str | PathLike[str] | Read | None = None,
) -> Game:
    """Loads a game from a bundle: a folder, a zip archive or a `Read`. Raises DataError.

    For the games of an older bundle, give the `newest` too: its blocked and avoided words apply.
    """
    read = reader(bundle)
    newer = () if newest is None else (reader(newest),)
    rule_set = read_rules(rules, _choose(rule_sets(read), rules))
    tiles = read_tiles(read, language, rule_set)
    boards = (rule_set.board,) if rule_set.board else read_boards(read)
    lexicon = read_lexicon(read, language, tiles.alphabet, *newer)
    has_ai = fetch(read, SETTINGS_FILE, if_missing=b"")
    knowledge = read_knowledge(read, language, tiles.alphabet, rules, *newer) if has_ai else None
    edition = read_edition(read, language)
    return Game(language, rule_set, tiles, lexicon, boards, knowledge=knowledge, edition=edition)


def load_messages(bundle: str | PathLike[str] | Read, language: str) -> Messages:
    """Reads what `message_in` needs to word refusals in `language`. A text that the file lacks is
    English. Raises DataError."""
    name = MESSAGES_FILE.format(language)
    document = parse(fetch(reader(bundle), name), name, MESSAGES_FORMAT)
    plural = [form.text() for form in document["plural"].elements(PLURAL_TABLE_SIZE)]
    stored = document["refusals"].entries()
    texts = {
        key: text
        for key, english in ENGLISH_REFUSALS.items()
        if key in stored and (text := _read_text(stored[key], english, plural))
    }
    return Messages(language, plural, {"refusals": texts}).completed_from(ENGLISH)


def _read_text(field: Field, english: Text, plural: list[str]) -> Text | None:
    """None for another release's text, with a placeholder that this engine does not fill in."""
    known = placeholders(english)
    text: Text
    if isinstance(field.value, dict) and "count" in known:
        text = {form: field[form].prose() for form in dict.fromkeys(plural)}
    else:
        text = field.prose()
    return text if placeholders(text) <= known else None


def rule_sets(read: Read) -> Field:
    return parse(fetch(read, RULES_FILE), RULES_FILE, FORMAT)["rule_sets"]


def tiles_document(read: Read, language: str) -> Field:
    name = TILES_FILE.format(language)
    document = parse(fetch(read, name), name, FORMAT)
    if (found := document["language"].text()) != language:
        raise document.error(f"holds the tiles of '{found}'")
    return document


def read_tiles(read: Read, language: str, rules: Rules) -> TileSet:
    document = tiles_document(read, language)
    tiles = _choose(document["rule_sets"], rules.name)
    tile_set = read_tile_set(document["alphabet"], tiles, rules.blank_value)
    return replace(tile_set, spelling=read_spelling(document))


def read_lexicon(read: Read, language: str, alphabet: str, *newer: Read) -> Lexicon:
    name = DAWG_FILE.format(language)
    blocked = WordSet(read_withheld((*newer, read), language, "blocked"))
    return Lexicon(fetch(read, name), alphabet, name, blocked)


def read_boards(read: Read) -> tuple[Board, ...]:
    lines = enumerate(fetch(read, BOARDS_FILE).splitlines(), 1)
    boards = tuple(read_board(parse(line, f"{BOARDS_FILE}:{i}")["rows"]) for i, line in lines)
    if not boards:
        raise DataError(BOARDS_FILE, "holds no board")
    return boards


def read_knowledge(read: Read, language: str, alphabet: str, rules: str, *newer: Read) -> Knowledge:
    releases = (*newer, read)

    def withheld(kind: str) -> bytes:
        return "\n".join(read_withheld(releases, language, kind)).encode()

    def avoided(kind: str, template: str) -> bytes:
        lists = (fetch(each, template.format(language), if_missing=b"") for each in releases)
        return b"\n".join([*lists, withheld(kind)])

    document = parse(fetch(read, SETTINGS_FILE), SETTINGS_FILE, FORMAT)
    built_with = [listed.text() for listed in document["word_lists"].elements()]
    lists = [template.format(language) for template in (SLURS_FILE, VULGAR_FILE)]
    name = LEAVES_FILE.format(language)
    values = parse(fetch(read, name), name, LEAVES_FORMAT)
    own = trained_rule_sets(values).get(rules)
    return Knowledge(
        dict(_flattened(document["settings"])),
        LeaveModel.read(own or values, alphabet),
        fetch(read, FAMILIAR_FILE.format(language), if_missing=b""),
        avoided("slurs", SLURS_FILE),
        avoided("vulgar", VULGAR_FILE),
        Outlook.read(own) if own else None,
        withheld("denied"),
        tuple(path for path in lists if path in built_with and lacks(read, path)),
    )


def trained_rule_sets(values: Field) -> dict[str, Field]:
    """The parts of a file of leave values that belong to one rule set each."""
    return values["rule_sets"].entries() if "rule_sets" in values else {}


def _flattened(block: Field) -> Iterator[tuple[str, int]]:
    for name, field in block.entries().items():
        if isinstance(field.value, dict):
            yield from ((f"{name}.{inner}", value) for inner, value in _flattened(field))
        else:
            yield name, field.number()


def _choose(by_rule_set: Field, name: str) -> Field:
    entries = by_rule_set.entries()
    if name not in entries:
        cause = f"has no rule set '{name}'; it has: {', '.join(entries) or 'none'}"
        raise DataError(by_rule_set.file, cause)
    return entries[name]
