"""Compares the words of a site's releases, and keeps blocked and avoided words from coming back."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from gridmill.bundle.contents import Bundle
from gridmill.bundle.guards import Trip, lost_languages, lost_words, named, unblocked_words
from gridmill.bundle.layout import (
    DAWG_FILE,
    ENGINE_FOLDERS,
    KWG_FILE,
    MANIFEST,
    NONOGRAMS_FOLDER,
    PACK_FILE,
    SUMMARY_FILE,
    codes_in,
)
from gridmill.bundle.manifest import short_version
from gridmill.bundle.withheld import LIST_FILES, WORD_FILES, ReleaseWords
from gridmill.lexicon.changes import WordChanges
from gridmill.site.documents import FileList, Release
from gridmill.site.live import Live
from gridmill.site.site import Site
from gridmill.support.errors import CheckError


def is_in_release(name: str) -> bool:
    """Whether a bundle's file goes to a site, as part of the release.

    The manifest lists the days that are held back. A .dawg and a .kwg are large, no app fetches
    them, and both can be compiled again from the .pack.
    """
    is_held_back = name.startswith((NONOGRAMS_FOLDER, MANIFEST))
    return not (is_held_back or codes_in([name], DAWG_FILE, KWG_FILE))


class LiveWords:
    """A channel's words, and all that it withholds, to hold another release against."""

    def __init__(self, site: Site, live: Live) -> None:
        self._site, self._release = site, live.channel.release
        self._read: dict[str, dict[str, ReleaseWords]] = {}
        self._languages = self._languages_of(self._release)
        kept = {name: text.encode() for name, text in live.history.kept_lists.items()}
        self._lists = Bundle(kept, site.place(live.channel.history))
        absent = {code: ReleaseWords(self._lists, code) for code in codes_in(kept, *LIST_FILES)}
        self._withholding = absent | self._languages

    def languages_lost_by(self, new: Release) -> Iterator[Trip]:
        return lost_languages(self._languages, self._languages_of(new))

    def words_lost_by(self, new: Release, limit: float) -> Iterator[Trip]:
        """Counts the dictionaries' words, as `diff` does, whether they are blocked or not."""
        before, after = self._site.listed(self._release.files), self._site.listed(new.files)
        changes = {}
        for code, words in self._languages_of(new).items():
            name = PACK_FILE.format(code)
            if name in before and before[name] != after[name]:
                pair = self._languages[code], words
                changes[code] = WordChanges.between(*(w.spelt_out(w.dictionary) for w in pair))
        return lost_words(changes, limit)

    def unblocked_by(self, new: Release) -> Iterator[Trip]:
        for code, before, after in self._beside(new):
            yield from unblocked_words(code, before, after)

    def unblockable_in(self, target: Release) -> Iterator[Trip]:
        """Trips on a release that is too old to be given the blocked words."""
        for code, later, earlier in self._beside(target):
            if later.blocked and not earlier.edition:
                yield Trip(
                    "unblocked",
                    f"{short_version(target.version)} is from before there were editions, so it "
                    f"cannot block words in {code}",
                    "Build its sources again with the blocked list, and publish that",
                )

    def carried_into(self, target: Release, notice: Callable[[str], None]) -> Release:
        """`target` as a rollback brings it back: withholding all that the channel does."""
        site = self._site
        listed = site.listed(target.files)
        changed: dict[str, bytes] = {}
        needs_live_engine = False
        for code, later, earlier in self._beside(target):
            needs_live_engine |= bool(later.blocked) and not earlier.knows_blocking
            changed |= earlier.files_with_lists_of(later)
            if later.has_lists_of(earlier) and later.withheld == earlier.withheld:
                continue
            if blocked := later.blocked.among(earlier.dictionary):
                notice(f"{code}: still blocked: {named(earlier.spelt_out(sorted(blocked)))}")
            candidates = later.avoided_among(earlier.playable) - blocked
            if avoided := candidates - earlier.avoided_among(candidates):
                words = named(earlier.spelt_out(sorted(avoided)))
                notice(f"{code}: the AI still avoids these, but players may play them: {words}")
        if needs_live_engine:
            notice(
                "the live engine stays, as that release's own knows no blocked list; to bring that "
                "back too, and the blocked words with it, roll back with "
                f"--to {short_version(target.version)} --allow unblocked"
            )
            live = site.listed(self._release.files)
            listed = {name: each for name, each in listed.items() if not _is_engine(name)}
            listed |= {name: each for name, each in live.items() if _is_engine(name)}
        elif not changed:
            return target
        listed |= {name: site.add_file(name, data) for name, data in changed.items()}
        files = site.add_document(FileList(1, dict(sorted(listed.items()))))
        return replace(target, files=files, own_files=target.files)

    def lists_to_keep(self, new: Release) -> dict[str, str]:
        """The history's `kept_lists` once `new` is live."""
        listed, kept = self._site.listed(self._release.files), {}
        for code in sorted(self._withholding.keys() - self._languages_of(new).keys()):
            for name in (template.format(code) for template in LIST_FILES):
                if name in listed:
                    kept[name] = self._site.read(name, listed[name])
                elif name in self._lists.files:
                    kept[name] = self._lists.read(name)
        return {name: data.decode(errors="replace") for name, data in kept.items()}

    def changes_to(self, new: Release) -> dict[str, WordChanges]:
        """The words that players gain and lose, for each language in which there are any."""
        before, after = self._languages, self._languages_of(new)

        def playable(words: ReleaseWords | None) -> list[str]:
            return words.spelt_out(words.playable) if words else []

        changes = {
            code: WordChanges.between(playable(before.get(code)), playable(after.get(code)))
            for code in sorted(before.keys() | after.keys())
        }
        return {code: each for code, each in changes.items() if each}

    def _beside(self, new: Release) -> Iterator[tuple[str, ReleaseWords, ReleaseWords]]:
        """For each language of `new` that the channel has or had: the channel's words, and its."""
        for code, words in self._languages_of(new).items():
            if code in self._withholding:
                yield code, self._withholding[code], words

    def _languages_of(self, release: Release) -> dict[str, ReleaseWords]:
        if release.files.sha256 not in self._read:
            self._read[release.files.sha256] = _languages(self._site, release)
        return self._read[release.files.sha256]


def has_same_words_and_engine(site: Site, first: Release, second: Release) -> bool:
    """Whether two releases differ in nothing but the lists that outlive a rollback."""
    ones, others = site.listed(first.files), site.listed(second.files)
    differing = (name for name, _ in ones.items() ^ others.items())
    return all(codes_in([name], *LIST_FILES) for name in filter(is_in_release, differing))


def _languages(site: Site, release: Release) -> dict[str, ReleaseWords]:
    listed = site.listed(release.files)
    codes = codes_in(listed, PACK_FILE)
    for name in map(SUMMARY_FILE.format, codes):
        if name not in listed:
            raise CheckError(f"is a list of files that lacks {name}", site.place(release.files))
    names = (template.format(code) for code in codes for template in WORD_FILES)
    files = {name: site.read(name, listed[name]) for name in names if name in listed}
    return {code: ReleaseWords(Bundle(files, str(site.root)), code) for code in codes}


def _is_engine(name: str) -> bool:
    return name.startswith(ENGINE_FOLDERS)
