"""Compares the words of a site's releases, and keeps blocked and avoided words from coming back."""

from collections.abc import Callable, Iterable, Iterator

from msgspec.structs import replace

from gridmill.bundle.contents import Bundle, decode_json
from gridmill.bundle.guards import Trip, lost_languages, lost_words, named, unblocked_words
from gridmill.bundle.layout import (
    DAWG_FILE,
    DEFINITIONS_FOLDER,
    DEFINITIONS_PIECE_FILE,
    EDITION_FILE,
    ENGINE_FOLDERS,
    FAMILIAR_FILE,
    KWG_FILE,
    LICENCES_FOLDER,
    MANIFEST,
    NONOGRAMS_FOLDER,
    PACK_FILE,
    PARTS_LIST_FILE,
    SUMMARY_FILE,
    VECTORS_FILE,
    codes_in,
)
from gridmill.bundle.manifest import short_version
from gridmill.bundle.withheld import LIST_FILES, WORD_FILES, ReleaseWords
from gridmill.lexicon.changes import WordChanges
from gridmill.lexicon.definition_files import Piece
from gridmill.site.documents import FileList, Release, Stored
from gridmill.site.live import Live
from gridmill.site.site import Site
from gridmill.support.errors import CheckError

_Pair = tuple[str, ReleaseWords, ReleaseWords]
"""A language's code, the words whose lists count, and the words that are held against them."""

# The starts of the paths that a build changes when a word is blocked or listed.
_FROM_A_LANGUAGES_WORDS = (*WORD_FILES, FAMILIAR_FILE, DEFINITIONS_FOLDER)
_FROM_ALL_WORDS = (VECTORS_FILE.partition("{}")[0], LICENCES_FOLDER, PARTS_LIST_FILE)


def is_in_release(name: str) -> bool:
    """Whether a bundle's file goes to a site, as part of the release.

    The manifest lists the days that are held back. A .dawg and a .kwg are large, no app fetches
    them, and both can be compiled again from the .pack.
    """
    is_held_back = name.startswith((NONOGRAMS_FOLDER, MANIFEST))
    return not (is_held_back or codes_in([name], DAWG_FILE, KWG_FILE))


class SiteWords:
    """Compares the words of any two releases of a site, and reads each only once."""

    def __init__(self, site: Site) -> None:
        self._site = site
        self._read: dict[Stored, dict[str, ReleaseWords]] = {}

    def differ_only_in_lists(self, first: Stored, second: Stored) -> bool:
        """Whether two releases' files are the same but for what they block or list."""
        differing = _differing(self._site, first, second)
        codes = codes_in(differing, PACK_FILE, *LIST_FILES)
        following = (
            *(template.format(code) for code in codes for template in _FROM_A_LANGUAGES_WORDS),
            *(_FROM_ALL_WORDS if codes else ()),
        )
        if not all(name.startswith(following) for name in differing):
            return False
        before, after = self._languages_of(first), self._languages_of(second)

        def is_explained_by_lists(code: str) -> bool:
            old, new = before[code], after[code]
            words = {*old.dictionary} ^ {*new.dictionary}
            if not all(word in old.blocked or word in new.blocked for word in words):
                return False
            changed = _meanings(self._site, first, code) ^ _meanings(self._site, second, code)
            # A word's definition goes when it is withheld, or its headword is.
            redefined = {
                word
                for word, headword, _ in changed
                if not any(map(old.withholds, (word, headword)))
                and not any(map(new.withholds, (word, headword)))
            }
            return redefined.isdisjoint(new.playable)

        return before.keys() == after.keys() and all(map(is_explained_by_lists, codes))

    def withheld_only_in(self, new: Release, other: Release) -> list[str]:
        """What `new` blocks or lists, and players or the AI of `other` may play."""
        ours, theirs = self._languages_of(new.files), self._languages_of(other.files)
        pairs = [(ours[code], theirs[code]) for code in ours if code in theirs]
        return [word for a, b in pairs for word in a.unblocked_by(b) or a.unlisted_by(b)]

    def _languages_of(self, files: Stored) -> dict[str, ReleaseWords]:
        if files not in self._read:
            self._read[files] = _languages(self._site, files)
        return self._read[files]


