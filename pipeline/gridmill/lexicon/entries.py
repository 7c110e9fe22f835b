"""Finds the entries in a word list's text, without comments, headings, definitions or counts."""

import re
import unicodedata
from pathlib import Path

import polars as pl

from gridmill.lexicon.columns import Columns, setting, split_columns
from gridmill.lexicon.definition_column import with_definitions
from gridmill.lexicon.headings import find_words
from gridmill.lexicon.list_formats import json_entries, refuse_other_formats
from gridmill.lexicon.settings import Ingest
from gridmill.support.errors import at_line
from gridmill.support.text import counted

# Soft hyphens, zero-width spaces and the byte order marks of joined files.
INVISIBLE = "[\u00ad\u200b\u2060\ufeff]"

_LINES_NAMED = 5
_COMMENT_OR_EMPTY = r'^(?:"?(?:#|//)|[;%!]+\s[^,;]*$|[\s,;|"]*$)'
_QUOTED_FIELD = re.compile(r'(?<![^\n\t,;|])"[^"]*(?:""[^"]*)*"(?![^\n\t,;|])')


def find_entries(
    text: str, path: Path, rules: Ingest, has_definitions: bool = False
) -> tuple[pl.DataFrame, list[str]]:
    """A row for each `entry`, with its `line`; and notices of what was guessed or left out.

    With `has_definitions`, each row also has its `definition`, which may be empty.
    """
    with at_line(path):
        if from_json := json_entries(text):
            entries, notices = from_json
            visible = pl.col("entry").str.replace_all(INVISIBLE, "")
            entries = entries.with_columns(visible.str.normalize("NFC"))
        else:
            refuse_other_formats(text, path)
            rows, left_out = _content_lines(unicodedata.normalize("NFC", text))
            rows = rows.filter(pl.col("line") > (rules.skip_lines or 0))
            if rules.layout == "words":
                entries, notices = _every_word(rows)
            else:
                entries, notices = _one_column(rows, rules, has_definitions)
            notices += left_out
    if has_definitions and "definition" not in entries:
        entries = entries.with_columns(definition=pl.lit(""))
    damaged = entries.filter(pl.col("entry").str.contains("\ufffd", literal=True))
    if len(damaged):
        notices.append(
            f"letters were lost on {_places(damaged)} before the file was saved: "
            f"{damaged['entry'][0][:60]!r} has the replacement sign U+FFFD, and is no word"
        )
    return entries.filter(pl.col("entry") != ""), notices


def _every_word(rows: pl.DataFrame) -> tuple[pl.DataFrame, list[str]]:
    """Reads every field of every line as an entry.

    Spaces part words only in a file without other delimiters, so that a phrase stays whole.
    """
    has_delimiters = rows["text"].str.contains(r"[,;|\t]").any()
    field = r"[^,;|\t]+" if has_delimiters else r"\S+"
    entries = rows.select("line", entry=pl.col("text").str.extract_all(field)).explode("entry")
    return entries.with_columns(_unquoted(pl.col("entry").str.strip_chars())), []


def _one_column(
    rows: pl.DataFrame, rules: Ingest, has_definitions: bool
) -> tuple[pl.DataFrame, list[str]]:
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
    rows = rows.with_columns(entry=columns.field(column))
    if rows["entry"].str.starts_with('"').any():
        rows = rows.with_columns(_unquoted(pl.col("entry")))
    if columns.delimiter and rules.column is None and not has_definitions:
        notices += _unread_text(rows)
    if len(empty := rows.filter(pl.col("entry") == "")):
        notices.append(f"skipped {_places(empty)}, with nothing in column {column + 1}")
    if has_definitions:
        rows = with_definitions(rows, columns, column, headings[-1] if headings else "")
        return rows.select("line", "entry", "definition"), notices + _unshipped_columns(rows)
    return rows.select("line", "entry"), notices


def _unquoted(entry: pl.Expr) -> pl.Expr:
    return entry.str.replace(r'^"\s*(.*?)\s*"$', "${1}")


