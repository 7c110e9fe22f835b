"""Tells which of Wiktionary's labels mean that a sense gives offence, in any edition."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from gridmill.lexicon.wiktionary_dump import Category, Labelled, Sense

Offence = Literal["offensive", "vulgar"]

# Each is the start of a word. First come wiktextract's tags, to which it translates the labels that
# it knows; the Dutch edition's "scheldwoord" is a mere "pejorative" there. The rest are the
# editions' own words, for raw tags and the names of categories.
_STARTS: dict[Offence, str] = {
    "offensive": r"offensive|derogatory|pejorative|slurs?\b|ethnic$|disparaging|racist$"
    r"|scheld|beledigend|pejoratie|denigrerend|kwetsend|racistisch|discriminerend"
    r"|schimpf|abwertend|beleidigend|diskriminierend|rassistisch"
    r"|injur(?:e|ieu)|insult|péjorati|raciste|despectiv|peyorativ|ofensiv|pejorativ|depreciativ"
    r"|offensiv|spregiativ|obraź|pogard|hanliv|бран\b|бранн|оскорб|уничиж",
    "vulgar": r"vulgar|impolite|taboo|obscen|swear|vulgair|vulgär|krachtterm|schuttingtaal"
    r"|plat$|derb\b|grossier|obscène|malsonante|volgar|wulg|вульг|обсц",
}
_LABELS = {kind: re.compile(rf"\b(?:{starts})", re.I) for kind, starts in _STARTS.items()}
_VULGAR_LATIN = re.compile(r"vulg\w+[ -]latij?n|vulgärlat|lat[ií][nm]o? v[uo]lg\w+", re.I)
_LEADING_LABELS = re.compile(r"(?:\([^()]*\)\s*)+")
# A definition without a label may still say what the word is. Lower case, as re.I is slow.
_SAYS_SO = re.compile(
    r"(?:ethnic|racial|racist) slur|(?:offensive|derogatory|pejorative|disparaging) "
    r"(?:term|name|word) for|term of abuse|scheld(?:woord|naam) voor|schimpfwort für"
    r"|terme (?:injurieux|raciste)"
)


def worst(offences: Iterable[Offence | None]) -> Offence | None:
    found = set(offences)
    return "offensive" if "offensive" in found else "vulgar" if "vulgar" in found else None


def offence_by_tags(labelled: Labelled) -> Offence | None:
    return worst(map(_offence_of_label, labelled.tags + labelled.raw_tags))


def offence_by_categories(labelled: Labelled) -> Offence | None:
    names = (each.name if isinstance(each, Category) else each for each in labelled.categories)
    return worst(map(_offence_of_label, names))


def offence_of_sense(sense: Sense) -> Offence | None:
    found = [offence_by_tags(sense), offence_by_categories(sense)]
    for gloss in sense.glosses + sense.raw_glosses:
        if labels := _LEADING_LABELS.match(gloss):
            found += map(_offence_of_label, re.split(r"\s*[(),]\s*", labels[0]))
    if _SAYS_SO.search(" ".join(sense.glosses).lower()):
        found.append("offensive")
    return worst(found)


@lru_cache(maxsize=50_000)
def _offence_of_label(label: str) -> Offence | None:
    words = _VULGAR_LATIN.sub("", label.replace("_", " "))
    return next((kind for kind, pattern in _LABELS.items() if pattern.search(words)), None)