class LiveWords(SiteWords):
    """A channel's words, and all that it withholds, to hold another release against."""

    def __init__(self, site: Site, live: Live) -> None:
        super().__init__(site)
        self._release = live.channel.release
        self._languages = self._languages_of(self._release.files)
        kept = {name: text.encode() for name, text in live.history.kept_lists.items()}
        self._lists = Bundle(kept, site.place(live.channel.history))
        absent = {code: ReleaseWords(self._lists, code) for code in codes_in(kept, *LIST_FILES)}
        self._withholding = absent | self._languages
        self.codes = set(self._withholding)

    def languages_lost_by(self, new: Release) -> Iterator[Trip]:
        return lost_languages(self._languages, self._languages_of(new.files))

    def words_lost_by(self, new: Release, limit: float) -> Iterator[Trip]:
        """Counts the dictionaries' words, as `diff` does, whether they are blocked or not."""
        before, after = self._site.listed(self._release.files), self._site.listed(new.files)
        changes = {}
        for code, words in self._languages_of(new.files).items():
            name = PACK_FILE.format(code)
            if name in before and before[name] != after[name]:
                pair = self._languages[code], words
                changes[code] = WordChanges.between(*(w.spelt_out(w.dictionary) for w in pair))
        return lost_words(changes, limit)

    def unblocked_by(self, new: Release) -> Iterator[Trip]:
        for code, before, after in self._beside(new):
            yield from unblocked_words(code, before, after)

    def unblockable_in(self, target: Release) -> Iterator[Trip]:
        return _unblockable(target, self._beside(target))

    def carried_into(self, target: Release, notice: Callable[[str], None]) -> Release:
        """`target` as a rollback brings it back: withholding all that the channel does."""
        pairs = [*self._beside(target)]
        for code, later, earlier in pairs:
            if later.has_lists_of(earlier) and later.withheld == earlier.withheld:
                continue
            if blocked := later.blocked.among(earlier.dictionary):
                notice(f"{code}: still blocked: {named(earlier.spelt_out(sorted(blocked)))}")
            candidates = later.avoided_among(earlier.playable) - blocked
            if avoided := candidates - earlier.avoided_among(candidates):
                words = named(earlier.spelt_out(sorted(avoided)))
                notice(f"{code}: the AI still avoids these, but players may play them: {words}")
        if not _needs_later_engine(pairs):
            return self._with_lists(target, pairs)
        notice(
            "the live engine stays, as that release's own knows no blocked list; to bring that "
            "back too, and the blocked words with it, roll back with "
            f"--to {short_version(target.version)} --allow unblocked"
        )
        return self._with_lists(target, pairs, engine_from=self._site.listed(self._release.files))

    def with_lists_of(self, bundle: Bundle, afresh: bool) -> tuple[Release, list[Trip]]:
        """The live release, withholding all that `bundle` does too, and what speaks against it.

        `afresh` first drops what the release was given after it was published.
        """
        release = self._release.as_published() if afresh else self._release
        languages = self._languages_of(release.files)
        pairs = [
            (code, ReleaseWords(bundle, code), languages[code])
            for code in codes_in(bundle.files, PACK_FILE)
            if code in languages
        ]
        trips, engine = [*_unblockable(release, pairs)], None
        if _needs_later_engine(pairs):
            names = filter(_is_engine, bundle.files)
            engine = {name: self._site.add_file(name, bundle.read(name)) for name in names}
            cause = "the live engine, of 0.2, cannot block words, so the bundle's must go out too"
            remedy = "Check that no rollback was for a fault of that engine"
            trips.append(Trip("withdrawn", cause, remedy, "If it is sound"))
        return self._with_lists(release, pairs, engine), trips

    def kept_lists_with(self, bundle: Bundle) -> dict[str, str]:
        """The history's `kept_lists`, withholding all that `bundle` does too."""
        kept = dict(self._lists.files)
        for code in {*codes_in(bundle.files, PACK_FILE)} & (self.codes - self._languages.keys()):
            # Lists have no words of their own to apply patterns to, so they borrow the bundle's.
            names = PACK_FILE.format(code), SUMMARY_FILE.format(code)
            words = {name: bundle.read(name) for name in names}
            earlier = ReleaseWords(Bundle(kept | words, bundle.origin), code)
            kept |= earlier.files_with_lists_of(ReleaseWords(bundle, code))
        return {name: kept[name].decode(errors="replace") for name in sorted(kept)}

    def _with_lists(
        self, target: Release, pairs: Iterable[_Pair], engine_from: dict[str, Stored] | None = None
    ) -> Release:
        site = self._site
        before = site.listed(target.files)
        listed = dict(before)
        if engine_from is not None:
            listed = {name: each for name, each in listed.items() if not _is_engine(name)}
            listed |= {name: each for name, each in engine_from.items() if _is_engine(name)}
        for _, later, earlier in pairs:
            changed = earlier.files_with_lists_of(later)
            listed |= {name: site.add_file(name, data) for name, data in changed.items()}
        if listed == before:
            return target
        files = site.add_document(FileList(1, dict(sorted(listed.items()))))
        return replace(target, files=files, own_files=target.as_published().files)

    def lists_to_keep(self, new: Release) -> dict[str, str]:
        """The history's `kept_lists` once `new` is live."""
        listed, kept = self._site.listed(self._release.files), {}
        for code in sorted(self._withholding.keys() - self._languages_of(new.files).keys()):
            for name in (template.format(code) for template in LIST_FILES):
                if name in listed:
                    kept[name] = self._site.read(name, listed[name])
                elif name in self._lists.files:
                    kept[name] = self._lists.read(name)
        return {name: data.decode(errors="replace") for name, data in kept.items()}

    def changes_to(self, new: Release) -> dict[str, WordChanges]:
        """The words that players gain and lose, for each language in which there are any."""
        before, after = self._languages, self._languages_of(new.files)

        def playable(words: ReleaseWords | None) -> list[str]:
            return words.spelt_out(words.playable) if words else []

        differing = _differing(self._site, self._release.files, new.files)
        changes = {
            code: WordChanges.between(playable(before.get(code)), playable(after.get(code)))
            for code in codes_in(differing, PACK_FILE, SUMMARY_FILE, EDITION_FILE)
        }
        return {code: each for code, each in changes.items() if each}

    def _beside(self, new: Release) -> Iterator[_Pair]:
        """For each language of `new` that the channel has or had: the channel's words, and its."""
        for code, words in self._languages_of(new.files).items():
            if code in self._withholding:
                yield code, self._withholding[code], words


