"""Works out what parts the words of a list from the rest of their lines, or asks."""

from typing import NamedTuple

import polars as pl

from gridmill.lexicon.settings import Layout
from gridmill.support.errors import InputError
from gridmill.support.tables import SEPARATORS

NUMBER = r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?"
NEARLY_ALL = 0.9
MANY_LINES = 20
"""In a shorter list, shares say little."""

_FEW = 0.1
_TITLE_LINES = 5
_FIRST_WORD = r'^(?:"[^"]*"|[^\s,;|]+)? *'
_RANK = r"^\d+[.):]?\s+"
# What parts an entry from its remark more clearly than a space, so that a phrase stays whole.
# The group is the part of the match that belongs to the remark.
_COUNT = rf"\s+({NUMBER}(?:\s+{NUMBER})*)$"
_DASH = r"(?:\s+[-\u2013\u2014:]|:)\s+|\s+(=\s)"
_GAP = r"\s{2,}"
_BRACKETS = r"\s+(\([^()]*\))$"
# No phrase goes on like this: lower case after a word in capitals, a bracket, a number or a dash.
_REMARK = (
    rf"^(?:\p{{Lu}}{{2,}}\s.*\p{{Ll}}|\S+\s.*\[|\S+(?:\s+[({{<\d]|{_DASH}|{_GAP}))|{_RANK}\S+$"
)

_text = pl.col("text")


class Columns(NamedTuple):
    """A list's `rows`, with a column `cells` that `separator` parts."""

    rows: pl.DataFrame
    separator: str | None
    cut_at_space: bool = False
    """Whether each entry was ended at its first space, which may have cut a phrase."""


class UnclearError(InputError):
    """A list can be read two ways. The cause ends in `; set` and the key that settles it."""


def unclear(what: str, line: int, key: str, choices: str) -> UnclearError:
    return UnclearError(f"unclear whether {what}; set {setting(key)}: {choices}", line=line)


def setting(key: str) -> str:
    """Names a key of the language's config, with the option that stands for it."""
    return f"ingest.{key} (--{key.replace('_', '-')})"


def find_columns(rows: pl.DataFrame, layout: Layout) -> Columns:
    """`rows` has the `line` and `text` of all but blank lines and comments."""
    chosen = _layout_of(rows) if layout == "auto" else layout
    if chosen == "space":
        return _with_tabs(rows)
    return Columns(rows.with_columns(cells=_text), SEPARATORS.get(chosen))


def _layout_of(rows: pl.DataFrame) -> str:
    """Gives the layout that most lines have. A list in which many have another is unclear."""
    # No phrase holds a tab, so one parts columns however few lines have it.
    plain = "tab" if _count(rows, "\t") else "plain"
    if _count(rows, r"[\s,;|]") <= _FEW * len(rows) or _share(rows, "\t") >= NEARLY_ALL:
        return plain
    starts = {name: f"{_FIRST_WORD}[{mark}]" for name, mark in SEPARATORS.items()}
    name = max(starts, key=lambda name: _count(rows, starts[name]))
    has_header = _count(rows.head(_TITLE_LINES), starts[name])
    if _share(rows, starts[name]) > 1 / 2:
        return name
    if has_header and _share(rows, f"[{SEPARATORS[name]}]") >= NEARLY_ALL:
        return name
    is_prose = _count(rows, r"\s") >= NEARLY_ALL * len(rows) and _share(rows, r"\s\S+\s") > 1 / 2
    if _share(rows, _REMARK) > 1 / 2 or (len(rows) > 1 and is_prose):
        return "space"
    phrases = NEARLY_ALL if len(rows) < MANY_LINES else 1 / 2
    mixtures = [(r"\S +\S", "space", max(1, phrases * len(rows)))]
    mixtures += [(_REMARK, "space", max(2, _FEW * len(rows)))]
    mixtures += [(starts[name], name, max(2, _FEW * len(rows)))] * (name != "tab")
    for pattern, layout, most in mixtures:
        if len(found := rows.filter(_text.str.contains(pattern))) > most:
            line, text = found.select("line", "text").row(len(found) // 2)
            what = f"{len(found):,} lines like {text[:60]!r} are phrases or words with a remark"
            raise unclear(what, line, "layout", f"'plain' drops them, '{layout}' keeps the word")
    return plain


def _with_tabs(rows: pl.DataFrame) -> Columns:
    """Puts a tab where each entry ends, and between columns that are aligned with spaces."""
    is_ranked = _share(rows, _RANK) >= NEARLY_ALL
    text = _text.str.replace(_RANK, "") if is_ranked else _text
    spaced = rows.select(text).filter(_text.str.contains(r"\s"))
    if is_ranked and len(spaced) <= len(rows) / 2:
        return Columns(rows.with_columns(cells=text), "\t")
    at_gaps, at_space = text.str.replace_all(_GAP, "\t"), text.str.replace(r"\s+", "\t")
    mark = next((mark for mark in (_COUNT, _DASH, _GAP, _BRACKETS) if _ends(spaced, mark)), None)
    if mark is None:
        cells = pl.when(text.str.contains(rf"^\S+{_GAP}")).then(at_gaps).otherwise(at_space)
    elif mark == _GAP:
        # In aligned columns, a word that fills its column has one space after it.
        width = text.str.extract(r"^(\S+\s+)").str.len_chars()
        fills = ~text.str.contains(_GAP) & (width >= width.median())
        cells = pl.when(fills).then(at_space).otherwise(at_gaps)
    else:
        cells = text.str.replace(mark, "\t${1}")
    return Columns(rows.with_columns(cells=cells), "\t", cut_at_space=mark is None)


def _ends(rows: pl.DataFrame, mark: str) -> bool:
    """Tells whether `mark` follows the entry on nearly every line.

    A title may hold the mark by chance, as in `Word list 2024`, above a header without it.
    """
    bodies = [rows, rows.slice(1)] if len(rows) > _TITLE_LINES else [rows]
    return any(
        _share(body, mark) >= NEARLY_ALL and _share(body, rf"^\S+(?:{mark})") >= 1 / 2
        for body in bodies
    )


def _count(rows: pl.DataFrame, pattern: str) -> int:
    return int(rows["text"].str.contains(pattern).sum())


def _share(rows: pl.DataFrame, pattern: str) -> float:
    """Gives the share of lines that match, not counting a title above the first match."""
    matches = rows["text"].str.contains(pattern)
    above = rows.head(min(matches.arg_max() or 0, _TITLE_LINES))
    return int(matches.sum()) / max(len(rows) - _count(above, r"\s"), 1)
