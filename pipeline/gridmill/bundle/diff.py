"""What changed between two bundles, and which release guards that trips."""

import datetime
from collections.abc import Collection, Iterable, Iterator
from itertools import chain
from typing import Self

import msgspec

from gridmill.bundle.contents import Bundle
from gridmill.bundle.guards import (
    banned_puzzles,
    changed_begun_days,
    judge,
    lost_languages,
    lost_words,
    unblocked_words,
)
from gridmill.bundle.layout import (
    BOARDS_FILE,
    MANIFEST,
    PACK_FILE,
    PACK_TITLES_FILE,
    PLAN_FILE,
    RULES_FILE,
    SUMMARY_FILE,
    TILES_FOLDER,
    codes_in,
)
from gridmill.bundle.manifest import Listing, content_version, file_entry, languages
from gridmill.bundle.read.puzzles import banned_ids, shipped_puzzles
from gridmill.bundle.withheld import ReleaseWords
from gridmill.lexicon.changes import WordChanges
from gridmill.lexicon.dictionary import Dictionary
from gridmill.lexicon.summary import spelling_in
from gridmill.project.settings import ReleaseSettings
from gridmill.schedule.diff import CalendarChanges


class FileChanges(msgspec.Struct, frozen=True):
    added: list[str]
    removed: list[str]
    changed: list[str]


class Unlisted(msgspec.Struct, frozen=True):
    """The files that each bundle's own manifest does not list."""

    old: list[str]
    new: list[str]


class BundleDiff(msgspec.Struct, frozen=True):
    old_version: str
    new_version: str
    files: FileChanges
    words: dict[str, WordChanges]
    """For each language whose words changed."""
    avoided: dict[str, WordChanges]
    """For each language in which the AI avoids other words."""
    blocked: dict[str, WordChanges]
    """For each language whose blocked list has other entries."""
    calendar: CalendarChanges
    guards: list[str]
    """Why the new bundle should not be released."""
    unlisted: Unlisted

    @property
    def has_changes(self) -> bool:
        return bool(self.files.added or self.files.removed or self.files.changed)

    @property
    def retitled_packs(self) -> list[str]:
        return codes_in(chain(*msgspec.structs.astuple(self.files)), PACK_TITLES_FILE)

    @property
    def parts(self) -> dict[str, bool]:
        """For each part of the games, whether players would see a change in it."""
        files = [name for names in msgspec.structs.astuple(self.files) for name in names]
        return {
            "words": bool(self.words or self.blocked),
            "rules": RULES_FILE in files,
            "tiles": any(name.startswith(TILES_FOLDER) for name in files),
            "boards": BOARDS_FILE in files,
            "puzzles": any((*msgspec.structs.astuple(self.calendar), self.retitled_packs)),
        }


class Inventory(msgspec.Struct, frozen=True):
    """A bundle's files, held against its manifest."""

    bundle: Bundle
    version: str
    """Of the files themselves, whatever the manifest says."""
    unlisted: list[str]
    damaged: list[str]
    """Missing, or unlike their entry."""

    @classmethod
    def of(cls, bundle: Bundle) -> Self:
        listed = bundle.json(MANIFEST, Listing).files
        found = {name: file_entry(data) for name, data in bundle.files.items()}
        damaged = [name for name, entry in listed.items() if found.get(name) != entry]
        del found[MANIFEST]
        return cls(bundle, content_version(found), sorted(found.keys() - listed), damaged)


def compare(
    before: Inventory,
    after: Inventory,
    settings: ReleaseSettings,
    today: datetime.date,
    allowed: Collection[str] = (),
) -> BundleDiff:
    """Compares two bundles by their files, whatever the manifests say of them."""
    old, new = before.bundle, after.bundle
    unlisted = Unlisted(before.unlisted, after.unlisted)
    words = dict(_word_changes(old, new))
    puzzles = shipped_puzzles(new)
    calendar = CalendarChanges.between(shipped_puzzles(old), puzzles)
    had, has = (codes_in(bundle.files, PACK_FILE) for bundle in (old, new))
    staying = {code: changes for code, changes in words.items() if code in has}
    pairs = {
        code: (ReleaseWords(old, code), ReleaseWords(new, code))
        for code in sorted({*languages(old)} & {*languages(new)})
    }
    trips = [
        *changed_begun_days(calendar, puzzles.series, today),
        *banned_puzzles(puzzles, banned_ids(old) if PLAN_FILE in old.files else ()),
        *lost_languages(had, has),
        *lost_words(staying, settings.max_words_lost_percent),
        *(trip for code, pair in pairs.items() for trip in unblocked_words(code, *pair)),
    ]
    tripped = judge(trips, allowed).refusals
    files = _file_changes(old, new)
    avoided, blocked = _withheld_changes(pairs)
    return BundleDiff(
        before.version, after.version, files, words, avoided, blocked, calendar, tripped, unlisted
    )


def _file_changes(old: Bundle, new: Bundle) -> FileChanges:
    before, after = old.files.keys() - {MANIFEST}, new.files.keys() - {MANIFEST}
    changed = sorted(name for name in before & after if old.files[name] != new.files[name])
    # The manifest follows the other files, so it is listed only if nothing else changed.
    if before == after and not changed and old.files[MANIFEST] != new.files[MANIFEST]:
        changed = [MANIFEST]
    return FileChanges(sorted(after - before), sorted(before - after), changed)


def _word_changes(old: Bundle, new: Bundle) -> Iterator[tuple[str, WordChanges]]:
    for code in sorted({*languages(old), *languages(new)}):
        name = PACK_FILE.format(code)
        if old.files.get(name) != new.files.get(name):
            changes = WordChanges.between(_words(old, code), _words(new, code))
            if changes:
                yield code, changes


def _words(bundle: Bundle, code: str) -> Iterable[str]:
    name = PACK_FILE.format(code)
    if name not in bundle.files:
        return ()
    return _spelt_out(Dictionary.from_bytes(bundle.files[name], bundle.place(name)), bundle, code)


def _withheld_changes(
    pairs: dict[str, tuple[ReleaseWords, ReleaseWords]],
) -> tuple[dict[str, WordChanges], dict[str, WordChanges]]:
    """The changes to the words that the AI avoids, and to the entries of the blocked list."""
    avoided, blocked = {}, {}
    for code, pair in pairs.items():
        before, after = pair
        if not before.has_lists_of(after):
            # The lists also hold forms that neither dictionary has.
            words = {*before.dictionary, *after.dictionary}
            avoided[code] = WordChanges.between(
                *(each.spelt_out(each.listed_among(words)) for each in pair)
            )
        blocked[code] = WordChanges.between(
            *(each.spelt_out(each.blocked.entries) for each in pair)
        )
    return _changed(avoided), _changed(blocked)


def _changed(by_language: dict[str, WordChanges]) -> dict[str, WordChanges]:
    return {code: changes for code, changes in by_language.items() if changes}


def _spelt_out(words: Iterable[str], bundle: Bundle, code: str) -> Iterable[str]:
    return map(spelling_in(bundle.files.get(SUMMARY_FILE.format(code), b"")).plain, words)
