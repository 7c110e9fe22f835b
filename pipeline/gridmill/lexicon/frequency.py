"""Words by how often people use them, from the optional wordfreq package."""

from collections.abc import Iterable, Sequence
from itertools import chain

from gridmill.lexicon.inflections import Inflections
from gridmill.support.errors import InputError

_WORDFREQ_CODES = {"no": "nb"}


def by_frequency(code: str) -> Iterable[str]:
    """A language's words in lower case, the most frequent first."""
    try:
        import wordfreq
    except ImportError:
        cause = "word frequencies need wordfreq: install Gridmill with its 'ranking' extra"
        raise InputError(cause) from None
    plain_code = code.partition("-")[0]
    known = _WORDFREQ_CODES.get(plain_code, plain_code)
    if known not in wordfreq.available_languages():
        raise InputError(f"wordfreq has no language '{code}'")
    entries: Iterable[str] = wordfreq.iter_wordlist(known)
    return entries


def unranked_forms(ranked: Sequence[str], words: set[str], inflections: Inflections) -> list[str]:
    """The other `words` that share a stem with a ranked one, by the rank of that relative."""
    ranks = {word: rank for rank, word in enumerate(ranked)}
    others = words - ranks.keys()
    listed = [(form, stem) for form, stem in inflections.listed_stems() if form in words]
    guessed = [(form, stem) for form in others for stem in inflections.possible_stems(form)]
    stem_ranks = dict(ranks)
    for form, stem in listed:
        if form in ranks:
            stem_ranks[stem] = min(stem_ranks.get(stem, ranks[form]), ranks[form])
    stems = ((stem, stem) for stem in stem_ranks)
    placed = sorted(
        (stem_ranks[stem], form)
        for form, stem in chain(listed, guessed, stems)
        if form in others and stem in stem_ranks
    )
    return list(dict.fromkeys(form for _, form in placed))
