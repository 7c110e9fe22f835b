"""Tells an offensive sense by the way in which an English definition labels it."""

import re

_NAME_FOR = r"(terms?|names?|words?|slang|reference)( of address)? (for|to|used)\b"
_LABELS = {
    "offensive": re.compile(
        r"\(([^()]*[ ,])?(offensive|slur|derogatory|disparaging|pejorative)"
        r"( (british )?slang)?([,;][^()]*)?\)"
        rf"|\b(offensive|derogatory|disparaging|pejorative|insulting|contemptuous) {_NAME_FOR}"
        r"|\bterms? of abuse\b|\bconsidered offensive\b|\(derogatory of\b"
    ),
    "vulgar": re.compile(
        r"\(([^()]*[ ,])?(vulgar|obscene|taboo)( slang)?([,;][^()]*)?\)"
        rf"|\b(vulgar|obscene) {_NAME_FOR}|\bslang for (sexual|fellatio|masturbation)"
    ),
}
MARKS = tuple(f"({kind})" for kind in _LABELS)
"""What a file of definitions has in place of such a sense."""


def offence_of(sense: str) -> str | None:
    """`offensive` or `vulgar`, if the sense says that of itself."""
    text = sense.lower()
    return next((kind for kind, label in _LABELS.items() if label.search(text)), None)
