"""Works out how the lines of a word list split into columns, and refuses a list that is unclear."""

import re
from dataclasses import dataclass, replace

import polars as pl

from gridmill.lexicon.settings import Layout
from gridmill.support.errors import InputError

NUMBER = r"[-+]?\d[\d.,]*(?:[eE][-+]?\d+)?%?"
NEARLY_ALL = 0.9
MANY_LINES = 20
"""In a shorter list, shares say little."""

_DELIMITERS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}
_TOKEN = r'(?:"[^"]*"|[^\s,;|]+)'
# What may part an entry from its remark more clearly than a space, so that a phrase stays whole.
_COUNT = rf"\s+({NUMBER}(?:\s+{NUMBER})*)$"
_MARK = r"(?:\s+[-\u2013\u2014=:]|:)\s+(\S)"
_GAP = r"\s{2,}(\S)"
_BRACKETS = r"\s+(\([^()]*\))$"
_RANK = r"^(\d+)[.):]?\s+"
# No phrase goes on like this: lower case after a word in capitals, a bracket, or a number.
_REMARK = r"^(?:\p{Lu}{2,}\s.*\p{Ll}|\S+\s.*\[|\S+\s+[({<\d])"
_TITLE_LINES = 5
_FEW = 0.1

_text = pl.col("text")


@dataclass(frozen=True)
class Columns:
    """A list's `rows`, with a `cells` column in which `delimiter` parts the fields."""

    rows: pl.DataFrame
    delimiter: str | None
    cut_at_space: bool = False
    is_spaced: bool = False
    """Whether the file has spaces or a mark where `cells` has its first delimiter."""

    def field(self, index: int) -> pl.Expr:
        field = pl.col("cells")
        if self.delimiter:
            pattern = f"^(?:(?:{self._cell})[{self.delimiter}]){{{index}}}({self._cell})"
            field = field.str.extract(pattern).fill_null("")
        return field.str.strip_chars()

    def from_field(self, index: int) -> pl.Expr:
        """A field, and the rest of its line."""
        pattern = f"^(?:(?:{self._cell})[{self.delimiter}]){{{index}}}(.*)"
        return pl.col("cells").str.extract(pattern).fill_null("")

    def split(self, cells: str) -> list[str]:
        pattern = f"(?:^|[{self.delimiter}])({self._cell})"
        fields = re.findall(pattern, cells) if self.delimiter else [cells]
        return [field.strip().strip('"').strip() for field in fields]

    @property
    def _cell(self) -> str:
        return f' *"[^"]*(?:""[^"]*)*"[^{self.delimiter}]*|[^{self.delimiter}]*'


def unclear(what: str, line: int, key: str, choices: str) -> InputError:
    return InputError(f"unclear whether {what}; set {setting(key)}: {choices}", line=line)


def setting(key: str) -> str:
    """Names a key of the language's config, with the option that stands for it."""
    return f"ingest.{key} (--{key.replace('_', '-')})"


def split_columns(rows: pl.DataFrame, layout: Layout) -> Columns:
    """Splits a list's lines into columns.

    `rows` has the `line` and `text` of all but blank lines and comments.
    """
    chosen = _detect(rows) if layout == "auto" else layout
    if chosen == "space":
        return replace(_split_at_spaces(rows), is_spaced=True)
    return Columns(rows.with_columns(cells=_text), _DELIMITERS.get(chosen))


