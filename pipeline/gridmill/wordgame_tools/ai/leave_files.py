"""Makes the leave values of an untrained language, and writes leave values as a file."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from gridmill.support.text import is_vowel
from gridmill.wordgame.leaves import FORMAT, LeaveModel, bounded_term
from gridmill.wordgame.moves import BLANK
from gridmill.wordgame.outlook import Outlook
from gridmill.wordgame.rules import RACK_SIZE, Rules, TileSet
from gridmill.wordgame_tools.ai.settings import PriorSettings


@dataclass(frozen=True)
class Values:
    """All that training learns for one rule set."""

    leaves: LeaveModel
    outlook: Outlook

    def entry(self, fingerprint: Mapping[str, object]) -> dict[str, object]:
        """The values as a file has them, with the fingerprints of what they were learnt under."""
        return {"learnt": fingerprint, **asdict(self.leaves), **asdict(self.outlook)}


def prior_model(tiles: TileSet, prior: PriorSettings) -> LeaveModel:
    """Estimates leave values from the tiles' points and counts alone, without training."""
    terms = {BLANK: prior.blank}
    for copies in range(2, min(tiles.counts[BLANK], RACK_SIZE) + 1):
        terms[BLANK * copies] = prior.further_blank
    for letter in tiles.alphabet:
        count = tiles.counts[letter]
        single = -prior.per_tile_point * max(tiles.values[letter] - 1, 0)
        further = single - prior.duplicate - prior.rare_duplicate // count
        for copies in range(1, min(count, RACK_SIZE) + 1):
            terms[letter * copies] = bounded_term(single if copies == 1 else further)
    vowels = "".join(tile for tile in tiles.alphabet if is_vowel(tiles.spelling.plain(tile)))

    def balance(held: int, consonants: int) -> int:
        surplus = 100 * held - prior.vowel_percent * (held + consonants)
        return bounded_term(-(prior.imbalance * surplus**2 // 100**2)) if vowels else 0

    sizes = range(RACK_SIZE + 1)
    rows = tuple(tuple(balance(v, c) for c in sizes if v + c <= RACK_SIZE) for v in sizes)
    return LeaveModel(vowels, terms, rows)


def fingerprints(rules: Rules, tiles: TileSet) -> dict[str, str]:
    """Hashes the tiles, and those rules that bear on what a leave is worth."""
    scoring = rules.bingo_bonus, rules.min_bag_to_exchange, rules.multipliers
    faces = {"alphabet": tiles.alphabet, "counts": tiles.counts, "values": tiles.values}
    return {"tiles": _digest(faces), "rules": _digest(scoring)}


def model_file(
    model: LeaveModel,
    language: str,
    learnt: Mapping[str, object] | None = None,
    rule_sets: Mapping[str, object] | None = None,
) -> bytes:
    """Writes leave values as JSON.

    `learnt` says how the values were trained, and is None for a prior. `rule_sets` has the entries
    of those rule sets that have values of their own; `model` serves the others.
    """
    document = {"format": FORMAT, "language": language, "learnt": learnt, **asdict(model)}
    if not rule_sets:
        return json.dumps(document, indent=1, ensure_ascii=False).encode() + b"\n"
    text = json.dumps(document | {"rule_sets": rule_sets}, indent=1, ensure_ascii=False)
    # A list of numbers reads better on one line.
    lists = re.compile(r"\[\n[-\d,\s]+\]")
    return lists.sub(lambda found: json.dumps(json.loads(found[0])), text).encode() + b"\n"


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