def has_same_words_and_engine(site: Site, first: Release, second: Release) -> bool:
    """Whether two releases differ in nothing but the lists that outlive a rollback."""
    return all(
        codes_in([name], *LIST_FILES) for name in _differing(site, first.files, second.files)
    )


def _differing(site: Site, first: Stored, second: Stored) -> set[str]:
    pairs = site.listed(first).items() ^ site.listed(second).items()
    return {name for name, _ in pairs if is_in_release(name)}


def _meanings(site: Site, file_list: Stored, code: str) -> set[tuple[str, str, tuple[str, ...]]]:
    """Each word that a release defines, with its headword and that one's senses."""
    listed, meanings = site.listed(file_list), set()
    numbers = codes_in(listed, DEFINITIONS_PIECE_FILE.format(code, "{}"))
    for name in (DEFINITIONS_PIECE_FILE.format(code, n) for n in numbers if n.isdigit()):
        piece = decode_json(site.read(name, listed[name]), Piece, site.place(listed[name], name))
        for word in {*piece.forms, *piece.headwords}:
            headword = piece.forms.get(word, word)
            meanings.add((word, headword, tuple(piece.headwords.get(headword, ()))))
    return meanings


def _unblockable(target: Release, pairs: Iterable[_Pair]) -> Iterator[Trip]:
    """Trips on a release that is too old to be given the blocked words."""
    for code, later, earlier in pairs:
        if later.blocked and not earlier.edition:
            yield Trip(
                "unblocked",
                f"{short_version(target.version)} is from before there were editions, so it "
                f"cannot block words in {code}",
                "Build its sources again with the blocked list, and publish that",
            )


def _needs_later_engine(pairs: Iterable[_Pair]) -> bool:
    return any(later.blocked and not earlier.knows_blocking for _, later, earlier in pairs)


def _languages(site: Site, file_list: Stored) -> dict[str, ReleaseWords]:
    listed = site.listed(file_list)
    codes = codes_in(listed, PACK_FILE)
    for name in map(SUMMARY_FILE.format, codes):
        if name not in listed:
            raise CheckError(f"is a list of files that lacks {name}", site.place(file_list))
    names = (template.format(code) for code in codes for template in WORD_FILES)
    files = {name: site.read(name, listed[name]) for name in names if name in listed}
    return {code: ReleaseWords(Bundle(files, str(site.root)), code) for code in codes}


def _is_engine(name: str) -> bool:
    return name.startswith(ENGINE_FOLDERS)
