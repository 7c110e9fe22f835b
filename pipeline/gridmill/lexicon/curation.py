"""A project's allow, deny and blocked lists: words added and taken out, with reasons."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, get_args

from gridmill.lexicon.entries import INVISIBLE
from gridmill.lexicon.inflections import Inflections
from gridmill.lexicon.patterns import Matcher, Pattern
from gridmill.lexicon.settings import Language, SuspectKind
from gridmill.lexicon.spelling import spell
from gridmill.lexicon.summary import CurationCounts
from gridmill.support.errors import CheckError, InputError
from gridmill.support.files import MEGABYTE, is_present, read_text
from gridmill.support.text import counted
from gridmill.wordgame.word_set import SPARES, WordSet, is_pattern

Action = Literal["allow", "deny", "blocked"]

_LIMIT = 8 * MEGABYTE
_MOST_NOTICES = 10
_ABSENT = "absent:"
_MATCHES_NOTHING = "the word list does not give it"
# One space is no separator: `ad hoc` must not deny AD because of "hoc".
_SEPARATOR = re.compile(r"[#\t,;:|=(]|//|\s[-\u2013\u2014]+\s|\s\s")
_ENTRY = r"[\w'·*+\[\]-]+"
# Spreadsheets' tabs are left out, and so is `#12`, which is part of a reason.
_SEVERAL_WORDS = re.compile(rf"({_ENTRY}(?: *[,;] *{_ENTRY})+)(?:[,;]?\s+)?#(?!\d)(.*)")
_REASON_LIKE_A_WORD = re.compile(
    r'[^\W\d]+"?\s*(?:[,;|][\s"]*[^\W\d]+"?$'
    r"|[,;].*\s#(?!\d)"
    rf'|(?:[,;|\t]|\s\s)[\s"]*[^\W\d]+"?\s*(?:{_SEPARATOR.pattern}))'
)
_HEADER = re.compile(r"(word|woord)\W+(reason|reden|why|comment)\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Ruling:
    """A word in an allow, deny or blocked list."""

    action: Action
    word: str
    reason: str
    file: Path
    line: int
    language: Language = field(compare=False, repr=False)
    reading: str = ""
    """How its line was read, if the line could be meant in another way."""
    pattern: str = ""
    """The entry that covers the word, if that is not the word itself."""
    has_brackets: bool = False
    """Whether the entry spells tiles out, so that its letters may be allowed in other tiles."""

    @property
    def settles_a_suspect(self) -> bool:
        """Whether it is a line of suspects, fed back so that the word is not shown again."""
        return self.reason.partition(":")[0] in get_args(SuspectKind)

    @property
    def may_be_absent(self) -> bool:
        """Whether its reason shows that it is no typo, though the word list lacks it."""
        if self.action == "blocked":
            return self.reason.lower().startswith(_ABSENT)
        return self.settles_a_suspect


@dataclass(frozen=True)
class Curated:
    words: list[str]
    rulings: list[Ruling]
    """One for each word that a line covers."""
    allowed: set[str]
    """The words that the allow list added."""
    counts: CurationCounts
    idle: dict[Ruling, str]
    """Why each ruling without an effect has none."""
    readings: list[str]
    """How lines were read that could be meant in another way."""
    notices: list[str]


def read_rulings(
    allow: Path, deny: Path, language: Language, blocked: Path | None = None
) -> list[Ruling]:
    rulings = [*_read(allow, "allow", language), *_read(deny, "deny", language)]
    return rulings + (_read(blocked, "blocked", language) if blocked else [])


def removed_entries(
    written: list[Ruling], kept: list[str], inflections: Inflections
) -> dict[Action, list[str]]:
    """What the deny list and the blocked list cover in any edition, as entries of a `WordSet`.

    `kept` are the curated words. Where an entry covers one of them, the allow list has spared it.
    """
    covered: dict[Action, set[str]] = {"deny": set(), "blocked": set()}
    for ruling in written:
        if ruling.action in covered:
            pattern = Pattern.parse(ruling.word)
            covered[ruling.action] |= pattern.entries(inflections, ruling.language.alphabet)
    for entries in covered.values():
        entries.difference_update(kept)
        entries |= {SPARES + word for word in WordSet(filter(is_pattern, entries)).among(kept)}
    return {action: sorted(entries) for action, entries in covered.items()}


def curate(words: list[str], written: list[Ruling], inflections: Inflections) -> Curated:
    """Adds the allowed words and removes the denied and the blocked ones.

    `words` are sorted, and so is the result. A word in both lists is denied, unless only a pattern
    denies it. Blocking an allowed word with its forms blocks the allowed forms too.
    """
    rulings, spared = _word_by_word(written, words, inflections)
    listed = {ruling.word for ruling in rulings}.intersection(words)
    first = {(ruling.action, ruling.word): ruling for ruling in reversed(rulings)}
    allowed: set[str] = set()
    denied: set[str] = set()
    idle, in_both = {}, 0
    for ruling in rulings:
        earlier = first[ruling.action, ruling.word]
        denial = first.get(("deny", ruling.word)) or first.get(("blocked", ruling.word))
        if earlier is not ruling:
            idle[ruling] = f"it repeats line {earlier.line}"
        elif ruling.action == "allow" and denial:
            idle[ruling] = f"it is in both lists, and {denial.file.name}:{denial.line} denies it"
            in_both += 1
        elif ruling.action == "allow" and ruling.word in listed:
            if not (ruling.word in spared or ruling.settles_a_suspect):
                idle[ruling] = "the word list has it already"
        elif ruling.action == "allow":
            allowed.add(ruling.word)
        elif ruling.word in listed:
            denied.add(ruling.word)
        elif ("allow", ruling.word) not in first and not ruling.may_be_absent:
            idle[ruling] = _MATCHES_NOTHING
    kept = sorted([*(word for word in words if word not in denied), *allowed])
    if not kept:
        raise InputError("denies every word", rulings[-1].file)
    idle_entries = _idle_entries(rulings, idle)
    counts = CurationCounts(len(allowed), len(denied), len(idle_entries), in_both)
    readings = _readings(written)
    playable_forms = _playable_form_notices(written, kept, inflections)
    notices = [*readings, *playable_forms, *_idle_notices(idle_entries)]
    return Curated(kept, rulings, allowed, counts, idle, readings, notices)


def require_blocks_to_match(curated: Curated) -> None:
    """Raises for a blocked entry that covers no word, since a typo would leave a slur in play."""
    idle = curated.idle.items()
    if missed := [
        each for each, why in idle if (each.action, why) == ("blocked", _MATCHES_NOTHING)
    ]:
        first = missed[0]
        entry = first.language.spelling.plain(first.word)
        more = f" (the first of {len(missed):,} such entries)" if missed[1:] else ""
        raise CheckError(
            f"{entry} blocks no word of this language{more}. Check its spelling with 'gridmill "
            f"dict why'. If only an older edition has it, start the reason with '{_ABSENT}'",
            first.file,
            first.line,
        )


def _word_by_word(
    written: list[Ruling], words: list[str], inflections: Inflections
) -> tuple[list[Ruling], set[str]]:
    """Gives a ruling for each word that a pattern covers, and the allowed words that it spares."""
    matcher = Matcher(words, inflections)
    rulings: list[Ruling] = []
    allowed: set[str] = set()
    spared: set[str] = set()
    for ruling in written:  # The allow list comes first.
        pattern = Pattern.parse(ruling.word)
        if ruling.action == "allow":
            covered = _allowed_forms(ruling, pattern, matcher, inflections)
        elif pattern.is_inflected and not inflections.knows_any:
            cause = "no inflections are known: give the language 'endings', or write WORD+S+ED"
            raise InputError(cause, ruling.file, ruling.line)
        else:
            covered = matcher.matches(pattern)
            # The allow list spares words from a pattern, but none that the entry names.
            named = _named(ruling, pattern, allowed, inflections) & (covered | allowed)
            spared |= (covered - named) & allowed
            covered = (covered - allowed) | named
        if ruling.action == "allow":
            allowed |= covered
        text = "" if pattern.is_one_word else ruling.word
        forms = sorted(covered) or [ruling.word]
        rulings += (replace(ruling, word=word, pattern=text) for word in forms)
    return rulings, spared


def _named(
    ruling: Ruling, pattern: Pattern, allowed: set[str], inflections: Inflections
) -> set[str]:
    """The words that an entry takes out even if they are allowed."""
    if ruling.action == "blocked" and (pattern.is_inflected or pattern.endings):
        own = pattern.spelt_out
        # A word that was allowed and then proved a slur was most likely allowed with its forms.
        if allowed & (own if ruling.has_brackets else inflections.in_any_tiles(own)):
            return pattern.forms(inflections)
    return {ruling.word} if ruling.has_brackets else ruling.language.tilings(ruling.word)


def _allowed_forms(
    ruling: Ruling, pattern: Pattern, matcher: Matcher, inflections: Inflections
) -> set[str]:
    """The forms that an allowed pattern stands for. Endings alone would invent words."""
    if not pattern.is_inflected:
        return pattern.spelt_out
    listed = {
        form for form in inflections.listed(pattern.word) if not _fault(form, ruling.language)
    }
    if not (forms := listed or matcher.matches(pattern)):
        cause = "no list knows the inflections of this word; spell them out, as in WORD+S+ED"
        raise InputError(cause, ruling.file, ruling.line)
    return forms | {pattern.word}


def _playable_form_notices(
    written: list[Ruling], kept: list[str], inflections: Inflections
) -> Iterator[str]:
    """Names the inflections that blocked entries leave in play, unless they are allowed by name."""
    blocked = [ruling for ruling in written if ruling.action == "blocked"]
    if not blocked:
        return
    playable = set(kept) - {ruling.word for ruling in written if ruling.action == "allow"}
    count = 0
    for ruling in blocked:
        pattern, plain = Pattern.parse(ruling.word), ruling.language.spelling.plain
        if pattern.is_inflected or pattern.is_open:
            continue
        if forms := replace(pattern, is_inflected=True).forms(inflections) & playable:
            place, count = f"{ruling.file}:{ruling.line}", count + 1
            if count > _MOST_NOTICES:
                yield f"{place}: more entries, from here on, leave forms playable"
                return
            yield (
                f"{place}: {plain(ruling.word)} leaves {', '.join(map(plain, sorted(forms)))} "
                f"playable; write {plain(pattern.word)}+ to block its forms too, and put any "
                "harmless one in the allow list"
            )


def _idle_entries(rulings: list[Ruling], idle: dict[Ruling, str]) -> dict[Ruling, str]:
    """The entries as written that have no effect. A pattern has one if any of its words does."""
    at_work = {(each.file, each.line, each.pattern) for each in rulings if each not in idle}
    return {
        replace(ruling, word=ruling.pattern or ruling.word): why
        for ruling, why in idle.items()
        if not (ruling.pattern and (ruling.file, ruling.line, ruling.pattern) in at_work)
    }


def _idle_notices(idle: dict[Ruling, str]) -> Iterator[str]:
    """A notice for each idle entry, but only one for many in one file with the same cause."""
    alike = Counter((ruling.file, why) for ruling, why in idle.items())
    for ruling, why in idle.items():
        count, entry = alike[ruling.file, why], ruling.language.spelling.plain(ruling.word)
        if count > _MOST_NOTICES:
            alike[ruling.file, why] = 0
            entry += f" (as well as {count - 1:,} more entries)"
        if count:
            yield f"{ruling.file}:{ruling.line}: {entry} has no effect: {why}"


def _readings(rulings: list[Ruling]) -> list[str]:
    """One notice for each file and each way of reading, however many lines it has."""
    lines: dict[tuple[Path, str], set[int]] = {}
    for ruling in rulings:
        if ruling.reading:
            lines.setdefault((ruling.file, ruling.reading), set()).add(ruling.line)
    notices = []
    for (file, reading), numbers in lines.items():
        more = f" (and {counted(len(numbers) - 1, 'more line')})" if len(numbers) > 1 else ""
        notices.append(f"{file}:{min(numbers)}{more}: {reading}")
    return notices


def _read(path: Path, action: Action, language: Language) -> list[Ruling]:
    if not is_present(path):
        return []
    text = unicodedata.normalize("NFC", read_text(path, _LIMIT, language.characters))
    text = re.sub(INVISIBLE, "", text)
    text = re.sub(r"[^\S\n\t]", " ", text)  # No-break spaces come with pasted text.
    rulings: list[Ruling] = []
    has_header = False
    for number, raw in enumerate(text.split("\n"), start=1):
        line = raw.strip().lstrip('"')
        if not line.strip(',;"\t ') or line.startswith(("#", "//")):
            continue
        if not rulings and _HEADER.fullmatch(line):
            has_header = True
            continue
        entries, reason, reading = _split(line, has_header)
        if not all(entries) or not reason:
            example = "WORD+" if action == "blocked" else "WORD"
            cause = f"expected '{example}  # reason', found {raw.strip()[:60]!r}"
            raise InputError(f"{cause}; every entry needs a reason", path, number)
        for entry in entries:
            word = spell(entry, language)
            # A denial of what could never be a word is merely idle.
            if action == "allow" and (fault := _pattern_fault(Pattern.parse(word), language)):
                raise InputError(f"{entry[:60]!r} cannot be played: {fault}", path, number)
            ruling = Ruling(action, word, reason, path, number, language, reading)
            rulings.append(replace(ruling, has_brackets="[" in entry))
    return rulings


def _split(line: str, has_header: bool) -> tuple[list[str], str, str]:
    """A line's entries, their reason, and how it was read if that is open to doubt.

    Under a header, the second column is the reason, whatever it looks like.
    """
    several = None if has_header else _SEVERAL_WORDS.fullmatch(line)
    if several and (reason := _tidy_reason(several[2])):
        reading = "each word before the # is read as an entry, and none as a reason"
        return re.split(" *[,;] *", several[1]), reason, reading
    entry, *rest = _SEPARATOR.split(line, maxsplit=1)
    reading = ""
    if not has_header and _REASON_LIKE_A_WORD.match(line):
        reading = (
            "only the first word is read as an entry, and the rest as its reason; "
            "write 'WORD  # reason' or 'WORD, WORD  # reason' to be clear"
        )
    return [entry.strip().strip('"')], _tidy_reason("".join(rest)), reading


def _tidy_reason(text: str) -> str:
    reason = text.strip().lstrip("#-:\t ").strip('",; ')
    return reason if "(" in reason else reason.removesuffix(")")


def _pattern_fault(pattern: Pattern, language: Language) -> str | None:
    if pattern.is_open:
        return "a * covers only words that a list has, so it is for the deny list"
    return next(filter(None, (_fault(word, language) for word in sorted(pattern.spelt_out))), None)


def _fault(word: str, language: Language) -> str | None:
    rules = language.ingest
    if strangers := [letter for letter in word if letter not in language.alphabet]:
        return f"{strangers[0]!r} is not in the {language.name} alphabet"
    if not rules.min_length <= len(word) <= rules.max_length:
        return f"expected {rules.min_length} to {rules.max_length} tiles, found {len(word)}"
    return None
