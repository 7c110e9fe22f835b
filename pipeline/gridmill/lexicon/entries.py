"""From the text of a word list to its entries: no comments, headings, definitions or counts."""

import re
import unicodedata

import polars as pl

from gridmill.lexicon.layout import Columns, split_columns
from gridmill.lexicon.preamble import find_words
from gridmill.lexicon.settings import Ingest

# Soft hyphens, zero-width spaces and the byte order marks of joined files.
INVISIBLE = "[\u00ad\u200b\u2060\ufeff]"

_COMMENT_OR_EMPTY = r'^(?:"?(?:#|//)|[;%!]+\s[^,;]*$|[\s,;|"]*$)'
_QUOTED_FIELD = re.compile(r'(?<![^\n\t,;|])"[^"]*(?:""[^"]*)*"(?![^\n\t,;|])')


def find_entries(text: str, rules: Ingest) -> tuple[pl.DataFrame, list[str]]:
    """A row for each entry, with its `line`; and notices of what was guessed."""
    rows = _content_lines(unicodedata.normalize("NFC", text))
    rows = rows.filter(pl.col("line") > (rules.skip_lines or 0))
    columns = split_columns(rows, rules.layout)
    column, last_heading = find_words(columns, rules.column, rules.skip_lines)
    rows, notices = columns.rows, []
    if headings := rows.filter(pl.col("line") <= last_heading)["text"].to_list():
        shown = ", ".join(repr(heading[:60]) for heading in headings)
        notices.append(f"skipped as title or header: {shown} (see ingest.skip_lines)")
        rows = rows.filter(pl.col("line") > last_heading)
        if len(columns.split(headings[-1])) > 1:  # Joined files repeat their header.
            rows = rows.filter(pl.col("text") != headings[-1])
    if _ends_with_total(columns, rows):
        notices.append(f"skipped as a total: {rows['text'][-1][:60]!r}")
        rows = rows.head(-1)
    if columns.cut_at_space and rules.layout == "auto":
        notices.append(
            "read as a word and a definition on each line, so a phrase gives its first word; "
            "a tab after each entry prevents that (see ingest.layout)"
        )
    entry = pl.col("entry")
    entries = rows.select("line", entry=columns.field(column))
    if '"' in text:
        entries = entries.with_columns(entry.str.replace(r'^"\s*(.*?)\s*"$', "${1}"))
    return entries.filter(entry != ""), notices


def _ends_with_total(columns: Columns, rows: pl.DataFrame) -> bool:
    """A spreadsheet's last row, which differs from the word TOTAL in that its count adds up."""
    if len(rows) < 3 or not re.match(r'(?i)"?(totaa?l|sum)\b', rows["text"][-1]):
        return False
    for index in range(1, len(columns.split(rows["cells"][-1][:200]))):
        digits = columns.field(index).str.replace_all(r'[".,]', "")
        counts = rows.select(digits.cast(pl.Int64, strict=False)).to_series()
        if counts[-1] and counts[-1] == counts.head(-1).sum():
            return True
    return False


def _content_lines(whole: str) -> pl.DataFrame:
    text = pl.col("text")
    rows = pl.DataFrame({"text": whole.split("\n")}).with_row_index("line", offset=1)
    if '"' in whole and (rows["text"].str.count_matches('"', literal=True) % 2 == 1).any():
        rows = rows.with_columns(text=pl.Series(_QUOTED_FIELD.sub(_unwrap, whole).split("\n")))
    if "\t" in whole and int(rows["text"].str.contains(r"\S *\t\s*\S").sum()) > len(rows) / 2:
        # Among columns, a leading tab marks a missing word: the definition must not take its place.
        rows = rows.filter(~text.str.contains(r"^\t[^\t]*$"))
    rows = rows.with_columns(text.str.replace_all(INVISIBLE, "").str.strip_chars())
    rows = rows.filter(~text.str.contains(_COMMENT_OR_EMPTY))
    return rows.with_columns(text.str.replace(r" +#.*", "")) if " #" in whole else rows


def _unwrap(field: re.Match[str]) -> str:
    """A quoted field may span lines. Its later lines become comments, so line numbers hold."""
    first, *rest = field[0].split("\n")
    return "\n#".join([first + '"', *rest]) if rest else first