def _detect(rows: pl.DataFrame) -> str:
    compound = rows.filter(_text.str.contains(r"[\s,;|]"))
    # No phrase holds a tab, so one is a delimiter however few lines have it.
    tabs = _count(compound, "\t")
    if len(compound) <= _FEW * len(rows) or tabs >= NEARLY_ALL * len(rows):
        return "tab" if tabs else "plain"
    starts = {name: rf"^{_TOKEN}? *[{mark}]" for name, mark in _DELIMITERS.items()}
    best = max(starts, key=lambda name: _count(compound, starts[name]))
    anywhere = f"[{_DELIMITERS[best]}]"
    direct = _share(rows, starts[best])
    has_header = _count(rows.head(_TITLE_LINES), starts[best])
    if direct > 1 / 2 or (_share(rows, anywhere) >= NEARLY_ALL and (direct >= 1 / 4 or has_header)):
        return best
    remark = rf"{_REMARK}|^\S+(?:{_MARK}|{_GAP})|{_RANK}\S+$"
    if _share(rows, remark) > 1 / 2 or _all_have_definitions(rows):
        return "space"
    _refuse_mixture(rows, r"\S +\S", NEARLY_ALL if len(rows) < MANY_LINES else 1 / 2, "space")
    _refuse_mixture(rows, remark, _FEW, "space", fewest=3)
    if best != "tab":
        _refuse_mixture(rows, starts[best], _FEW, best, fewest=3)
    return "tab" if tabs else "plain"


def _all_have_definitions(rows: pl.DataFrame) -> bool:
    """Tells words with definitions from phrases, which are short and often share a first word."""
    if len(rows) < 2 or _count(rows, r"\s") < NEARLY_ALL * len(rows):
        return False
    if len(rows) >= MANY_LINES and rows["text"].str.extract(r"^(\S+)").n_unique() > len(rows) / 2:
        return True
    return _count(rows, r"^\S+\s+\S+\s+\S") > len(rows) / 2


def _refuse_mixture(
    rows: pl.DataFrame, pattern: str, share: float, layout: str, fewest: int = 2
) -> None:
    found = rows.filter(_text.str.contains(pattern))
    if len(found) >= fewest and len(found) > share * len(rows):
        line, text = found.select("line", "text").row(len(found) // 2)
        what = f"{len(found):,} lines like {text[:60]!r} are phrases or words with a remark"
        raise unclear(what, line, "layout", f"'plain' drops them, '{layout}' keeps the word")


def _split_at_spaces(rows: pl.DataFrame) -> Columns:
    """Puts a tab where the entry ends."""
    ranked = _share(rows, _RANK) >= NEARLY_ALL
    if ranked:
        rows = rows.with_columns(cells=_text.str.replace(_RANK, ""))
    else:
        rows = rows.with_columns(cells=_text)
    cells, spaced = pl.col("cells"), rows.filter(pl.col("cells").str.contains(r"\s"))
    spaced = spaced.select(text=cells)
    if ranked and len(spaced) <= len(rows) / 2:
        return Columns(rows, "\t")
    first_space = cells.str.replace(r"\s+", "\t")
    for mark in (_COUNT, _MARK, _GAP, _BRACKETS):
        if _ends_entries(spaced, mark):
            cut = cells.str.replace(mark, "\t${1}")
            if mark == _GAP:
                # In aligned columns, a word that fills its column has one space after it.
                width = pl.col("cells").str.extract(r"^(\S+\s+)").str.len_chars()
                fills = ~cells.str.contains(mark) & (width >= width.median())
                cut = pl.when(fills).then(first_space).otherwise(cut)
            return Columns(rows.with_columns(cells=cut), "\t")
    return Columns(rows.with_columns(cells=first_space), "\t", cut_at_space=True)


def _ends_entries(rows: pl.DataFrame, mark: str) -> bool:
    """Tells whether `mark` follows the entry on nearly every line.

    A title may hold the mark by chance, as in `Word list 2024`, above a header without it.
    """
    bodies = [rows, rows.slice(1)] if len(rows) > _TITLE_LINES else [rows]
    return any(
        _share(body, mark) >= NEARLY_ALL and _share(body, rf"^\S+{mark}") >= 1 / 2
        for body in bodies
    )


def _count(rows: pl.DataFrame, pattern: str) -> int:
    return int(rows["text"].str.contains(pattern).sum())


def _share(rows: pl.DataFrame, pattern: str) -> float:
    """Gives the share of lines that match, not counting a title above the first match."""
    matches = rows["text"].str.contains(pattern)
    above = rows.head(min(matches.arg_max() or 0, _TITLE_LINES))
    return int(matches.sum()) / max(len(rows) - _count(above, r"\s"), 1)
