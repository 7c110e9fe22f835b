"""The words that a release withholds from every edition, and how they pass to an earlier one."""

from collections.abc import Collection, Iterable
from functools import cached_property

from msgspec import UNSET
from msgspec.structs import replace

from gridmill.bundle.contents import Bundle, json_file
from gridmill.bundle.editions import EditionFile, Withheld
from gridmill.bundle.layout import EDITION_FILE, PACK_FILE, SLURS_FILE, SUMMARY_FILE, VULGAR_FILE
from gridmill.lexicon.dictionary import Dictionary
from gridmill.lexicon.summary import DictionarySummary, spelling_in
from gridmill.wordgame.word_set import SPARES, WordSet, is_pattern

LIST_FILES = (EDITION_FILE, SLURS_FILE, VULGAR_FILE)
WORD_FILES = (PACK_FILE, SUMMARY_FILE, *LIST_FILES)
"""All that `ReleaseWords` reads."""


class ReleaseWords:
    """One language of a bundle: its words, those that it blocks, and those that its AI avoids."""

    def __init__(self, bundle: Bundle, code: str) -> None:
        self._bundle, self._code = bundle, code
        name = EDITION_FILE.format(code)
        self.edition = bundle.json(name, EditionFile) if name in bundle.files else None
        self.withheld = (self.edition and self.edition.withheld) or Withheld([], [], [], [])
        self.blocked = WordSet(self.withheld.blocked)
        self.denied = WordSet(self.withheld.denied)
        self.slurs = WordSet([*self._lines(SLURS_FILE), *self.withheld.slurs])
        self.vulgar = WordSet([*self._lines(VULGAR_FILE), *self.withheld.vulgar])

    @property
    def knows_blocking(self) -> bool:
        """Whether the release has a blocked list, even an empty one. Those of 0.2 have none."""
        return self.edition is not None and self.edition.withheld is not UNSET

    @cached_property
    def dictionary(self) -> list[str]:
        name = PACK_FILE.format(self._code)
        return list(Dictionary.from_bytes(self._bundle.read(name), self._bundle.place(name)))

    @cached_property
    def playable(self) -> list[str]:
        return [word for word in self.dictionary if word not in self.blocked]

    def listed_among(self, words: Collection[str]) -> set[str]:
        """Those of `words` that are slurs or vulgar."""
        return self.slurs.among(words) | self.vulgar.among(words)

    def withholds(self, word: str) -> bool:
        """Whether the word is blocked, a slur or vulgar."""
        return any(word in each for each in (self.blocked, self.slurs, self.vulgar))

    def avoided_among(self, words: Collection[str]) -> set[str]:
        return self.listed_among(words) | self.denied.among(words)

    def has_lists_of(self, other: "ReleaseWords") -> bool:
        """Whether both have the same slurs and vulgar words, which spares reading a dictionary."""
        own, others = ((each.slurs.entries, each.vulgar.entries) for each in (self, other))
        return own == others

    def spelt_out(self, words: Iterable[str]) -> list[str]:
        summary = self._bundle.files.get(SUMMARY_FILE.format(self._code), b"")
        return list(map(spelling_in(summary).plain, words))

    def unblocked_by(self, new: "ReleaseWords") -> list[str]:
        """What this release blocks and `new` does not: its own words, or else entries."""
        return self.spelt_out(new.lets_through(self.blocked))

    def lets_through(self, blocked: WordSet) -> list[str]:
        """What `blocked` covers and this release does not block: its own words, or else entries."""
        if not blocked or blocked.entries == self.blocked.entries:
            return []
        lacking = [
            entry
            for entry in blocked.entries
            if not entry.startswith(SPARES)
            and entry not in (self.blocked.entries if is_pattern(entry) else self.blocked)
        ]
        return sorted(blocked.among(self.playable)) or lacking

    def unlisted_by(self, new: "ReleaseWords") -> list[str]:
        """The words that the AI of `new` would play, and that this release has on its lists."""
        if self.has_lists_of(new):
            return []
        listed = self.listed_among(new.playable)
        return new.spelt_out(sorted(listed - new.listed_among(listed)))

    def files_with_lists_of(self, later: "ReleaseWords") -> dict[str, bytes]:
        """The files that must change for this release to withhold all that `later` does too."""
        own, other = self.withheld, later.withheld
        merged = Withheld(
            blocked=_merged(own.blocked, later.blocked),
            denied=_merged(own.denied, later.denied),
            slurs=_merged(own.slurs, WordSet(other.slurs)),
            vulgar=_merged(own.vulgar, WordSet(other.vulgar)),
        )
        files = {}
        # Without a blocked word, a release of 0.2 keeps its own engine, which reads only the lists
        # of slurs and vulgar words.
        has_old_engine = not (self.knows_blocking or later.blocked)
        if self.edition and merged != own and not has_old_engine:
            edition = replace(self.edition, withheld=merged)
            files[EDITION_FILE.format(self._code)] = json_file(edition)
        slurs = [later.slurs, later.blocked, *([later.denied] if has_old_engine else [])]
        summary = self._bundle.json(SUMMARY_FILE.format(self._code), DictionarySummary)
        for template, sets in ((SLURS_FILE, slurs), (VULGAR_FILE, [later.vulgar])):
            words = {word for each in sets for word in each.words | each.among(self.dictionary)}
            # An engine refuses a list with a letter that is not its own.
            words = set(filter(set(summary.alphabet).issuperset, words))
            if not words.issubset(lines := self._lines(template)):
                files[template.format(self._code)] = word_list_file(sorted(words.union(lines)))
        return files

    def _lines(self, template: str) -> list[str]:
        data = self._bundle.files.get(template.format(self._code), b"")
        return data.decode(errors="replace").split()


def word_list_file(words: Iterable[str]) -> bytes:
    return "".join(f"{word}\n" for word in words).encode()


def _merged(earlier: list[str], later: WordSet) -> list[str]:
    """The entries of both lists. The earlier one spares nothing that the later one covers."""
    kept = (
        entry
        for entry in earlier
        if not (entry.startswith(SPARES) and entry.removeprefix(SPARES).strip("*") in later)
    )
    return sorted({*kept, *later.entries})