def _unread_text(rows: pl.DataFrame) -> list[str]:
    """A notice if lines hold more than their entry."""
    text, entry = (pl.col(name).str.count_matches(r"\w+") for name in ("text", "entry"))
    cut = rows.filter((text > entry) & (pl.col("entry") != ""))
    if cut.is_empty():
        return []
    line, whole, kept = cut.select("line", "text", "entry").row(0)
    return [
        f"ignored the other columns of {counted(len(cut), 'line')}: line {line}, {whole[:60]!r}, "
        f"gives only {kept[:60]!r}. Set {setting('column')} to choose or confirm the column, "
        f"or {setting('layout')} to 'words' to read them all"
    ]


def _unshipped_columns(rows: pl.DataFrame) -> list[str]:
    """A notice if lines hold more than a word and its definition."""
    cut = rows.filter(pl.col("has_more") & (pl.col("entry") != ""))
    if cut.is_empty():
        return []
    line, definition = cut.select("line", "definition").row(0)
    return [
        f"left out the other columns of {counted(len(cut), 'line')}: the definition on line {line} "
        f"is {definition[:60]!r}. A header such as 'word,note,definition' chooses the column"
    ]


def _places(rows: pl.DataFrame) -> str:
    """`line 3`, or `2 lines (3, 4)` with the first few numbers."""
    numbers = rows["line"].unique(maintain_order=True)
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    more = ", ..." if len(numbers) > _LINES_NAMED else ""
    return f"{len(numbers):,} lines ({', '.join(map(str, numbers[:_LINES_NAMED]))}{more})"


def _ends_with_total(columns: Columns, rows: pl.DataFrame) -> bool:
    """Tells a spreadsheet's row of totals from the word TOTAL, by whether its count adds up."""
    if len(rows) < 3 or not re.match(r'(?i)"?(totaa?l|sum)\b', rows["text"][-1]):
        return False
    for index in range(1, len(columns.split(rows["cells"][-1][:200]))):
        digits = columns.field(index).str.replace_all(r'[".,]', "")
        counts = rows.select(digits.cast(pl.Int64, strict=False)).to_series()
        if counts[-1] and counts[-1] == counts.head(-1).sum():
            return True
    return False


def _content_lines(whole: str) -> tuple[pl.DataFrame, list[str]]:
    """The lines that may hold entries, and notices of all others but comments and blank lines."""
    text, notices = pl.col("text"), []
    rows = pl.DataFrame({"text": whole.split("\n")}).with_row_index("line", offset=1)
    if '"' in whole and (rows["text"].str.count_matches('"', literal=True) % 2 == 1).any():
        unwrapped = pl.Series(_QUOTED_FIELD.sub(_unwrap, whole).split("\n"))
        if len(inside := rows.filter(unwrapped == "#" + rows["text"])):
            notices.append(f"skipped {_places(inside)}, inside quotes that open on a line above")
        rows = rows.with_columns(text=unwrapped)
    if "\t" in whole and int(rows["text"].str.contains(r"\S *\t\s*\S").sum()) > len(rows) / 2:
        # Among columns, a leading tab marks a missing word: the definition must not take its place.
        lacks_word = text.str.contains(r"^\t[^\t]*$")
        if len(skipped := rows.filter(lacks_word & text.str.contains(r"\S"))):
            notices.append(f"skipped {_places(skipped)}, with nothing in column 1")
        rows = rows.filter(~lacks_word)
    rows = rows.with_columns(text.str.replace_all(INVISIBLE, "").str.strip_chars())
    rows = rows.filter(~text.str.contains(_COMMENT_OR_EMPTY))
    if " #" in whole:
        rows = rows.with_columns(text.str.replace(r" +#.*", ""))
    return rows, notices


def _unwrap(field: re.Match[str]) -> str:
    """Turns the later lines of a quoted field into comments, so that line numbers stay right."""
    first, *rest = field[0].split("\n")
    return "\n#".join([first + '"', *rest]) if rest else first
