"""Applies the prefixes and suffixes of a Hunspell dictionary to one stem at a time."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from gridmill.lexicon.hunspell.affixes import Affix, Affixes, Flags
from gridmill.lexicon.hunspell.limits import LONGEST_WORD, Allowance

_DECIDING_LETTERS = 2
_LOOKUPS_A_TRY = 8
"""So many flags are looked up, or endings compared, in the time that it takes to try a rule."""

Rules = tuple[Affix, ...]
"""The affixes that made a form, in the order in which they were applied."""


class _Facing(NamedTuple):
    """A rule, written as a suffix."""

    position: int
    """In its class."""
    rule: Affix
    strip: str
    add: str
    condition: re.Pattern[str]


class _End:
    """Applies the prefixes, or the suffixes. A prefix is a suffix of the word read backwards."""

    def __init__(
        self,
        classes: Mapping[str, Sequence[Affix]],
        is_front: bool,
        may_strip_all: bool,
        allowance: Allowance,
    ) -> None:
        self.classes = classes
        self._step = -1 if is_front else 1
        self._least_left = 0 if may_strip_all else 1
        self._allowance = allowance
        self._groups = cache(self._group_by_last_letters)
        self._candidates = cache(self._find_candidates)
        self.among = cache(self._find_among)

    def apply(self, word: str, flag: str) -> Iterator[tuple[str, Affix]]:
        facing = word[:: self._step]
        candidates = self._candidates(flag, facing[-_DECIDING_LETTERS:])
        self._allowance.spend_tries(1 + len(candidates))
        for _, rule, strip, add, condition in candidates:
            left = len(facing) - len(strip)
            if (
                left >= self._least_left
                and facing.endswith(strip)
                and condition.match(facing, len(facing) - len(rule.condition))
            ):
                yield (facing[:left] + add)[:: self._step], rule

    def _find_among(self, *flag_sets: Flags) -> list[str]:
        """The flags in any of these sets that name a class at this end."""
        self._allowance.spend_tries(sum(map(len, flag_sets)) // _LOOKUPS_A_TRY)
        return sorted({flag for flags in flag_sets for flag in flags if flag in self.classes})

    def _find_candidates(self, flag: str, ending: str) -> list[_Facing]:
        """The rules that a word's last letters leave possible: a few out of hundreds."""
        groups = self._groups(flag)
        self._allowance.spend_tries(1 + len(groups) // _LOOKUPS_A_TRY)
        return sorted(
            facing
            for (strip, condition), group in groups.items()
            if ending.endswith(strip) and condition.search(ending)
            for facing in group
        )

    def _group_by_last_letters(self, flag: str) -> dict[tuple[str, re.Pattern[str]], list[_Facing]]:
        groups: dict[tuple[str, re.Pattern[str]], list[_Facing]] = {}
        for position, rule in enumerate(self.classes[flag]):
            strip, add = rule.strip[:: self._step], rule.add[:: self._step]
            condition = rule.condition[:: self._step]
            last = strip[-_DECIDING_LETTERS:], _at_end(condition[-_DECIDING_LETTERS:])
            facing = _Facing(position, rule, strip, add, _at_end(condition))
            groups.setdefault(last, []).append(facing)
        return groups


@cache
def _at_end(condition: tuple[str, ...]) -> re.Pattern[str]:
    return re.compile("".join(condition) + "$")


class Inflector:
    """Makes a stem's forms: with up to two suffixes, and a prefix.

    All work that can grow faster than the files is paid for from the allowance.
    """

    def __init__(self, affixes: Affixes, marks: str, allowance: Allowance) -> None:
        self._affixes, self._marks, self._allowance = affixes, marks + affixes.ignored, allowance
        self._stripped_signs = {
            flag: {self._signs(rule.strip) for rule in rules}
            for flag, rules in affixes.suffixes.items()
        }
        self._is_stripped_later = cache(self._find_stripped_later)
        self._first_suffixes = cache(self._find_first_suffixes)
        self._front = _End(self._useful(affixes.prefixes), True, affixes.may_strip_all, allowance)
        self._back = _End(self._useful(affixes.suffixes), False, affixes.may_strip_all, allowance)
        self._lent = {
            flag: {rule.continuation for rule in rules}
            for flag, rules in self._front.classes.items()
        }

    def forms(self, stem: str, flags: Flags) -> Iterator[tuple[str, str]]:
        """Yields each form, with the names of the affixes that made it."""
        if len(stem) > LONGEST_WORD:
            yield stem, ""
            return
        for word, suffixes in self._suffixed(stem, flags):
            if (not suffixes or suffixes[0].flag in flags) and self._is_word(flags, None, suffixes):
                yield word, _label("", *[rule.flag for rule in suffixes])
            if all(rule.combines for rule in suffixes):
                yield from self._prefixed(word, flags, suffixes)

    def _find_first_suffixes(self, flags: Flags) -> list[str]:
        # A prefix may bring suffixes that the stem cannot take without it.
        lent = [each for flag in self._front.among(flags) for each in self._lent[flag]]
        self._allowance.spend_tries(len(lent) // _LOOKUPS_A_TRY)
        return self._back.among(flags, *lent)

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[tuple[str, Rules]]:
        back = self._back
        yield stem, ()
        for flag in self._first_suffixes(flags):
            for word, first in back.apply(stem, flag):
                yield word, (first,)
                for further in back.among(first.continuation):
                    for longer, second in back.apply(word, further):
                        yield longer, (first, second)

    def _prefixed(self, word: str, flags: Flags, suffixes: Rules) -> Iterator[tuple[str, str]]:
        for flag in self._front.among(flags, *[rule.continuation for rule in suffixes]):
            for longer, prefix in self._front.apply(word, flag):
                takes_suffix = not suffixes or (
                    prefix.combines
                    and (suffixes[0].flag in flags or suffixes[0].flag in prefix.continuation)
                )
                if takes_suffix and self._is_word(flags, prefix, suffixes):
                    yield longer, _label(flag, *[rule.flag for rule in suffixes])

    def _is_word(self, flags: Flags, prefix: Affix | None, suffixes: Rules) -> bool:
        """Whether a stem with these affixes may stand alone."""
        special = self._affixes
        if prefix is None and not suffixes:
            return special.needs_affix not in flags
        front = prefix.continuation if prefix else frozenset()
        backs = [rule.continuation for rule in suffixes]
        if not front and not any(backs):
            return True
        is_circumfixed = any(special.circumfix in back for back in backs)
        every = [front, *backs] if prefix else backs
        return (special.circumfix in front) == is_circumfixed and not all(
            special.needs_affix in continuation for continuation in every
        )

    def _useful(self, classes: Mapping[str, list[Affix]]) -> dict[str, list[Affix]]:
        return {flag: list(filter(self._is_useful, rules)) for flag, rules in classes.items()}

    def _is_useful(self, rule: Affix) -> bool:
        if self._affixes.only_in_compound in rule.continuation:
            return False
        signs = self._signs(rule.add)
        return not signs or self._is_stripped_later(signs, rule.continuation)

    def _signs(self, text: str) -> frozenset[str]:
        """The characters that no playable word has."""
        return frozenset(sign for sign in text if not (sign.isalpha() or sign in self._marks))

    def _find_stripped_later(self, signs: frozenset[str], continuation: Flags) -> bool:
        later = [each for flag in continuation for each in self._stripped_signs.get(flag, ())]
        self._allowance.spend_tries((len(continuation) + len(later)) // _LOOKUPS_A_TRY)
        return any(signs <= stripped for stripped in later)


@cache
def _label(prefix: str, *suffixes: str) -> str:
    names = [f"PFX {prefix}"] if prefix else []
    # A flag may be a byte that is no character.
    label = ", ".join([*names, *(f"SFX {flag}" for flag in suffixes)])
    return label.encode(errors="backslashreplace").decode()
