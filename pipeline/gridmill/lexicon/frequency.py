"""Words by how often people use them, from the optional wordfreq package."""

from collections.abc import Iterable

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
