"""Compares the words of a site's releases, and keeps blocked and avoided words from coming back."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from gridmill.bundle.contents import Bundle
from gridmill.bundle.layout import ENGINE_FOLDERS, PACK_FILE, codes_in
from gridmill.bundle.manifest import short_version
from gridmill.bundle.withheld import LIST_FILES, WORD_FILES, ReleaseWords
from gridmill.lexicon.changes import WordChanges
from gridmill.site.documents import FileList, Release
from gridmill.site.folder import Site
from gridmill.support.errors import CheckError

UNBLOCKED = "unblocked"
"""The name of the guard."""

_MOST_NAMED = 20


def unblocking(site: Site, live: Release, new: Release) -> Iterator[str]:
    """Says which blocked or listed words `new` would let back into games."""
    for code, before, after in _in_both(site, live, new):
        if words := before.unblocked_by(after):
            what, where = f"{code} stops blocking {_named(words)}", f"curation/{code}.blocked.txt"
        elif words := before.unlisted_by(after):
            what, where = f"the AI would play {_named(words)} in {code}", f"ai/{code}.*.txt"
        else:
            continue
        yield (
            f"{UNBLOCKED}: {what}. Build with the live entries of sources/{where}; or, to go back "
            "to an older bundle, run 'gridmill rollback', which keeps them. If they were listed by "
            f"mistake, add --allow {UNBLOCKED}"
        )


def with_live_lists(
    site: Site, target: Release, live: Release, notice: Callable[[str], None]
) -> Release:
    """`target` as a rollback brings it back: withholding all that the live release does."""
    listed = site.listed(target.files)
    changed: dict[str, bytes] = {}
    needs_live_engine = False
    for code, earlier, later in _in_both(site, target, live):
        if later.blocked and not earlier.edition:
            raise CheckError(
                f"nothing was rolled back:\n  {UNBLOCKED}: {short_version(target.version)} is from "
                f"before there were editions, so it cannot block words in {code}. Build its "
                f"sources again with the blocked list and publish that, or add --allow {UNBLOCKED}"
            )
        needs_live_engine |= bool(later.blocked) and not earlier.knows_blocking
        changed |= earlier.files_with_lists_of(later)
        if later.has_lists_of(earlier) and later.withheld == earlier.withheld:
            continue
        if blocked := later.blocked.among(earlier.dictionary):
            notice(f"{code}: still blocked: {_named(earlier.spelt_out(sorted(blocked)))}")
        candidates = later.avoided_among(earlier.playable) - blocked
        if avoided := candidates - earlier.avoided_among(candidates):
            words = _named(earlier.spelt_out(sorted(avoided)))
            notice(f"{code}: the AI still avoids these, but players may play them: {words}")
    if needs_live_engine:
        notice(
            "the live engine stays, as that release's own knows no blocked list; to bring that "
            "back too, and the blocked words with it, roll back with "
            f"--to {short_version(target.version)} --allow {UNBLOCKED}"
        )
        listed = {name: each for name, each in listed.items() if not _is_engine(name)}
        listed |= {name: each for name, each in site.listed(live.files).items() if _is_engine(name)}
    elif not changed:
        return target
    listed |= {name: site.add_file(name, data) for name, data in changed.items()}
    files = site.add_document(FileList(1, dict(sorted(listed.items()))))
    return replace(target, files=files, own_files=target.files)


def has_same_words_and_engine(site: Site, first: Release, second: Release) -> bool:
    """Whether two releases differ in nothing but the lists that outlive a rollback."""
    ones, others = site.listed(first.files), site.listed(second.files)
    differing = (name for name, _ in ones.items() ^ others.items())
    return all(codes_in([name], *LIST_FILES) for name in differing)


def word_changes(site: Site, old: Release, new: Release) -> dict[str, WordChanges]:
    """The words that players gain and lose, for each language in which there are any."""
    before, after = _languages(site, old), _languages(site, new)

    def playable(words: ReleaseWords | None) -> list[str]:
        return words.spelt_out(words.playable) if words else []

    changes = {
        code: WordChanges.between(playable(before.get(code)), playable(after.get(code)))
        for code in sorted(before.keys() | after.keys())
    }
    return {code: each for code, each in changes.items() if each}


def _languages(site: Site, release: Release) -> dict[str, ReleaseWords]:
    listed = site.listed(release.files)
    codes = codes_in(listed, PACK_FILE)
    names = (template.format(code) for code in codes for template in WORD_FILES)
    files = {name: site.read(name, listed[name]) for name in names if name in listed}
    return {code: ReleaseWords(Bundle(files, str(site.root)), code) for code in codes}


def _in_both(
    site: Site, first: Release, second: Release
) -> list[tuple[str, ReleaseWords, ReleaseWords]]:
    ones, others = _languages(site, first), _languages(site, second)
    return [(code, words, others[code]) for code, words in ones.items() if code in others]


def _is_engine(name: str) -> bool:
    return name.startswith(ENGINE_FOLDERS)


def _named(words: Sequence[str]) -> str:
    more = f" and {len(words) - _MOST_NAMED:,} more" if len(words) > _MOST_NAMED else ""
    return ", ".join(words[:_MOST_NAMED]) + more
